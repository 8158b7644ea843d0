# Wording that any layout may carry.
remarks:
  sez:
    - Supply to SEZ unit for authorised operations on payment of integrated tax
    - "Recipient is an SEZ unit. Supply for authorised operations, with payment of tax"
  sez_lut:
    - Supply to SEZ unit for authorised operations under LUT without payment of integrated tax
  export:
    - Supply meant for export on payment of integrated tax
  export_lut:
    - Supply meant for export under letter of undertaking without payment of integrated tax
  hotel:
    - Stay and meals at our hotel at the above address
  ship_to:
    - "Delivered on the buyer's instruction to {name}, {city}, {state}"
    - "Ship to (third party): {name}, {street}, {city}, {state}"
abroad:
  - [Al Noor General Trading LLC, "Warehouse 14, Al Quoz", "Dubai, United Arab Emirates"]
  - [Harbourline Imports Pte Ltd, "21 Tuas Avenue", Singapore]
  - [Kilima Supplies Ltd, "Mombasa Road", "Nairobi, Kenya"]
  - [Northgate Sourcing Ltd, "7 Canal Wharf", "Leeds, United Kingdom"]
banks:
  - [HDFC Bank, HDFC]
  - [State Bank of India, SBIN]
  - [ICICI Bank, ICIC]
  - [Axis Bank, UTIB]
  - [Bank of Baroda, BARB]
  - [Kotak Mahindra Bank, KKBK]
