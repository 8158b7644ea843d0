# A distributor's continuous stationery.
held_out: true
numbers: ["{initials}{year}-{serial:05d}", "CR/{serial}"]
date: "{d:02d}/{m:02d}/{yy}"
number_label: "INV.NO : "
date_label: "INV.DT : "
top: |
  ============================== GST INVOICE (CREDIT) ==============================
  {seller}
  {seller_street}, {seller_city}  PH:{phone}
  GST NO : {seller_gstin}   STATE : {seller_state}
  ----------------------------------------------------------------------------------
  PARTY  : {buyer:<48}{number_label}{number}
           {buyer_street:<48}{date_label}{date}
           {buyer_city:<48}DUE DT : {due_date}
  GST NO : {buyer_gstin:<48}RCM    : {reverse}
  STATE  : {buyer_state} [{buyer_code}]
  {if_igst}PLACE OF SUPPLY : {place}
  {remarks}
  ----------------------------------------------------------------------------------
gap: " "
hsn_digits: 6
columns: {n: SR, hsn: HSN, description: PRODUCT NAME, quantity: QTY, price: RATE, discount_rate: DIS%, bare_rate: GST%,
  value: AMOUNT}
sum_row: "{label:>62} :{amount:>16}\n"
sums: {freight: FREIGHT, taxable: TAXABLE AMT, tax: "{head} {rate}", cess: CESS, round_off: ROUND OFF, total: BILL AMOUNT}
words: Rs. {rupees}{paise} Only
page_rows: 20
page_break: |
  ------------------------------ CONTINUED ON PAGE {next_page} ------------------------------
bottom: |
  {words}
  OLD DUES : {earlier}     OUTSTANDING : {balance}
  FOR {seller}
