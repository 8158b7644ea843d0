# The same kind of print after a PDF reader has run its boxes together.
numbers: ["{initials}-{serial:04d}", "{serial}/{year}-{next}", "{initials}/{year}{next}/{serial}"]
date: "{d}-{mon}-{y}"
number_label: " Invoice No."
date_label: " Dated"
top: |
  TAX INVOICE (ORIGINAL FOR RECIPIENT)
  {seller}{number_label}{date_label}
  {seller_street}, {number} {date}
  {seller_city} Delivery Note Mode/Terms of Payment
  GSTIN/UIN: {seller_gstin}
  State Name : {seller_state}, Code : {seller_code} Reference No. Other References
  Buyer (Bill to) Dispatched through Destination
  {buyer}
  {buyer_street} Terms of Delivery
  {buyer_city}
  GSTIN/UIN : {buyer_gstin}
  State Name : {buyer_state}, Code : {buyer_code}
  {if_igst}Place of Supply : {place}
  Tax payable on reverse charge : {reverse}
  {remarks}
aligned: false
gap: " "
columns: {n: Sl, description: Particulars, hsn: HSN/SAC, rate: GST Rate, quantity_unit: Quantity, price: Rate,
  unit: per, discount_rate: Disc. %, value: Amount}
sum_row: "{label} {amount}\n"
sums: {freight: Packing & Forwarding, tax: "{head}", cess: Cess, round_off: Rounded Off, total: Total}
words: Indian Rupees {rupees}{paise} Only
bottom: |
  Amount Chargeable (in words) E. & O.E
  {words}
  Declaration for {seller}
  The prices shown are the prices charged and the particulars are true.
  Authorised Signatory
