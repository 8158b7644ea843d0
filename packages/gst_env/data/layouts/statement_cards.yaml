# A web template that leads with the amount due and sets its details in a row of cards.
held_out: true
numbers: ["{initials}-20{year}-{serial:04d}", "A{serial:05d}"]
date: "{d} {mon} {y}"
number_label: Invoice Number
date_label: Issue Date
top: |
  Tax Invoice                                              Amount due {total}

  {number_label:<22}{date_label:<18}Due Date          PO Number
  {number:<22}{date:<18}{due_date:<18}{order}

  Billed To
  {buyer}
  {buyer_street}, {buyer_city}, {buyer_state}
  GSTIN: {buyer_gstin}

  Billed By
  {seller}
  {seller_street}, {seller_city}, {seller_state}
  GSTIN: {seller_gstin}

  Place of Supply: {place} ({place_code})      Reverse Charge: {reverse}
  {remarks}

currency: ₹
columns: {n: "#", description: Item, hsn: HSN/SAC, rate: GST Rate, quantity: Qty, price: Rate, discount: Discount,
  value: Amount, cgst: CGST, sgst: SGST, igst: IGST, total: Total}
sum_row: "{label:>86}{amount:>18}\n"
sums: {taxable: Taxable Amount, tax: "{head}", round_off: Round off, total: Total (INR)}
words: "{rupees} Rupees{paise} Only"
bottom: |
  Total (in words): {words}
  Bank details: {bank}, {account}, {ifsc}
