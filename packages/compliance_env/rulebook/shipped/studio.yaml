# A British design studio, in pounds: limits per head, yearly budgets, cabins by flight time and a ladder of approvals.
format: 1
company: Larch and Finch
currency: GBP
grades:
  Junior: [Junior Designer, Studio Assistant]
  Mid: [Designer, Producer]
  Senior: [Senior Designer, Strategist]
  Lead: [Design Lead, Account Director]
  Partner: [Partner]
cities: [Leeds, Bristol, Glasgow, Cardiff, Newcastle]
tiers:
  capital: [London, Edinburgh]
categories:
  meal: {name: meals, typical: [8, 45]}
  entertainment: {name: hospitality, typical: [20, 90]}
  hotel: {name: hotels, typical: [70, 240]}
  flight: {name: flights, typical: [70, 420]}
  train: {name: rail fares, typical: [15, 190]}
  cab: {name: taxis, typical: [9, 70]}
  training: {name: books and courses, typical: [20, 400]}
  software: {typical: [10, 600]}
  props:
    name: shoot props
    typical: [15, 900]
    words: [prop, backdrop, set dressing]
    merchants: [Hackney Prop Hire, Paper Moon Backdrops, Northern Set Supplies]
    items: [Paper backdrop roll, Plinth hire, Ceramic vases, Dried grasses]
documents:
  receipt: {kind: receipt}
  vat_invoice: {kind: tax_invoice, name: VAT invoice}
  lead_approval: {kind: approval, words: [lead, manager, line manager]}
  partner_approval: {kind: approval, signer: Partner, words: [partner]}
  boarding_pass: {kind: record, words: [boarding card]}
goods:
  room_extras: {items: [Minibar, In-room film, Spa treatment], lookalikes: [Mini breakfast bar, In-room wifi]}
rules:
  - id: receipts
    title: Receipts
    clauses:
      - {when: {amount: {above: 25}}, require: [receipt]}
      - {when: {amount: {above: 250}, abroad: false}, require: [vat_invoice]}
  - id: meals
    title: Meals
    clauses:
      - {when: {category: meal, client: false}, limit: 28, per: person}
      - {when: {category: meal, client: true}, limit: 60, per: person}
  - id: tips
    title: Tips
    when: {category: [meal, cab]}
    tip: 15
  - id: hospitality
    title: Hospitality
    clauses:
      - {when: {category: entertainment, client: false}, ban: true}
      - {when: {category: entertainment, amount: {above: 150}}, require: [lead_approval]}
  - id: hotels
    title: Hotels
    clauses:
      - {when: {category: hotel, tier: capital}, limit: 210, per: night}
      - {when: {category: hotel, tier: other}, limit: 140, per: night}
      - {when: {category: hotel}, ban: [room_extras]}
  - id: flights
    title: Flights
    clauses:
      - {when: {category: flight, hours: {at_most: 6}}, cabin: economy}
      - {when: {category: flight, hours: {above: 6}}, cabin: premium economy}
      - {when: {category: flight}, require: [boarding_pass]}
  - id: learning_budget
    title: Learning budget
    when: {category: training}
    cap: 600
    per: year
  - id: purchases
    title: Purchases
    clauses:
      - {when: {category: [props, software], amount: {above: 100, at_most: 500}}, require: [lead_approval]}
      - {when: {category: [props, software], amount: {above: 500}}, require: [partner_approval]}
      - {when: {category: props}, split: 500}
  - id: late_claims
    title: Late claims
    deadline: 60
    unless: partner_approval
  - id: duplicates
    title: Duplicate claims
    duplicate: true
  - id: board_review
    title: Board review
    clauses:
      - {when: {from_grade: Partner}, escalate: true}
      - {when: {category: [props, software], amount: {above: 1500}}, escalate: true}
