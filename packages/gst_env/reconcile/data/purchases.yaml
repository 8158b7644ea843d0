# What suppliers sell. Rates are those that did not change on 22 September 2025. The last wording of each purchase
# is kept for the test split. `under` is the class of section 17(5) that a purchase falls in, `except` what takes it
# out again, and `on_site` a supply whose place is the supplier's own state.
- names: [Steels, Metals, Alloys, Steel Traders]
  purchases:
    - {rate: 18, rupees: [20000, 900000], wordings: [HR coils, MS plates, CR sheets, Steel bars for production, MS flats]}
- names: [Polymers, Packaging, Plastics, Pack Industries]
  purchases:
    - {rate: 18, rupees: [3000, 180000], wordings: [Stretch film, Plastic crates, Packing material, HDPE drums, Poly bags]}
- names: [Electricals, Cables, Switchgear, Controls]
  purchases:
    - {rate: 18, rupees: [2000, 240000], wordings: [Copper cable, Switches and relays, Panel spares, Contactors]}
- names: [Bearings, Fasteners, Tools, Mill Stores]
  purchases:
    - {rate: 18, rupees: [900, 90000], wordings: [Ball bearings, Bolts and nuts, Stores and spares, Machine screws]}
- names: [Textiles, Fabrics, Weaving Mills]
  purchases:
    - {rate: 5, rupees: [8000, 400000], wordings: [Cotton fabric, Grey cloth, Woven lining, Cotton canvas]}
- names: [Paints, Coatings, Chemicals]
  purchases:
    - {rate: 18, rupees: [4000, 150000], wordings: [Primer for production, Enamel for paint shop, Varnish for finished goods]}
- names: [Infotech, Systems, Computers]
  purchases:
    - {rate: 18, rupees: [5000, 300000], wordings: [Office laptops, ERP support, Server AMC, Network switches]}
- names: [Consultants, Advisory, Management Services]
  local: true
  purchases:
    - {rate: 18, rupees: [8000, 150000], wordings: [Accounting fees, Payroll processing, ISO consultancy, Stock audit fees]}
- names: [Motors, Automobiles, Auto Works]
  local: true
  special: true
  purchases:
    - rate: 18
      rupees: [3000, 70000]
      under: motor vehicles
      wordings: ["Servicing of MD's car", Repairs to office sedan, "Car repair, sales manager", Denting of 7-seater SUV]
    - rate: 18
      rupees: [3000, 70000]
      under: motor vehicles
      except: goods vehicle
      wordings: [Servicing of delivery truck, "Motor vehicle repair, goods carrier", Repairs to goods tempo, Truck cab repairs]
- names: [General Insurance, Assurance]
  special: true
  purchases:
    - rate: 18
      rupees: [20000, 300000]
      under: life and health cover
      wordings: ["Group mediclaim, voluntary", Optional staff health insurance, Group term life as a perk]
    - {rate: 18, rupees: [9000, 60000], under: motor vehicles, wordings: ["Insurance of director's car", Office sedan policy]}
    - rate: 18
      rupees: [15000, 90000]
      under: motor vehicles
      except: goods vehicle
      wordings: [Insurance of delivery truck, "Motor vehicle policy, goods carrier"]
    - {rate: 18, rupees: [15000, 200000], wordings: [Fire insurance of stock, Transit insurance, Machinery breakdown cover]}
- names: [Caterers, Hospitality, Foods]
  local: true
  special: true
  purchases:
    - rate: 5
      rupees: [4000, 120000]
      under: food and beverages
      wordings: [Catering for annual day, Lunch for dealer meet, Staff party dinner, Buffet for product launch]
    - rate: 18
      rupees: [30000, 200000]
      under: food and beverages
      except: required by law
      wordings: [Canteen required by Factories Act, "Worker meals, required by law", Statutory factory canteen]
- names: [Constructions, Infra, Builders]
  local: true
  special: true
  purchases:
    - rate: 18
      rupees: [60000, 900000]
      under: construction
      wordings: [Construction of office block, "Works contract, new godown", "Civil work, new staff quarters"]
    - rate: 18
      rupees: [40000, 500000]
      under: construction
      except: plant and machinery
      wordings: [Construction of machine foundation, "Works contract, machinery supports", "Civil work, press machine base"]
- names: [Appliances, Electronics, Digital Mart]
  special: true
  purchases:
    - rate: 18
      rupees: [9000, 160000]
      under: gifts and samples
      wordings: ["Phones, Diwali gifts", Smart watches as gifts, "Speakers, gift to dealers"]
    - rate: 18
      rupees: [20000, 120000]
      under: personal use
      wordings: ["Fridge for director's residence", "Phone, personal use of MD", "Laptop for partner's home"]
    - {rate: 18, rupees: [40000, 300000], under: social responsibility, wordings: ["School computers, CSR", CSR tablets]}
    - {rate: 18, rupees: [9000, 160000], wordings: [Phones for sales staff, Fridge for testing lab, Office printers]}
- names: [Sports Club, Gymkhana, Golf Resorts]
  local: true
  special: true
  purchases:
    - {rate: 18, rupees: [15000, 150000], under: memberships, wordings: [Club membership of CEO, Annual club fees, Gym for managers]}
- names: [Residency, Hotels, Grand Inn]
  special: true
  purchases:
    - {rate: 18, rupees: [16000, 70000], on_site: true, wordings: ["Hotel stay, sales visit", Room for auditor, "Lodging, site visit"]}
