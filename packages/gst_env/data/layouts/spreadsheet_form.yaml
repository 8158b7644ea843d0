# The model form that many small firms keep in a spreadsheet.
held_out: true
numbers: ["{initials}/{serial:04d}", "TI/{year}-{next}/{serial}"]
date: "{d:02d}-{mon}-{y}"
number_label: "Serial No. of Invoice: "
date_label: "Date of Invoice: "
top: |
  {seller}
  {seller_street}, {seller_city}
  GSTIN: {seller_gstin}
  TAX INVOICE
  Reverse Charge (Y/N): {reverse}<< | E-way Bill No: {eway}>>
  {number_label}{number} | Order Date: {order_date}
  {date_label}{date} | Place of Supply: {place}
  State: {seller_state} | State Code: {seller_code}
  Details of Receiver (Billed to)<< | Details of Consignee (Shipped to)>>
  Name: {buyer}<< | Name: {ship}>>
  Address: {buyer_street}, {buyer_city}<< | Address: {ship_street}, {ship_city}>>
  GSTIN: {buyer_gstin}<< | State: {ship_state}>>
  State: {buyer_state}
  {remarks}
aligned: false
gap: " | "
columns: {n: Sr. No., description: Name of Product / Service, hsn: HSN ACS, unit: UOM, quantity: Qty, price: Rate,
  discount: "Less: Discount", value: Taxable Value, cgst_rate: CGST Rate, cgst: CGST Amount, sgst_rate: SGST Rate,
  sgst: SGST Amount, igst_rate: IGST Rate, igst: IGST Amount, total: Total}
sum_row: "{label} | {amount}\n"
sums: {taxable: Total Amount Before Tax, tax: "Add: {head}", round_off: Round Off, total: Total Amount After Tax}
words: "{rupees}{paise} Only"
bottom: |
  Total Invoice Amount in Words: {words}
  Bank: {bank} | A/C: {account} | IFSC: {ifsc}
  Certified that the above is true and correct. For {seller}
