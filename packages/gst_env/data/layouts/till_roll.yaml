# A till's narrow roll: each item takes two rows, and the customer is not registered.
held_out: true
numbers: ["T{year}/{serial:06d}", "POS{serial}"]
date: "{d:02d}/{m:02d}/{y}"
number_label: "Bill No: "
date_label: "Bill Dt: "
supplies: [plain]
goods_only: true
top: |
  {seller}
  {seller_street}
  {seller_city}
  GSTIN {seller_gstin}
  ******** TAX INVOICE ********
  {number_label}{number}
  {date_label}{date}
  Customer: {buyer}
  {buyer_street}
  {buyer_city}
  Cust GSTIN: {buyer_gstin}
  Mobile: {phone}
  Place of Supply: {place}
  -----------------------------
aligned: false
gap: " "
columns: {n: Sn, description: Item, quantity: Qty, price: Price, discount: Disc, value: Value}
under: "\n   HSN {hsn} GST {rate}"
sum_row: "{label:<17}{amount:>14}\n"
sums: {freight: Delivery, taxable: Sub Total, tax: "{head} {rate}", cess: Cess, round_off: Round Off, total: NET AMOUNT}
words: Rupees {rupees}{paise} Only
bottom: |
  {words}
  Paid by UPI, ref {eway}
  *** THANK YOU, VISIT AGAIN ***
