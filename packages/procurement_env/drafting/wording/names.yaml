suppliers: [Northgate, Veritane, Bluecrest, Halcyon, Kestrel, Sundaram, Orbis, Tessellate, Marlowe, Ashgrove, Nivara,
  Quillon,
  Lumenar, Corvid, Trivandi, Ironbark, Altamira, Zephyrine, Pinnock, Ravelin]
supplier_trades: [Systems, Technologies, Solutions, Digital, Consulting, Infotech, Networks, Labs]
buyers: [Meridian, Calloway, Harrowgate, Brightwell, Stanmore, Aravalli, Penrose, Oakhaven, Larkspur, Thornbury, Vantor,
  Dunmore,
  Kaveri, Westmark, Redfern, Solvane, Granville, Everly, Tolland, Ashworth]
buyer_trades: [Foods, Retail, Health, Logistics, Industries, Motors, Energy, Holdings]
# Where a party may be from: its legal form, description and towns, and its currency if contracts are priced in it.
# None of these is the governing law.
homes:
  - {form: Inc., kind: a Delaware corporation, currency: USD, streets: american,
     towns: ["Portland, Oregon", "Denver, Colorado", "Raleigh, North Carolina", "San Jose, California"]}
  - {form: Inc., kind: an Indiana corporation, currency: USD, streets: american,
     towns: ["Indianapolis, Indiana", "Fort Wayne, Indiana"]}
  - {form: LLC, kind: a Texas limited liability company, currency: USD, streets: american,
     towns: ["Austin, Texas", "Plano, Texas", "Houston, Texas"]}
  - {form: Corporation, kind: a New York corporation, currency: USD, streets: american,
     towns: ["Albany, New York", "Rochester, New York", "White Plains, New York"]}
  - {form: Private Limited, kind: a company incorporated in India, currency: INR, streets: indian,
     towns: [Bengaluru, Chennai, Hyderabad, Kochi]}
  - {form: Private Limited, kind: a company incorporated in India, currency: INR, streets: indian,
     towns: [Pune, Gurugram, Ahmedabad, Noida]}
  - {form: Limited, kind: a company registered in England and Wales, currency: USD, streets: british,
     towns: [Leeds, Bristol, Reading, Cardiff]}
  - {form: Pte. Ltd., kind: a company incorporated in Singapore, currency: USD, streets: british, towns: [Singapore]}
  - {form: GmbH, kind: a company organised in Germany, currency: EUR, streets: german,
     towns: [Cologne, Hamburg, Stuttgart, Leipzig]}
  - {form: Ltd., kind: a British Columbia company, currency: USD, streets: american, towns: [Vancouver, Burnaby]}
streets:
  american: ["{} Alder Street", "{} Pecan Avenue", "{} Commerce Drive", "{} Lakeview Boulevard", "{} Foundry Road",
    "{} Summit Parkway"]
  indian: ["{} Residency Cross Road", "Plot {}, Industrial Area", "{} Station Road", "Unit {}, Lakeside Tech Park",
    "{} Ring Road"]
  british: ["{} Tanner Row", "{} Albion Street", "{} Quayside Crescent", "{} Victoria Road", "{} Exchange Place"]
  german: ["Lindenallee {}", "Hafenstrasse {}", "Am Stadtpark {}", "Industriering {}"]
# What the contract calls the supplier and the buyer; `short` is the first word of the name.
plain_roles: [[Supplier, Buyer], [Supplier, Customer], [Vendor, Client], [Vendor, Customer], [Provider, Client]]
other_roles: [[short, short], [short, Customer], [Company, Customer], [Contractor, Company], [Supplier, short], [short,
  Company],
  [Service Provider, Client], [Company, short]]
given_names: [Anita, Daniel, Mei Lin, Thomas, Priya, Carlos, Hannah, Rohan, Sofia, James, Farah, Peter, Grace, Vikram,
  Elena, Marcus, Leila, Owen, Kavya, Stefan, Naomi, Arjun, Claire, David]
family_names: [Raghavan, Okafor, Tan, Becker, Nair, Mendes, Whitlock, Mehta, Lindqvist, Adeyemi, Siddiqui, Novak, Iyer,
  Brennan, Castillo, Fischer, Goh, Hartley, Kapoor, Lawson, Moreau, Pereira, Sato, Walsh]
