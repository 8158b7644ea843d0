# What suppliers sell. An item is [description, HSN or SAC, unit, lowest price, highest price, largest quantity].
# Its rate comes from rates.yaml. `forms` are the legal forms of parties.yaml that the trade may take, if not all.
building:
  kind: goods
  names: [Steels, Hardware, Building Materials, Buildmart, Cement Agency]
  items:
    - [OPC 53 Grade Cement, "25232910", Bag, 290, 380, 300]
    - [PPC Cement 50 kg, "25232930", Bag, 260, 340, 300]
    - [TMT Bar Fe 500D 12 mm, "72142090", Kg, 52, 68, 900]
    - [HR Sheet 3 mm, "72085310", Kg, 55, 74, 600]
    - [Red Clay Bricks, "69041000", Nos, 7, 11, 900]
    - [Enamel Paint 4 L, "32089090", Tin, 820, 1350, 24]
    - [PVC Pipe 110 mm, "39172390", Nos, 480, 920, 60]
    - [Hex Bolt M12, "73181500", Kg, 95, 160, 80]
electrical:
  kind: goods
  names: [Electricals, Electronics, Power Systems, Appliances]
  items:
    - [FR Copper Wire 90 m, "85444999", Roll, 1150, 3400, 30]
    - [Modular Switch 6 A, "85365020", Pcs, 28, 95, 200]
    - [MCB Double Pole, "85362030", Pcs, 310, 640, 40]
    - [Sine Wave Inverter, "85044010", Nos, 4800, 9200, 6]
    - [Tubular Battery 150 Ah, "85072000", Nos, 9400, 14200, 8]
    - [Split AC 1.5 Ton, "84151010", Nos, 26000, 39000, 5]
    - [Refrigerator 260 L, "84181090", Nos, 18500, 27000, 4]
    - [LED TV 43 inch, "85287217", Nos, 17000, 29000, 5]
computers:
  kind: goods
  names: [Computers, Infotech, Systems, Digital]
  items:
    - [Laptop 14 inch 16 GB, "84713010", Nos, 38000, 72000, 8]
    - [Wireless Keyboard, "84716040", Pcs, 620, 1800, 25]
    - [External Hard Disk 2 TB, "84717020", Pcs, 4600, 6900, 10]
    - [Mono Laser Printer, "84433240", Nos, 9800, 17500, 4]
    - [Dual Band Router, "85176290", Pcs, 1400, 4200, 12]
    - [UPS 600 VA, "85044090", Nos, 2100, 3300, 12]
    - [UPS Battery 7 Ah, "85072000", Nos, 720, 1150, 20]
    - [Patch Cord 2 m, "85444299", Pcs, 70, 190, 60]
grocery:
  kind: goods
  names: [Provision Stores, Distributors, Agencies, Super Traders]
  items:
    - [Cow Ghee 1 L, "04059020", Jar, 480, 640, 48]
    - [CTC Tea 500 g, "09023020", Pkt, 170, 290, 60]
    - [Milk Chocolate Box, "18063200", Box, 310, 720, 30]
    - [Glucose Biscuits, "19053100", Ctn, 420, 860, 30]
    - [Drinking Water 20 L, "22011010", Jar, 55, 85, 90]
    - [Cola 750 ml Case, "22021010", Case, 520, 700, 25]
    - [Herbal Shampoo 340 ml, "33051090", Pcs, 140, 260, 48]
    - [Toothpaste 150 g, "33061020", Pcs, 62, 110, 96]
    - [Bath Soap 100 g, "34011190", Pcs, 24, 48, 144]
    - [Detergent Powder 1 kg, "34025000", Pkt, 78, 150, 60]
stationery:
  kind: goods
  names: [Stationers, Paper Mart, Packaging, Office Supplies]
  items:
    - [A4 Copier Paper, "48025690", Ream, 195, 290, 120]
    - [Corrugated Box 5 Ply, "48191010", Pcs, 24, 78, 500]
    - [Exercise Book Ruled, "48202000", Doz, 240, 520, 40]
    - [Ball Pen Box, "96081019", Box, 90, 240, 40]
    - [LDPE Packing Bags, "39232100", Kg, 125, 190, 100]
    - [Steel Filing Cabinet, "94031090", Nos, 6800, 12500, 5]
    - [Wooden Puzzle Set, "95030010", Set, 140, 420, 36]
