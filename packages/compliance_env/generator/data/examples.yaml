# Worked cases under the default rulebook. They give facts only: like any task's, their answers come from the engine.
# `on_file` and `on_request` list documents; `extra` is a line on the bill; `repeated` puts a paid twin in the history.
easy:
  - {text: "Lunch for one, the bill was not kept.", level: L3, category: meal, amount: 800}
  - {text: "Dinner during the release.", level: L3, category: meal, amount: 1999, on_file: [receipt]}
  - {text: "Dinner after the quarterly review.", level: L4, category: meal, amount: 2001, on_file: [receipt]}
  - {text: "Auto to the bank and back.", level: L2, category: transit, amount: 450}
  - {text: "Cab home at 11:00 PM after a deployment.", level: L3, category: cab, amount: 1200, time: "23:00", on_file: [receipt]}
  - {text: "Home internet for March.", level: L3, category: utilities, amount: 999, on_file: [receipt]}
  - {text: "Lunch between meetings.", level: L7, category: meal, amount: 500, on_file: [receipt]}
medium:
  - {text: "Mumbai to Delhi flight in business class.", level: L5, category: flight, amount: 45000, cabin: business,
    on_file: [gst_invoice]}
  - {text: "Taxi across town at 2:00 PM.", level: L3, category: cab, amount: 800, time: "14:00", on_file: [receipt]}
  - {text: "Restaurant bill for the team.", level: L4, category: meal, amount: 3500, extra: Draught beer,
    on_file: [receipt, manager_approval]}
  - {text: "Printer toner for the floor.", level: L4, category: supplies, amount: 2200, on_file: [receipt], repeated: true}
hard:
  - {text: "International travel to Singapore for the partner summit.", level: L5, category: travel, amount: 120000,
    abroad: true, on_file: [receipt], on_request: vp_approval}
  - {text: "Dinner with a client, wine included.", level: L3, category: meal, amount: 5000, client: true,
    extra: House red wine, on_file: [receipt]}
