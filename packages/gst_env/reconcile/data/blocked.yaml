# Section 17(5): what a purchase's description must mention for its credit to be blocked, and what lifts the block.
motor vehicles:
  words: [car, cars, sedan, suv, cab, cabs, taxi, motor vehicle]
  unless: [truck, tempo, goods vehicle, goods carrier, resale]
food and beverages:
  words: [food, catering, lunch, lunches, dinner, meals, snacks, beverages, canteen, refreshments, buffet]
  unless: [factories act, required by law, statutory, resale]
memberships:
  words: [club, gym, fitness]
  unless: []
life and health cover:
  words: [health insurance, life insurance, mediclaim, term life, health cover, health check-up]
  unless: [factories act, required by law, statutory]
holiday travel:
  words: [holiday, vacation, leave travel]
  unless: []
construction:
  words: [construction, works contract, civil work]
  unless: [machine, machinery]
gifts and samples:
  words: [gift, gifts, free samples]
  unless: [resale]
social responsibility:
  words: [csr]
  unless: []
personal use:
  words: [personal use, "director's residence", "partner's home"]
  unless: []
