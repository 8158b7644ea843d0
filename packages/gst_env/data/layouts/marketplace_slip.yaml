# A marketplace's packing-slip invoice, with no place of supply.
numbers: ["FA{initials}{next}{serial:08d}", "B{state}{next}{serial:09d}"]
date: "{d:02d}-{m:02d}-{y}"
number_label: "Invoice Number # "
date_label: "Invoice Date: "
supplies: [plain, ship_to]
goods_only: true
top: |
  Tax Invoice
  Sold By: {seller} ,
  Ship-from Address: {seller_street}, {seller_city}, {seller_state}
  GSTIN - {seller_gstin}
  {number_label}{number}
  Order ID: OD{long_order}
  Order Date: {order_date}
  {date_label}{date}
  {if_igst}Place of Supply: {place}
  Bill To
  {buyer}, {buyer_street}, {buyer_city}, {buyer_state}
  GSTIN: {buyer_gstin}
  Ship To
  {ship}, {ship_street}, {ship_city}, {ship_state}
aligned: false
gap: " "
lakh: false
columns: {n: "#", description: Product, quantity: Qty, price: Unit Price ₹, discount: Discount ₹,
  value: Taxable Value ₹, cgst: CGST ₹, sgst: SGST ₹, igst: IGST ₹, total: Total ₹}
under: "\nHSN: {hsn} | GST: {rate}"
sum_row: "{label} ₹ {amount}\n"
sums: {taxable: Total Taxable Value, tax: "Total {head}", round_off: Round off, total: Grand Total}
words: Rupees {rupees}{paise} Only
bottom: |
  In words: {words}
  {seller}
  Authorized Signatory
  Keep this invoice and the box for warranty claims. Helpline {phone}
  E. & O.E. page 1 of 1
