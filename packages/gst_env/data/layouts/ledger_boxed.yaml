# A desktop ledger program's print: values under their labels, taxes as ledger rows, a summary that repeats the totals.
numbers: ["{initials}/{serial}/{year}-{next}", "{serial}", "GST/{year}-{next}/{serial:04d}"]
date: "{d}-{mon}-{yy}"
number_label: Invoice No.
date_label: Dated
top: |2
                                          Tax Invoice
  {seller:<52}{number_label:<22}{date_label}
  {seller_street:<52}{number:<22}{date}
  {seller_city:<52}Delivery Note         Mode/Terms of Payment
  GSTIN/UIN: {seller_gstin:<63}30 Days
  State Name : {seller_state}, Code : {seller_code}
  <<Consignee (Ship to)                                 Buyer's Order No.     Order Date
  {ship:<52}PO-{order:<19}{order_date}
  {ship_street}, {ship_city}
  State Name : {ship_state}, Code : {ship_code}
  >>Buyer (Bill to)
  {buyer}
  {buyer_street}, {buyer_city}
  GSTIN/UIN : {buyer_gstin}
  State Name : {buyer_state}, Code : {buyer_code}
  Place of Supply : {place}
  Reverse Charge : {reverse}
  {remarks}
columns: {n: Sl, description: Description, hsn: HSN/SAC, rate: GST Rate, quantity_unit: Quantity, price: Rate,
  unit: per, discount_rate: Disc. %, value: Amount}
sum_row: "{label:>72}{amount:>31}\n"
sums: {freight: Freight Outward, taxable: Sub Total, tax: "Output {head} @ {rate}", cess: Compensation Cess,
  round_off: Round Off, total: Total}
words: INR {rupees}{paise} Only
rate_row: "{rate:>8}{value:>20}{tax:>20}"
page_rows: 16
page_break: |2
                                                              continued to page number {next_page}
                                     Tax Invoice (Page {next_page})
bottom: |
  Amount Chargeable (in words)                                                        E. & O.E
  {words}
  {if_taxed}GST Rate       Taxable Value          Tax Amount
  {rate_rows}
  Company's PAN : {pan}
  Bank Name : {bank}    A/c No. : {account}    IFS Code : {ifsc}
  for {seller}
  Authorised Signatory
  This is a Computer Generated Invoice
