# A marketplace's invoice: seller and buyer interleaved, each half of the tax on its own row, no taxable subtotal.
numbers: ["IN-{serial}", "{state}X{year}-{serial}7"]
date: "{d:02d}.{m:02d}.{y}"
number_label: " Invoice Number :"
date_label: "Invoice Date :"
supplies: [plain, ship_to]
goods_only: true
top: |
  Tax Invoice/Bill of Supply/Cash Memo
  (Original for Recipient)
  Sold By : Billing Address :
  {seller} {buyer}
  {seller_street} {buyer_street}
  {seller_city}, {seller_state} {buyer_city}, {buyer_state}
  IN GST Registration No:{buyer_gstin}
  State/UT Code:{buyer_code}
  PAN No:{pan}
  GST Registration No:{seller_gstin} Shipping Address :
  {ship}
  {ship_street}, {ship_city}
  State/UT Code:{ship_code}
  Place of supply:{place}
  Place of delivery:{ship_state}
  Order Number:40{order}-{eway}{number_label}{number}
  Order Date:{order_date}
  {date_label}{date}
aligned: false
gap: " "
currency: ₹
columns: {n: Sl. No, description: Description, price: Unit Price, discount: Discount, quantity: Qty, value: Net Amount,
  head_rate: Tax Rate, head: Tax Type, head_tax: Tax Amount, total: Total Amount}
under: "\nHSN:{hsn}"
under_split: "\n{head_rate} {state_tax} {head_tax}"
sum_row: "{label} {amount}\n"
sums: {round_off: "Rounding:", total: "Invoice Value:"}
words: "{rupees}{paise} only"
bottom: |
  Amount in Words:
  {words}
  For {seller}:
  Authorized Signatory
  Whether tax is payable under reverse charge - {reverse}
  Page 1 of 1
