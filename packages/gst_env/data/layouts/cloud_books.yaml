# Online accounting software: rate and amount of each head on every line.
numbers: ["INV-{serial:06d}", "INV-{year}{next}-{serial}"]
date: "{d:02d}/{m:02d}/{y}"
number_label: "Invoice#      : "
date_label: "Invoice Date  : "
top: |
  {seller:<70}TAX INVOICE
  {seller_street}
  {seller_city}, {seller_state}, India
  GSTIN {seller_gstin}

  {number_label}{number:<34}Place Of Supply : {place} ({place_code})
  {date_label}{date}
  Terms         : Net 30
  Due Date      : {due_date}

  Bill To<<                                           Ship To>>
  {buyer:<49}<< {ship}>>
  {buyer_street:<49}<< {ship_street}>>
  {buyer_city:<49}<< {ship_city}>>
  {buyer_state:<49}<< {ship_state}>>
  GSTIN {buyer_gstin}
  {remarks}

columns: {n: "#", description: Item & Description, hsn: HSN/SAC, quantity: Qty, price: Rate, discount_rate: Discount,
  value: Amount, cgst_rate: CGST %, cgst: CGST Amt, sgst_rate: SGST %, sgst: SGST Amt, igst_rate: IGST %,
  igst: IGST Amt}
sum_row: "{label:>80}{amount:>18}\n"
sums: {taxable: Sub Total, tax: "{head} ({rate})", round_off: Rounding, total: Total}
words: Indian Rupee {rupees}{paise} Only
bottom: |2
                                                                       Balance Due{total:>18}
  Total In Words
  {words}
  Reverse charge applicable: {reverse}
  Thank you for your business.
