# Wording that any layout may carry.
remarks:
  # An invoice that needs no endorsement gets a remark as long as one, or its length would hint at the kind of supply.
  plain:
    - "Kindly quote this bill in your payment advice\nAny difference should be reported within a week"
    - "Cheques are accepted subject to realisation\nPlease deduct TDS only on the basic amount"
    - "Supplied at the prices agreed in our rate contract\nStatement of account is sent every quarter"
    - "As per your confirmed order and our accepted quotation\nPlease return the duplicate duly stamped"
    - "We are a registered MSME unit; kindly pay on time\nNo cash is to be handed to our field staff"
    - Please check our bank details before making any transfer
    - "Our books close at the end of every quarter, so kindly confirm your balance by then\nWrite to our accounts desk \
      for a copy of the ledger\nPayments should be made only to the bank account named in our letter"
  sez:
    - Supply to SEZ unit for authorised operations on payment of integrated tax
    - "Recipient is an SEZ unit. Supply for authorised operations, with payment of tax"
  sez_lut:
    - "Supply to SEZ unit for authorised operations under LUT without payment of integrated tax\nLUT ARN: {lut}"
  export:
    - "Supply meant for export on payment of integrated tax\nIEC: {pan}  Port of loading: Nhava Sheva"
    - "Supply meant for export on payment of integrated tax\nIEC: {pan}  Port of loading: Chennai"
  export_lut:
    - "Supply meant for export under letter of undertaking without payment of integrated tax\nLUT ARN: {lut}\n\
      IEC: {pan}  Port of loading: Mundra"
  reverse_charge:
    - "The recipient is to pay the government {tax} on this supply under reverse charge"
  hotel:
    - "Stay and meals at our hotel at the above address\nKindly hand in your key card at the front desk on leaving\n\
      The guest remains answerable for this bill should the company named fail to settle it within the agreed time"
  ship_to:
    - "Delivered on the buyer's instruction to {ship.name}, {ship.city}, {ship_state}"
    - "Ship to (third party): {ship.name}, {ship.street}, {ship.city}, {ship_state}"
zone: Special Economic Zone
# On a long invoice an item comes again, from another batch.
batches: [Batch K41, Batch K47, Batch L12, Batch M28, Batch P63, Batch R19]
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
