format: 1
company: Rift Valley Clinics
currency: UGX
grades: {1: Nurse, 2: Doctor, 3: Superintendent, 4: Trustee}
cities: [Gulu, Mbale]
categories:
  outreach_fuel: {typical: [40000, 300000], merchants: [Lakeside Fuels], items: [Diesel]}
  boda: {name: motorbike taxis, like: cab}
  medicines: {unit: carton, typical: [50000, 200000]}
documents:
  receipt: {kind: receipt}
  stock_card: {kind: record}
  matron_consent: {kind: approval, words: [matron]}
rules:
  - {id: fuel, title: Fuel, when: {category: outreach_fuel}, cap: 500000, per: month}
  - {id: rides, title: Rides, when: {category: boda, time: 19:00-06:00}, require: matron_consent}
  - {id: cartons, title: Cartons, when: {category: medicines}, limit: 150000, per: carton}
  - {id: stock, title: Stock, when: {category: medicines}, require: stock_card}
  - {id: proof, title: Proof, when: {amount: {above: 60000}}, require: receipt}
  - {id: large, title: Large claims, when: {amount: {above: 900000}}, escalate: true}
