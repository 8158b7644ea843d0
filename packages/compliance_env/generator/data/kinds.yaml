# For each kind of expense: a typical price in rupees (for one unit, where it has units), the GST rate and code,
# `portion`, the most that one thing in a basket costs,
# what people call it, why they spend it, and what its bills list. The last purpose of each is held out for test.
meal:
  typical: [120, 1500]
  portion: 380
  tax: [5, "996331"]
  subjects: ["{meal}", "working {meal}", "{meal} bill", food bill, restaurant bill]
  purposes: [during the release weekend, after the quarterly review, between two site visits, while closing month-end,
    on the day of the data centre move, after the hiring drive, during the stock count, following the budget workshop]
  india:
    merchants: [Annapoorna Bhavan, Copper Handi, Coastal Curry House, The Tiffin Room, Dilli Darbar, Wok and Ladle, Cafe Monsoon,
      Malabar Table, Punjab Junction, Udupi Grand]
    items: [Veg thali, Paneer tikka, Dal makhani, Butter naan, Chicken biryani, Masala dosa, Hakka noodles, Fish curry meals,
      Gulab jamun, Filter coffee, Sweet lassi, Jeera rice]
  world:
    merchants: [The Copper Kettle, Olive and Thyme, Harbour Grill, Noodle Yard, Bramble Kitchen, Trattoria Nonna, Corner Deli]
    items: [Soup of the day, Roast chicken, Mushroom risotto, Caesar salad, Fish and chips, Flat white, Sparkling water,
      Lemon tart]
entertainment:
  typical: [250, 1800]
  tax: [18, "999692"]
  subjects: [entertainment, outing]
  sold_at:
    Strike Zone Arena: [bowling, bowling session]
    Riverside Lanes: [bowling, bowling session]
    Rangmanch Events: [theatre tickets, comedy show tickets]
    Lantern Playhouse: [theatre tickets, comedy show tickets]
    Greenfield Club: [round of golf, cricket match tickets]
    Fairway Club: [round of golf]
    Encore Live: [concert passes, comedy show tickets]
  purposes: [after the product demo, to mark the go-live, on the last day of the visit, after the annual review,
    once the pilot had wrapped up]
  india:
    merchants: [Strike Zone Arena, Rangmanch Events, Greenfield Club, Encore Live]
    items: [Entry passes, Booking fee]
  world:
    merchants: [Lantern Playhouse, Riverside Lanes, Fairway Club, Encore Live]
    items: [Admission, Booking fee]
cab:
  typical: [180, 2400]
  tax: [5, "996601"]
  subjects: [cab, cab ride, taxi, taxi fare]
  purposes: [home after the server migration, to the airport with the demo kit, to the branch because of heavy rain,
    to the plant for the vendor audit, back from the town hall, to the warehouse as no shuttle was running]
  india: {merchants: [Zippy Cabs, Savari Rides, CityHop Taxi, Sarathi Cabs], items: [Ride fare, Toll, Waiting charge]}
  world: {merchants: [Metro Cars, Swift Cabs, Crown Taxis], items: [Ride fare, Toll, Waiting charge]}
transit:
  typical: [40, 900]
  tax: [5, "996411"]
  subjects: [metro fare, bus fare]
  sold_at:
    Prepaid Auto Stand: [auto fare, auto rickshaw both ways]
    Savari Rides: [auto fare, auto rickshaw both ways]
    City Transit Counter: [metro fare, metro card top-up]
  purposes: [to drop documents at the bank, to reach the training centre, for the campus drive, to the registrar's office,
    to collect the signed agreement]
  india: {merchants: [Prepaid Auto Stand, City Transit Counter, Savari Rides], items: [Fare, Booking fee]}
  world: {merchants: [City Transit], items: [Fare, Booking fee]}
flight:
  typical: [3500, 42000]
  tax: [5, "996425"]
  subjects: [flight, return flight, air ticket, airfare]
  purposes: [for the sales kickoff, for the plant inspection, to run the onboarding week, for the trade fair,
    for the architecture review, to speak at the user summit]
  india: {merchants: [Garuda Airways, Monsoon Air, Udaan Travels], items: [Base fare, Airport fees, Seat selection]}
  world: {merchants: [Northern Air, Kestrel Airways, Meridian Travel], items: [Base fare, Airport fees, Seat selection]}
train:
  typical: [400, 4200]
  tax: [5, "996421"]
  subjects: [train ticket, return train fare, rail ticket]
  purposes: [for the branch audit, for the supplier visit, to attend the regional meet, for the depot handover]
  india: {merchants: [RailEasy Bookings, Yatri Ticket Desk], items: [Ticket fare, Reservation charge]}
  world: {merchants: [Crosscounty Rail, Trackside Tickets], items: [Ticket fare, Booking fee]}