automobile:
  kind: goods
  names: [Auto Parts, Motors, Tyres, Automobiles]
  items:
    - [Car Tyre Tubeless R15, "40111010", Nos, 3400, 6200, 16]
    - [Brake Pad Set, "87083000", Set, 640, 1900, 20]
    - [Ball Bearing Sealed, "84821020", Pcs, 85, 460, 80]
    - [Car Battery 35 Ah, "85071000", Nos, 3100, 4900, 10]
    - [Wheel Nut, "73181600", Pcs, 18, 46, 200]
    - [Touch-up Paint 1 L, "32082090", Tin, 390, 780, 12]
pharmacy:
  kind: goods
  names: [Pharma, Medical Agencies, Surgicals, Healthcare]
  items:
    - [Paracetamol Tablets, "30049069", Box, 140, 260, 80]
    - [Amoxicillin Capsules, "30041030", Box, 480, 890, 40]
    - [Crepe Bandage 10 cm, "30059040", Pcs, 70, 150, 100]
    - [Syringe 5 ml, "90183100", Box, 240, 420, 40]
    - [BP Monitor, "90189011", Nos, 1150, 2300, 12]
    - [Surface Cleaner 5 L, "34029099", Can, 380, 690, 12]
textile:
  kind: goods
  names: [Textiles, Fabrics, Garments, Handlooms]
  items:
    - [Cotton Shirting, "52083290", Mtr, 85, 210, 400]
    - [Cotton Poplin Printed, "52085290", Mtr, 62, 140, 400]
    - [Round Neck T-shirt, "61091000", Pcs, 140, 480, 200]
    - [Garment Poly Bags, "39232100", Kg, 130, 180, 40]
    - [Export Carton, "48191010", Pcs, 45, 95, 120]
consulting:
  kind: services
  names: [Consulting, Technologies, Advisors, Software]
  items:
    - [Software Development, "998314", Hrs, 900, 2600, 160]
    - [Application Support, "998313", Hrs, 600, 1400, 120]
    - [Cloud Hosting, "998315", Month, 3500, 24000, 6]
    - [Process Consulting, "998311", Day, 8000, 22000, 10]
    - [Bookkeeping, "998222", Month, 6000, 18000, 6]
    - [Payroll Processing, "998223", Month, 4000, 12000, 6]
    - [Security Testing, "998313", Day, 9000, 20000, 8]
    - [Network Monitoring, "998316", Month, 5000, 16000, 6]
hotel:
  kind: hotel
  names: [Residency, Hotels, Inn, Resorts]
  items:
    - [Deluxe Room, "996311", Night, 2800, 5200, 6]
    - [Executive Room, "996311", Night, 4400, 7400, 5]
    - [Extra Bed, "996311", Night, 600, 1200, 4]
    - [Buffet Dinner, "996331", Pax, 550, 1100, 12]
    - [Standard Room, "996311", Night, 1800, 3200, 6]
    - [Set Lunch, "996331", Pax, 450, 850, 12]
    - [Breakfast, "996331", Pax, 250, 480, 12]
transport:
  kind: reverse_charge
  names: [Roadlines, Transport, Carriers, Logistics]
  note: "Consignment note: {serial}  Vehicle: {vehicle}  Delivered at: {ship.city}\n"
  items:
    - [Full Truck Load 32 ft, "996511", Trip, 18000, 52000, 4]
    - [Part Load Consignment, "996511", MT, 1400, 3600, 18]
    - [Container Haulage, "996511", Trip, 9000, 24000, 5]
    - [Truck Load 19 ft, "996511", Trip, 8000, 21000, 6]
    - [Trailer Haulage, "996511", Trip, 30000, 68000, 3]
    - [Tempo Delivery, "996511", Trip, 1200, 3200, 12]
advocates:
  kind: reverse_charge
  names: [Legal, Law Chambers, Law Offices]
  forms: [partnership, llp]
  items:
    - [Court Appearance, "998212", Day, 12000, 45000, 5]
    - [Drafting of Agreement, "998214", Hrs, 2500, 7000, 20]
    - [Written Opinion, "998212", Nos, 9000, 30000, 3]
    - [Drafting of Pleadings, "998212", Nos, 15000, 40000, 3]
    - [Reply to Legal Notice, "998212", Nos, 6000, 18000, 3]
    - [Title Search, "998214", Nos, 8000, 25000, 4]
    - [Client Conference, "998212", Hrs, 2000, 6000, 10]
