# A shopkeeper's billing app, which adds the customer's running balance.
numbers: ["{serial}", "{initials}{serial}", "{year}-{next}/{serial}"]
date: "{d:02d}-{m:02d}-{y}"
number_label: "Invoice No.: "
date_label: "Date: "
top: |
  {seller}
  {seller_street}, {seller_city}
  Phone no.: {phone}
  GSTIN: {seller_gstin}
  State: {seller_code}-{seller_state}
  Tax Invoice
  Bill To Invoice Details
  {buyer} {number_label}{number}
  {buyer_street}, {buyer_city} {date_label}{date}
  GSTIN Number: {buyer_gstin} Place of Supply: {place_code}-{place}
  State: {buyer_code}-{buyer_state} Reverse Charge: {reverse}
  {remarks}
aligned: false
gap: " "
currency: "₹ "
columns: {n: "#", description: Item name, hsn: HSN/ SAC, quantity: Quantity, unit: Unit, price: Price/ Unit,
  discount: Discount, value: Taxable amount, rate: GST rate, tax: GST, total: Amount}
sum_row: "{label} {amount}\n"
sums: {taxable: Sub Total, tax: "{head}@{rate}", round_off: Round off, total: Total}
words: "{rupees} Rupees{paise} only"
bottom: |
  Previous Balance {earlier}
  Current Balance {balance}
  Invoice Amount In Words
  {words}
  Pay To: {bank}, Account No. {account}, IFSC {ifsc}
  For: {seller}
