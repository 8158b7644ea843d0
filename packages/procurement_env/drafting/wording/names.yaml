suppliers: [Northgate, Veritane, Bluecrest, Halcyon, Kestrel, Sundaram, Orbis, Tessellate, Marlowe, Ashgrove, Nivara,
  Quillon,
  Lumenar, Corvid, Trivandi, Ironbark, Altamira, Zephyrine, Pinnock, Ravelin]
supplier_trades: [Systems, Technologies, Solutions, Digital, Consulting, Infotech, Networks, Labs]
buyers: [Meridian, Calloway, Harrowgate, Brightwell, Stanmore, Aravalli, Penrose, Oakhaven, Larkspur, Thornbury, Vantor,
  Dunmore,
  Kaveri, Westmark, Redfern, Solvane, Granville, Everly, Tolland, Ashworth]
buyer_trades: [Foods, Retail, Health, Logistics, Industries, Motors, Energy, Holdings]
# Legal form, description and office. None of these is the governing law.
homes:
  - [Inc., a Delaware corporation, "410 Alder Street, Portland, Oregon"]
  - [Inc., an Indiana corporation, "88 Canal Walk, Indianapolis, Indiana"]
  - [LLC, a Texas limited liability company, "2200 Pecan Avenue, Austin, Texas"]
  - [Corporation, a New York corporation, "75 Hudson Terrace, Albany, New York"]
  - [Private Limited, a company incorporated in India, "14 Residency Cross Road, Bengaluru"]
  - [Private Limited, a company incorporated in India, "Plot 27, Baner Road, Pune"]
  - [Limited, a company registered in England and Wales, "9 Tanner Row, Leeds"]
  - [Pte. Ltd., a company incorporated in Singapore, "31 Keppel Crescent, Singapore"]
  - [GmbH, a company organised in Germany, "Lindenallee 52, Cologne"]
  - [Ltd., a British Columbia company, "600 Harbour Way, Vancouver"]
# What the contract calls the supplier and the buyer; `short` is the first word of the name.
plain_roles: [[Supplier, Buyer], [Supplier, Customer], [Vendor, Client], [Vendor, Customer], [Provider, Client]]
other_roles: [[short, short], [short, Customer], [Company, Customer], [Contractor, Company], [Supplier, short], [short,
  Company],
  [Service Provider, Client], [Company, short]]
signatories: [Anita Raghavan, Daniel Okafor, Mei Lin Tan, Thomas Becker, Priya Nair, Carlos Mendes, Hannah Whitlock,
  Rohan Mehta,
  Sofia Lindqvist, James Adeyemi, Farah Siddiqui, Peter Novak]
titles: [Chief Operating Officer, Vice President, Director, General Manager, Authorised Signatory]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
cities: [New York, London, Singapore, Mumbai, New Delhi, Chicago, Geneva, San Francisco, Toronto, Bengaluru, Paris]
trades:
  - {service: warehouse management, work: "a stock-tracking application, its interfaces and user guides", goods: 240
    handheld barcode scanners}
  - {service: payroll technology, work: "a payroll reporting module, test scripts and documentation", goods: 60
    time-recording terminals}
  - {service: customer support technology, work: "a case-routing application and its training materials", goods: 400
    contact-centre headsets}
  - {service: fleet telematics, work: "a route-planning tool, dashboards and technical manuals", goods: 850 vehicle
    tracking units}
  - {service: data analytics, work: "forecasting models, data pipelines and related reports", goods: 18 rack-mounted
    storage arrays}
  - {service: network operations, work: "network designs, automation scripts and runbooks", goods: 120 managed network
    switches}
  - {service: e-commerce, work: "a storefront, a mobile application and design files", goods: 310 point-of-sale
    terminals}
  - {service: plant maintenance, work: "a maintenance scheduling system and engineering drawings", goods: 520 vibration
    sensors}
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
