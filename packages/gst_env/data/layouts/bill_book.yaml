# A printed bill book filled in by hand, with one rate for the whole bill.
numbers: ["{serial}", "B-{serial}"]
date: "{d}/{m}/{yy}"
number_label: "Bill No. "
date_label: "Date : "
supplies: [plain, ship_to]
goods_only: true
top: |
  GSTIN : {seller_gstin}          TAX INVOICE          Mob. {phone}
  {seller:^70}
  {seller_street}, {seller_city} ({seller_state})
  {number_label}{number:<40}{date_label}{date}
  M/s {buyer}
  Address : {buyer_street}, {buyer_city}
  Party's GSTIN : {buyer_gstin}     State : {buyer_state}     Code : {buyer_code}
  {if_igst}Place of Supply : {place}
  {remarks}
hsn_digits: 6
columns: {n: S.N., description: Particulars, hsn: HSN Code, quantity: Qty., price: Rate, discount: Less Disc.,
  value: Amount Rs.}
sum_row: "{label:>62}{amount:>23}\n"
sums: {freight: Cartage, taxable: Total Amount Before Tax, tax: "Add {head} {rate}", cess: Add Cess, round_off: R/Off,
  total: G. Total}
words: "{rupees}{paise} Only"
bottom: |
  Rupees {words}
  Goods once sold are not taken back.                    For {seller}
  E. & O.E.                                              Proprietor