titles: [Chief Operating Officer, Vice President, Director, General Manager, Authorised Signatory]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
cities: [New York, London, Singapore, Mumbai, New Delhi, Chicago, Geneva, San Francisco, Toronto, Bengaluru, Paris]
trades:
  - {service: warehouse management, work: "a stock-tracking application, its interfaces and user guides", goods: 240
    handheld barcode scanners,
    objective: "bring receiving, picking and stock counts under one system",
    specialists: warehouse analysts, out_of_scope: "racking, cabling or the physical counting of stock"}
  - {service: payroll technology, work: "a payroll reporting module, test scripts and documentation", goods: 60
    time-recording terminals,
    objective: "run weekly and monthly pay from one calendar and one set of pay codes",
    specialists: payroll specialists, out_of_scope: "tax advice, pension administration or corrections to past pay
      runs"}
  - {service: customer support technology, work: "a case-routing application and its training materials", goods: 400
    contact-centre headsets,
    objective: "route calls, email and chat through one queue",
    specialists: contact-centre engineers, out_of_scope: "telephone lines, the hiring of agents or the writing of call
      scripts"}
  - {service: fleet telematics, work: "a route-planning tool, dashboards and technical manuals", goods: 850 vehicle
    tracking units,
    objective: "track vehicles and plan their daily routes from one control room",
    specialists: field technicians, out_of_scope: "vehicle repairs, fuel cards or mobile data contracts"}
  - {service: data analytics, work: "forecasting models, data pipelines and related reports", goods: 18 rack-mounted
    storage arrays,
    objective: "replace spreadsheet forecasts with one monthly forecasting cycle",
    specialists: data engineers, out_of_scope: "the purchase of market data or the cleansing of figures that are wrong
      at source"}
  - {service: network operations, work: "network designs, automation scripts and runbooks", goods: 120 managed network
    switches,
    objective: "monitor and configure the network from one operations centre",
    specialists: network engineers, out_of_scope: "cabling, carrier circuits or building work"}
  - {service: e-commerce, work: "a storefront, a mobile application and design files", goods: 310 point-of-sale
    terminals,
    objective: "sell online from the same catalogue and stock as the shops",
    specialists: web developers, out_of_scope: "photography, advertising or the fulfilment of orders"}
  - {service: plant maintenance, work: "a maintenance scheduling system and engineering drawings", goods: 520 vibration
    sensors,
    objective: "move from repair on breakdown to planned, condition-based maintenance",
    specialists: reliability engineers, out_of_scope: "spare parts, overhauls or civil works"}
records:
  - the names, contact details and employee numbers of $B's staff
  - the names, addresses and order histories of $B's customers
  - the names, email addresses and login records of $B's users
interest: [1.5% per month, 1-1/2% per month, one percent (1%) per month, 12% per annum, eighteen percent (18%) a year,
  0.75% per month]
discount: [1%, 2%, one and a half percent]
# A place, and ways to name its law.
laws:
  Delaware: [the laws of the State of Delaware, Delaware law]
  New York: [the laws of the State of New York, New York law]
  California: [the laws of the State of California, California law]
  Texas: [the laws of the State of Texas]
  Indiana: [the laws of the State of Indiana, Indiana law]
  Georgia: ["the laws of the State of Georgia, United States"]
  New Mexico: [the laws of the State of New Mexico, New Mexico law]
  Massachusetts: [the laws of the Commonwealth of Massachusetts]
  District of Columbia: [the laws of the District of Columbia]
  India: [the laws of India, Indian law, the laws of the Republic of India]
  England and Wales: [the laws of England and Wales, English law]
  Singapore: [the laws of Singapore, the laws of the Republic of Singapore, Singapore law]
  Switzerland: [the laws of Switzerland, Swiss law]
  China: [the laws of the People's Republic of China, PRC law]
  Germany: [the laws of the Federal Republic of Germany, German law]
  British Columbia: [the laws of the Province of British Columbia]
  Ontario: [the laws of the Province of Ontario and the federal laws of Canada applicable there]
  Mexico: [the laws of Mexico]
  New South Wales: ["the laws of New South Wales, Australia"]
  Ireland: [the laws of Ireland, Irish law]
  Netherlands: [the laws of the Netherlands, Dutch law]
  Japan: [the laws of Japan]
  Hong Kong: [the laws of Hong Kong]