hotel:
  typical: [1600, 9000]
  tax: [5, "996311"]
  subjects: [hotel stay, hotel room, accommodation]
  purposes: [for the rollout, during the trade fair, for the warehouse audit, for the leadership offsite,
    while commissioning the new line]
  india:
    merchants: [Hotel Lakeview Residency, The Banyan Inn, Sapphire Suites, Hotel Rajmahal, Neem Tree Stays]
    items: [Room charges, Breakfast, Laundry]
  world: {merchants: [The Station Hotel, Harbourview Inn, Linden House, Parkside Suites], items: [Room charges, Breakfast, Laundry]}
travel:
  typical: [6000, 60000]
  tax: [5, "998555"]
  subjects: [travel package, travel booked through the agent]
  purposes: [for the partner summit, for the factory acceptance test, for the industry expo, for the regional launch]
  india: {merchants: [Udaan Travels, Safar Corporate Desk], items: [Package fare, Transfers, Agency fee]}
  world: {merchants: [Meridian Travel, Compass Corporate], items: [Package fare, Transfers, Agency fee]}
utilities:
  typical: [300, 1400]
  tax: [18, "998422"]
  subjects: [home broadband, WFH internet, home wifi bill]
  sold_at: {Nagar Power Supply: [home electricity bill, WFH electricity], County Power: [home electricity bill]}
  purposes: [for this month, as I am on the remote roster, for on-call support, under the hybrid plan]
  india: {merchants: [Tarang Broadband, FibreLink Networks, Nagar Power Supply], items: [Monthly charges, Fixed charges]}
  world: {merchants: [Brightline Broadband, County Power], items: [Monthly charges, Fixed charges]}
phone:
  typical: [250, 1300]
  tax: [18, "998413"]
  subjects: [mobile bill, postpaid bill, phone bill]
  purposes: [for this month, for field calls, for the support line, with the data add-on]
  india: {merchants: [Sampark Mobile, Vaani Telecom], items: [Plan rental, Data pack]}
  world: {merchants: [Beacon Mobile, Orbit Telecom], items: [Plan rental, Data pack]}
supplies:
  typical: [200, 12000]
  portion: 900
  tax: [18, "8473"]
  subjects: [office supplies, stationery, supplies order]
  purposes: [for the new joiners, for the war room, as stores had run out, for the design sprint]
  india: {merchants: [Navkar Stationers, Office Bazaar, Shree Ganesh Traders], items: [Toner cartridge, A4 paper, Markers, USB hub]}
  world: {merchants: [Paperclip Supplies, Deskworks], items: [Toner cartridge, A4 paper, Markers, USB hub]}
software:
  typical: [400, 16000]
  tax: [18, "997331"]
  subjects: [software licence, software subscription, SaaS renewal]
  purposes: [for load testing, for the reporting dashboard, for the design team, to keep the build running]
  india: {merchants: [Nimbus Softworks, Chitra Cloud, DevKit Labs], items: [Licence fee, Support plan]}
  world: {merchants: [Nimbus Softworks, Pixel Forge, DevKit Labs], items: [Licence fee, Support plan]}
training:
  typical: [600, 18000]
  tax: [18, "999293"]
  subjects: [course fee, certification exam fee, online course]
  purposes: [from my development plan, on data analysis, on negotiation, on accessibility]
  india: {merchants: [Vidya Academy, SkillBridge], items: [Course fee, Study material]}
  world: {merchants: [Open Door Learning, SkillBridge], items: [Course fee, Study material]}
gift:
  typical: [400, 7000]
  portion: 1100
  tax: [18, "2106"]
  subjects: [gift hamper, festive gift box, farewell gift]
  purposes: [for a colleague, for the vendor's team, for the festival, for a retiring teammate]
  india: {merchants: [Uphaar Gifts, Mithai Mahal], items: [Dry fruit box, Gift wrap, Brass lamp]}
  world: {merchants: [Ribbon and Box, The Hamper Company], items: [Chocolate box, Gift wrap, Scented candle]}
shopping:
  typical: [500, 9000]
  tax: [18, "6205"]
  subjects: [new shirts, clothes, a jacket and belt]
  purposes: [ahead of the presentation, picked up on the way, for the offsite, in the weekend sale]
  india: {merchants: [Trendz Lifestyle, Urban Vastra], items: [Apparel, Accessories]}
  world: {merchants: [High Street Outfitters, Marlow and Sons], items: [Apparel, Accessories]}
mileage:
  typical: [7, 14]
  subjects: [mileage, own car mileage]
  purposes: [for dealer visits, for the service round, to the depot and back, for the site survey]
per_diem:
  typical: [400, 1200]
  subjects: [daily allowance, per diem]
  purposes: [for the field tour, for the installation job, for the market survey, for the service camp]
other:
  typical: [150, 7000]
  tax: [18, "998599"]
  subjects: [courier charges, misc charges]
  purposes: [for the tender, for the branch opening, needed at short notice, for the ongoing project]
  india: {merchants: [Sri Balaji Enterprises, Metro Business Services], items: [Service charges, Handling]}
  world: {merchants: [Acorn Services, Central Trading], items: [Service charges, Handling]}
