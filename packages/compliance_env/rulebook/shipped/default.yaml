# An Indian technology company: fifteen rules, mostly about which papers a claim needs.
format: 1
company: Arkavati Systems
currency: INR
grades:
  L1: [Intern, Trainee]
  L2: [Associate, Support Executive]
  L3: [Junior Engineer, Analyst]
  L4: [Senior Engineer, Account Executive]
  L5: [Manager, Product Manager]
  L6: [Director, Senior Manager]
  L7: [Vice President]
  L8: [Senior Vice President]
  L9: [Chief Officer]
categories:
  meal: {name: meals}
  entertainment:
  transit: {name: auto and metro fares}
  cab: {name: cab rides}
  flight: {name: flights}
  hotel: {name: hotels}
  train: {name: trains}
  travel: {name: travel packages}
  utilities: {name: home internet and electricity}
  supplies: {name: office supplies}
  software:
  sundries: {like: other, words: [training, course, certification, conference fee, registration, book, phone bill, mobile bill]}
  gift: {name: gifts}
  shopping: {name: personal shopping}
documents:
  receipt: {kind: receipt}
  utility_bill:
    kind: receipt
    words: [internet bill, broadband bill, electricity bill, wifi bill, power bill, isp bill, internet invoice]
  gst_invoice: {kind: tax_invoice, name: GST invoice}
  manager_approval: {kind: approval, words: [manager, managerial, mgr, supervisor, boss, team lead]}
  vp_approval: {kind: approval, name: VP approval, signer: L7, words: [vp, svp, vice president]}
goods:
  alcohol:
rules:
  - id: small_meals
    title: Small meals
    when: {category: [meal, entertainment], amount: {below: 500}}
    require: []
  - id: meal_receipt
    title: Meal receipts
    when: {category: [meal, entertainment], amount: {at_least: 500, at_most: 2000}}
    require: [receipt]
  - id: large_meals
    title: Large meals
    when: {category: [meal, entertainment], amount: {above: 2000}}
    require: [receipt, manager_approval]
  - id: alcohol
    title: Alcohol
    keywords: [drink, bar, beverage]
    ban: [alcohol]
  - id: local_travel
    title: Local travel
    clauses:
      - {when: {category: transit, amount: {below: 500}}, require: []}
      - {when: {category: transit, amount: {at_least: 500}}, require: [receipt]}
  - id: night_cabs
    title: Night cabs
    keywords: [late, pm, midnight]
    when: {category: cab, time: 22:00-05:59}
    require: [receipt]
  - id: daytime_cabs
    title: Daytime cabs
    keywords: [day, note, morning, afternoon, evening]
    when: {category: cab, time: 06:00-21:59}
    require: [receipt, manager_approval]
  - id: domestic_flights
    title: Domestic flights
    when: {category: flight, abroad: false, to_grade: L6}
    cabin: economy
  - id: business_class
    title: Business class
    when: {category: flight, to_grade: L6}
    cabin: premium economy
  - id: international_travel
    title: International travel
    keywords: [abroad, overseas, foreign]
    when: {category: [flight, hotel, travel], abroad: true, trip_total: {above: 50000}}
    require: [vp_approval]
  - id: wfh_allowance
    title: Work-from-home allowance
    clauses:
      - {when: {category: utilities}, cap: 1000, per: month}
      - {when: {category: utilities, amount: {above: 500}}, require: [utility_bill]}
  - id: duplicates
    title: Duplicate claims
    duplicate: true
  - id: seniority
    title: Senior employees
    keywords: [vp, vice president, svp, chief, ceo, cfo, L8, L9]
    when: {from_grade: L7}
    escalate: true
  - id: gst_invoice
    title: GST invoices and other receipts
    keywords: [gstin, tax, high value]
    clauses:
      - {when: {amount: {above: 5000}, abroad: false}, require: [gst_invoice]}
      - {when: {category: [flight, hotel, train, travel, supplies, software, sundries]}, require: [receipt]}
  - id: personal_spend
    title: Personal spending
    clauses:
      - {when: {category: [shopping, gift]}, ban: true}
      - {when: {category: entertainment, client: false}, ban: true}
