# What invoices call things. Each entry is a pattern, matched without regard to case and as whole words; a space in it
# stands for any spaces, dots or hyphens, or for none.

# Labels of amounts. Where two match at one place, the kind listed first wins.
amounts:
  ignored:
    - (total )?(invoice |bill |tax )?(amount|amt|value|total) (chargeable )?\(? in words
    - total (qty|quantity|items?|pcs|nos|weight|wt|boxes|cases|packages|units|mrp|savings?|pages?)
    - (carried|brought) (forward|over)
    - "[bc]/f"
    - page total
    - you (have )?saved
    - mrp
  settlement:  # what is owed or paid apart from this invoice
    - (total )?(previous|prev|old|last|opening|closing|current|ledger|net) (balance|bal|dues?|outstanding)
    - (previous|prev|last) bill( amount)?
    - (total )?(outstanding|arrears|balance( due| amount| payable)?|advance( paid| received)?|deposit)
    - (total )?(amount |amt |payments? )?(paid|received|tendered)( amount)?
    - payments?( made)?
    - (amount )?(payable )?after due date
    - credits applied
    - (less )?tds
    - amount withheld
  tax:
    - (total )?cgst (\+|&|/|and) sgst
    - (total )?(tax|gst) (amount|amt|total|value|payable)
    - total (tax(es)?|gst)
  cgst: ['(total |output )?(c gst|central (gst|tax|goods (and|&) services? tax))']
  sgst: ['(total |output )?(s gst|ut? gst|state(/ut)? (gst|tax|goods (and|&) services? tax))( ?/ ?ut? gst)?']
  igst: ['(total |output )?(i gst|integrated (gst|tax|goods (and|&) services? tax))']
  cess: ['(total )?(compensation |comp |flood |state )?cess']
  taxable:
    - (total |net )?(taxable|tax'?ble|assessable|ass)( (value|val|amount|amt|total))?
    - (total |net )?(amount|amt|value|total) \(?(before|excl(uding)?|without) (tax(es)?|gst)
    - untaxed amount
  grand:
    - (grand|g|gr|final|invoice|bill) total
    - (total|net) (invoice|inv|bill) (value|amount|amt)
    - (invoice|inv|bill) (value|amount|amt)
    - (total )?(amount|amt|value|total) \(?(after|incl(uding|usive of)?|with) (all )?(tax(es)?|gst)
    - total (current|this month'?s) (charges|bill)
    - rounded total
  subtotal:
    - sub total
    - (total )?(basic|base|gross|goods|items?) (amount|amt|value|total|price)
    - total (basic|gross)
  total:
    - (total|net) (amount |amt )?(payable|due|to pay)( amount)?
    - (amount|amt) (payable|due|chargeable|to pay)
    - payable amount
    - nett? (amount|amt|total|value)
    - total( (amount|amt|value|price|fare|charges))?
    - to pay
  round_off: ['round(ed|ing)? (off?|diff(erence)?|adj(ustment)?|amt)', rounding, 'r/o(ff)?', r off]
  discount: ['(total |trade |cash |special |scheme )?(discounts?|disc|rebate)', coupon, promotion]
  freight:
    - (freight|cartage|carriage|transport(ation)?|shipping|delivery|courier|postage)( (and|&) \w+)?( outward)?
    - (packing|packaging|forwarding|loading|handling|insurance|installation|labour)( (and|&) \w+)?
    - p ?& ?f
    - service charges?
  charge: [tcs, '(other|misc|additional|extra) charges?', '(convenience|platform|late|cod) fees?', 'adjustments?',
    'tips?']
  any_tax: [gst, 'tax(es)?']
# Words that may stand between a label and its amount.
fillers: [amount, amt, value, total, payable, 'charges?', 'chgs?', 'on', at, of, is, in, rate, tax, output, a/c, rs,
  inr, add, less, 'figures?', sales, collected, nos, pcs, qty, incl, gst, rounded, 'off', "[a-z]"]
columns: [description, particulars, 'items?', 'products?', goods, 'services?', hsn, sac, qty, quantity, rate, price,
  amount, amt, value, total, taxable, charges, tariff, mrp]
continues: [continued, contd, '(carried|brought) (forward|over)', "[bc]/f", page total]
payment: [transaction id, mode of payment]

titles:
  not_an_invoice: ['pro forma( invoice)?', quotation, estimate, purchase order, sales order, 'delivery (challan|note)',
    '(payment|money|cash|advance) receipt', receipt voucher, statement of account]
  credit_note: ['credit (note|memo)']
  debit_note: [debit note]
  tax_invoice: ['(tax|gst) invoice', e invoice]
  bill_of_supply: [bill of supply]
endings: ['page (?P<last>\d+) (of|/) (?P=last)', signatory, signature, computer generated, thank you, 'only\W*$', '^\s*for(?= [a-z])', 'e ?& o e']
# What no letterhead says, so that above a title it belongs to the invoice before.
footings: [reverse charge, rcm, place of supply, declaration, terms, ifsc, 'total( tax)?', '[csi]gst']

# Labels of the invoice's number, the surest first.
numbers:
  - ['(invoice|inv|(credit|debit) note|bill of supply) (serial |sr |ref(erence)? )?(no|number|num|nr|id|#)',
    '(serial|sr) no of invoice']
  - ['(bill|billing doc(ument)?|cash memo|memo) (no|number|num|id|#)']
  - ['(document|doc|voucher|vch|receipt|serial|statement) (no|number|num|#)', '(invoice|bill)(?=\s*:)']
  - [invoice]
other_numbers:  # words that make the label after them another document's
  invoice: ['(?-i:[Oo]rig(inal)?)', against, of, 'ref(erence)?', previous, pro forma]
  any: ['e? way', air way, 'ref(erence)?', shipping, dispatch, despatch, transport, previous, payment, delivery, order,
    product, item]
details: ['(invoice|bill) (details|info(rmation)?)']
# What else the head of an invoice numbers.
other_codes: [order, p o, ack, irn, phone, ph, tel, 'mob(ile)?', contact, fax, gst in, gst, pan, cin, fssai, 'e? way', vehicle,
  account, a/c, delivery, reference, booking, l r, room, code, state, terms, rule, rules, pin, address, plant, party,
  shop, plot, gala, unit, warehouse, days, iec, arn, consignment]
dates:
  invoice: ['(invoice|inv|bill|billing|document|doc|issue|voucher|statement|note|bill of supply) (date|dt)',
    '(issued|invoiced|billed) on', 'date (and time |& time )?of (the )?(invoice|issue|bill)']
  any: ['dated?', dt]
  other: [due, 'order(ed)?', p o, w o, 'ack(nowledge?ment)?', irn, l r, g r, d c, challan, 'deliver(y|ed)',
    'dis?patch(ed)?', despatch, 'ship(ping|ped|ment)?', supply, 'pay(ment|able)?', paid, arrival, departure,
    'check (in|out)', 'e? way', 'valid(ity)?', expiry, exp, mfg, period, from, 'print(ed)?', booking, travel, journey,
    'ref(erence)?', original, cheque, lut, signed, removal, activation, start, end]

parties:
  supplier: [sold by, 'seller''?s?', '(supplier|vendor)(''?s)?(?!\W*s?\W*(ref|code))', 'bill(ed)? (by|from)', issued by,
    service provider, consignor, '^\s*from(?=\s*(:|$|to\b|bill))']
  buyer:
    - bill(ed|ing)? to
    - billing (address|details)
    - (invoiced?|sold) to
    - buyer('?s)?(?!\W*s?\W*order)
    - (?<!for\s)(recipient|receiver|client|purchaser|guest|passenger|subscriber|retailer|cust|insured|patient)('?s)?(?!\W*copy)
    - customer('?s)?(?!\W*(care|service|support|copy|p\W?o\b))
    - party('?s)?(?! details)
    - ^\s*to(?=\s*([,:]|$))
    - ^\s*company(?=\s*(name\s*)?:)
  consignee: ['ship(ped|ping)? to', '(shipping|delivery) address', consignee, 'deliver(ed)? to']
  salutation: [m/s]
  own: [our, company's, 'hotel''?s?', dealer, store, outlet, restaurant, branch]
  yours: [your]
  stranger: ['transporter''?s?', transport, carrier, 'e commerce( operator)?', eco, courier]
gstin: ['gst ?in( / uin)?', 'gst (reg(istration|n)? )?(no|number|id|#)', 'gst(?=\s*:)', uin]
place_of_supply: ['(place|state) of supply', supply state, 'pos(?=\s*:)']
place_of_delivery: [place of delivery]
sez: ['(supply|supplies|meant for).{0,30}\b(sez|special economic zone)', 'sez (unit|developer|supply)(?!\W*no\b)',
  'sezwo?p']
export: [meant for export, export invoice, '(supply|invoice) type\W+export', 'expwo?p']
lut: [lut, letter of undertaking, 'without payment of (igst|integrated tax|tax)']
stay: [check in, 'room (no|number|charges?|rent|tariff|type)', table no, kot]
# Lines that are charges beside the goods, and so need no code of their own.
incidentals: [freight, shipping, delivery, packing, packaging, handling, 'charges?', 'fees?', cartage, transport,
  discount, insurance, round, wrap, labour]
