# A word-processed invoice: the client comes first, and the firm's own number is in the footer.
numbers: ["{initials}/20{year}/{serial:03d}", "{year}{next}-{serial:04d}"]
date: "{mon} {d}, {y}"
number_label: "Our invoice no: "
date_label: "Date of issue: "
top: |
  {seller}
  {seller_street}, {seller_city}, {seller_state}

  TAX INVOICE

  To,
  {buyer}
  {buyer_street}
  {buyer_city}, {buyer_state}
  Client GSTIN: {buyer_gstin}

  {number_label}{number}
  {date_label}{date}
  Your reference: WO/{order}
  Place of supply: {place} (state code {place_code})
  {remarks}

gap: " | "
columns: {n: No., description: Description, hsn: HSN/SAC, quantity_unit: Units, price: Rate (Rs), discount_rate: Rebate,
  value: Amount (Rs), bare_rate: GST %}
sum_row: "{label}: Rs. {amount}\n"
sums: {freight: Delivery charges, taxable: Taxable value, tax: "{head} at {rate}", cess: Cess, round_off: Round off,
  total: Amount payable}
words: Rupees {rupees}{paise} only
bottom: |
  ({words})

  Is tax payable on reverse charge basis: {reverse}
  Please pay by {due_date} to {bank}, account {account}, IFSC {ifsc}.

  For {seller}
  Our GSTIN: {seller_gstin} | PAN: {pan}
