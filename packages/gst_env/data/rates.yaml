# GST rates by HSN or SAC code, in percent, all heads together. A code covers every longer code that begins with it.
# `rates` has one list for each period. Its first rate is that of the goods or service named in `what`; any others
# are lawful for something else under the same code, so charging them is never called a fault. `cess` is by period too.
periods: [2024-11-01, 2025-09-22]
until: 2026-09-30
codes:
  "0405": {what: Butter and ghee, rates: [[12], [5]]}
  "0902": {what: Processed tea, rates: [[5], [5]]}
  "1806": {what: Chocolate, rates: [[18], [5]]}
  "190531": {what: Sweet biscuits, rates: [[18], [5]]}
  "2201": {what: Drinking water in 20-litre jars, rates: [[12, 18, 5], [5, 18]]}
  "220210": {what: Sweetened aerated drinks, rates: [[28], [40]], cess: [12, 0]}
  "2523": {what: Cement, rates: [[28], [18]]}
  "3004": {what: Medicines in measured doses, rates: [[12, 5], [5]]}
  "3005": {what: Bandages and dressings, rates: [[12], [5]]}
  "3208": {what: Paints and varnishes, rates: [[18], [18]]}
  "330510": {what: Shampoo, rates: [[18], [5]]}
  "330610": {what: Toothpaste, rates: [[18, 12], [5]]}
  "340111": {what: Toilet soap bars, rates: [[18], [5, 18]]}
  "3402": {what: Detergents and cleaners, rates: [[18, 5], [18, 5]]}
  "3917": {what: Plastic pipes and fittings, rates: [[18], [18]]}
  "3923": {what: Plastic packing articles, rates: [[18], [18]]}
  "401110": {what: New car tyres, rates: [[28], [18]]}
  "4802": {what: "Printing paper, not for notebooks", rates: [[12], [18]]}
  "481910": {what: Corrugated cartons, rates: [[12, 18], [5]]}
  "482020": {what: Exercise books, rates: [[12], [0]]}
  "5208": {what: Woven cotton fabric, rates: [[5], [5]]}
  "6109": {what: "T-shirts at up to Rs 1,000 each", rates: [[5, 12], [5, 18]]}
  "690410": {what: Building bricks, rates: [[12, 6], [12, 6]]}
  "7113": {what: Gold and silver jewellery, rates: [[3], [3]]}
  "7208": {what: Hot-rolled steel sheet, rates: [[18], [18]]}
  "7214": {what: Steel bars, rates: [[18], [18]]}
  "7318": {what: "Screws, bolts and nuts", rates: [[18], [18]]}
  "8415": {what: Air conditioners, rates: [[28], [18]]}
  "8418": {what: Refrigerators, rates: [[18], [18]]}
  "844332": {what: Printers, rates: [[18], [18]]}
  "8471": {what: Computers and their units, rates: [[18], [18]]}
  "8482": {what: Bearings, rates: [[18], [18]]}
  "850440": {what: Inverters and power supplies, rates: [[18, 5, 12], [18, 5]]}
  "850710": {what: Lead-acid starter batteries, rates: [[28], [18]]}
  "850720": {what: Other lead-acid batteries, rates: [[28], [18]]}
  "8517": {what: Phones and network equipment, rates: [[18], [18]]}
  "852872": {what: Televisions over 32 inches, rates: [[28, 18], [18]]}
  "8536": {what: Switches and circuit breakers, rates: [[18], [18]]}
  "8544": {what: Insulated wire and cable, rates: [[18], [18]]}
  "870830": {what: "Vehicle brakes, not for tractors", rates: [[28, 18], [18, 5]]}
  "9018": {what: Medical instruments, rates: [[12, 5], [5]]}
  "9403": {what: "Furniture, not of bamboo or cane", rates: [[18, 12], [18, 5]]}
  "9503": {what: Toys that are not electronic, rates: [[12, 18], [5, 18]]}
  "960810": {what: Ball pens, rates: [[18], [18]]}
  "996311": {what: "Hotel rooms at up to Rs 7,500 a night", rates: [[12, 18], [5, 18]]}
  "996331": {what: Restaurant service, rates: [[5, 18], [5, 18]]}
  "996511": {what: Road freight by a goods transport agency, rates: [[5, 12, 18], [5, 18]]}
  "997212": {what: Rent of commercial premises, rates: [[18], [18]]}
  "9982": {what: Legal and accounting services, rates: [[18], [18]]}
  "99831": {what: Management consulting and IT services, rates: [[18], [18]]}
  "99852": {what: Security services, rates: [[18], [18]]}
