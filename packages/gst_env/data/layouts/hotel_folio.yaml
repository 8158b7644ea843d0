# A hotel's guest folio. The company billed is often registered in another state.
numbers: ["FO/{year}-{next}/{serial}", "H{year}{serial:05d}"]
date: "{d:02d} {mon} {y}"
number_label: "Bill Number : "
date_label: "Bill Date   : "
supplies: [hotel]
top: |
  {seller}
  {seller_street}, {seller_city}, {seller_state}   Tel {phone}
  TAX INVOICE
  Company       : {buyer:<48}{number_label}{number}
  Address       : {buyer_street:<48}{date_label}{date}
                  {buyer_city:<48}Arrival     : {order_date}
  Company GSTIN : {buyer_gstin:<48}Booking ID  : {order}
  Guest's State : {buyer_state}
  {if_igst}Place of Supply : {place}

columns: {n: No., description: Description, hsn: SAC, quantity_unit: Units, price: Tariff, value: Charges, rate: GST}
sum_row: "{label:>70}{amount:>24}\n"
sums: {taxable: Total Taxable Amount, tax: "{head} @ {rate}", round_off: Round Off, total: Net Payable}
words: Rupees {rupees}{paise} Only
bottom: |
  {words}
  Hotel GSTIN : {seller_gstin}    PAN : {pan}
  Please leave your key at the desk.
  Cashier                                  Guest's Signature
