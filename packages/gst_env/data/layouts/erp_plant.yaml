# A large company's ERP: document numbers everywhere, western grouping, tax shown with its base.
numbers: ["90{year}{serial:06d}", "{state}{year}{serial:08d}"]
date: "{d:02d}.{m:02d}.{y}"
number_label: "Billing Document No. : "
date_label: "Billing Date         : "
supplies: [plain, ship_to, sez, export]
goods_only: true
top: |
  TAX INVOICE (under Rule 46 of the CGST Rules, 2017)
  {seller}
  Plant: {seller_street}, {seller_city}, {seller_state}
  GSTIN: {seller_gstin}    PAN: {pan}
  ----------------------------------------------------------------------------------------------------
  Sales Order No. : 30{order:<24}{number_label}{number}
  Delivery No.    : 80{account:<24}{date_label}{date}
  Customer PO No. : 45000{order:<21}PO Date              : {order_date}
  E-Way Bill No.  : {eway:<26}Reverse Charge       : {reverse}
  ----------------------------------------------------------------------------------------------------
  Bill-to Party: {buyer}
  {buyer_street}, {buyer_city}
  State: {buyer_state} ({buyer_code})    GSTIN: {buyer_gstin}
  Ship-to Party: {ship}
  {ship_street}, {ship_city}, {ship_state}
  Place of Supply: {place_code}-{place}
  {remarks}
  ----------------------------------------------------------------------------------------------------
lakh: false
columns: {n: Item, description: Material Description, hsn: HSN, quantity: Qty, unit: UoM, price: Basic Price,
  discount: Discount, value: Net Value, rate: Tax %}
sum_row: "{label:<60}{amount:>18} INR\n"
sums: {freight: Freight, taxable: Total Assessable Value, tax: "{head} {rate} on {value}", cess: Compensation Cess,
  round_off: Rounding Difference, total: Total Invoice Value}
words: "{rupees} Rupees{paise} Only"
page_rows: 12
page_break: |
  Page {page}, continued overleaf
  {seller}    {number_label}{number}
bottom: |
  Value in words: {words}
  Payment within 45 days. Interest at 18% p.a. is charged on late payment.
  For {seller}
  Authorised Signatory
