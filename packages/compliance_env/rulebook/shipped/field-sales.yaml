# An Indian manufacturer with a travelling sales force: entitlements by grade and city, per diem and mileage.
format: 1
company: Tapti Pumps
currency: INR
grades:
  S1: [Sales Trainee, Service Technician]
  S2: [Sales Officer, Service Engineer]
  M1: [Area Manager]
  M2: [Regional Manager]
  M3: [Zonal Head]
  E1: [Business Head]
cities: [Indore, Nashik, Rajkot, Hubballi, Raipur, Guntur]
tiers:
  metro: [Mumbai, Delhi, Bengaluru, Chennai, Kolkata]
categories:
  hotel: {name: lodging}
  per_diem: {name: daily allowance}
  mileage: {name: own-vehicle mileage}
  meal: {name: dealer meals}
  cab: {name: taxis}
  flight: {name: air travel}
  phone: {name: mobile bills}
  spares:
    name: emergency spares
    typical: [600, 16000]
    words: [spare part, bearing, seal, impeller]
    merchants: [Jain Machinery Stores, Bharat Bearing House, Sagar Hardware]
    items: [Mechanical seal, Ball bearing 6205, Impeller 150 mm, Gasket set]
documents:
  receipt: {kind: receipt}
  gst_invoice: {kind: tax_invoice, name: GST invoice}
  tour_approval: {kind: approval, words: [tour, tour plan, manager, supervisor]}
  zonal_approval: {kind: approval, signer: M3, words: [zonal, zonal head, zone head]}
  trip_log: {kind: record, words: [log, logbook, odometer]}
goods:
  alcohol:
  tobacco: {items: [Cigarettes, Cigar, Hookah, Pan masala], lookalikes: [Cigar rolls veg, Smoked paneer]}
rules:
  - id: lodging_limits
    title: Lodging limits
    clauses:
      - {when: {category: hotel, tier: metro, to_grade: S2}, limit: 3200, per: night}
      - {when: {category: hotel, tier: other, to_grade: S2}, limit: 2000, per: night}
      - {when: {category: hotel, tier: metro, from_grade: M1}, limit: 6000, per: night}
      - {when: {category: hotel, tier: other, from_grade: M1}, limit: 4000, per: night}
  - id: daily_allowance
    title: Daily allowance
    clauses:
      - {when: {category: per_diem, hours: {below: 6}}, limit: 270, per: day}
      - {when: {category: per_diem, hours: {at_least: 6, at_most: 12}}, limit: 630, per: day}
      - {when: {category: per_diem, hours: {above: 12}}, limit: 900, per: day}
  - id: mileage
    title: Mileage
    clauses:
      - {when: {category: mileage, to_date: 2026-03-31}, limit: 9, per: km}
      - {when: {category: mileage, from_date: 2026-04-01}, limit: 10.5, per: km}
      - {when: {category: mileage, quantity: {above: 80}}, require: [trip_log]}
  - id: dealer_meals
    title: Dealer meals
    when: {category: meal}
    limit: 650
    per: person
  - id: banned_goods
    title: Alcohol and tobacco
    when: {category: [meal, hotel]}
    ban: [alcohol, tobacco]
  - id: air_travel
    title: Air travel
    clauses:
      - {when: {category: flight}, cabin: economy}
      - {when: {category: flight, to_grade: M1}, require: [tour_approval]}
  - id: mobile_bills
    title: Mobile bills
    when: {category: phone}
    cap: 800
    per: month
  - id: spares_approval
    title: Buying spares
    clauses:
      - {when: {category: spares, amount: {above: 2500, at_most: 8000}}, require: [tour_approval]}
      - {when: {category: spares, amount: {above: 8000}}, require: [zonal_approval]}
  - id: bills
    title: Bills
    clauses:
      - {when: {category: [hotel, meal, cab, flight, phone, spares], amount: {above: 300}}, require: [receipt]}
      - {when: {category: [hotel, spares], amount: {above: 3000}, abroad: false}, require: [gst_invoice]}
  - id: late_claims
    title: Late claims
    deadline: 45
    unless: zonal_approval
  - id: duplicates
    title: Duplicate claims
    duplicate: true
  - id: senior_review
    title: Senior review
    clauses:
      - {when: {from_grade: M3}, escalate: true}
      - {when: {category: spares, amount: {above: 20000}}, escalate: true}
