# The words that people use for each kind of expense. Plurals and letter case are ignored.
kinds:
  meal: [meal, lunch, lunches, luncheon, dinner, breakfast, brunch, supper, snack, food, restaurant, cafe, coffee, tea, chai,
    thali, biryani, pizza, sandwich, sandwiches, dosa, idli, samosa, burger, buffet, canteen, cafeteria, dhaba, khana, nashta,
    swiggy, zomato, dining, refreshment, catering, takeaway, ate, cake, sweets, juice, tiffin, bistro, eatery, dessert, noodles, paratha,
    business meal, meals and entertainment, beverage, drink, soft drink, mocktail, ice cream, pub, barbeque, barbecue, momo,
    vada pav, starbucks, dominos, mcdonalds, kfc, bakery, salad, lassi, eating out, starter, mojito, curry, paneer, chicken]
  entertainment: [entertainment, entertaining, movie, cinema, concert, theatre, theater, comedy, cricket match, ipl, match ticket,
    show ticket, golf, bowling, karaoke, amusement park, outing, pvr, inox, bookmyshow, nightclub, football match, gaming, cruise]
  cab: [cab, taxi, uber, ola, lyft, meru, blusmart, rideshare, ride share, minicab, airport transfer, airport drop,
    ground transportation, ride, drop home, car hire, chauffeur]
  transit: [auto, rapido, bike taxi, e rickshaw, ferry, shuttle, autorickshaw, auto rickshaw, rickshaw, rikshaw, rick, tuk tuk, uber auto, ola auto, rapido auto, metro,
    metro train, bus, local train, local travel, local transport, local conveyance, public transport, subway, tram, tube]
  flight: [flight, airfare, air fare, air ticket, air travel, airline, plane, flew, fly, flying, indigo, air india, vistara,
    spicejet, akasa, emirates, lufthansa]
  train: [train, rail, railway, irctc, shatabdi, rajdhani, vande bharat, amtrak, eurostar]
  hotel: [hotel, lodging, accommodation, guest house, guesthouse, room night, night stay, room charge, airbnb, oyo,
    serviced apartment]
  travel: [travel, trip, visa, tour, travel package]
  utilities: [wfh, xstream, fibernet, isp, work from home, working from home, home office internet, internet, broadband, wifi, wi fi, electricity,
    power bill, fibre, fiber, jiofiber, utility, bijli]
  phone: [phone bill, mobile bill, mobile plan, postpaid, recharge, telephone, cell phone, mobile phone, roaming, calls]
  supplies: [supplies, stationery, stationary, toner, cartridge, printer, printing, notebook, pen, marker, whiteboard, keyboard,
    mouse, monitor, laptop, charger, cable, headset, webcam, equipment, hardware, chair, desk, hard drive, adapter,
    headphones, earphones, paper, ink, stapler, folder, ssd, usb, router, furniture, visiting card, business card,
    docking station, footrest, projector, tablet, server, battery, office purchase, peripheral, microphone, hdmi, ups]
  software: [software, licence, license, subscription, saas, cloud, aws, azure, github, figma, jira, zoom, hosting,
    domain renewal]
  training: [training, course, certification, exam fee, conference fee, conference pass, conference ticket, registration,
    workshop fee, seminar fee, book, textbook, tuition]
  gift: [gift, hamper, gift card, gift voucher, bouquet, flowers, birthday present, souvenir, gifting, voucher,
    anniversary present, wedding present, farewell present, a present, memento]
  shopping: [shopping, personal, clothes, clothing, shoes, sneakers, shirt, jeans, dress, saree, kurta, jacket, handbag, perfume,
    cosmetics, jewellery, jewelry, sunglasses, wristwatch, smartwatch, a watch, watch, a suit, new suit, blazer,
    groceries, spotify, vacation, holiday package, spa, salon, haircut, massage, gym, toy, myntra,
    netflix subscription, netflix]
  mileage: [mileage, own car, personal car, own vehicle, personal vehicle, drove, kilometre, kilometer]
  per_diem: [per diem, daily allowance, subsistence, day allowance]
  other: [miscellaneous, misc, courier, postage, parking, toll, laundry, fuel, petrol, coworking, co working]
# Words that name a kind only when nothing else does.
vague: [ride, voucher, watch, starter, mojito, beverage, drink, pub, paper, cloud, shuttle, chair, travel, trip, tour, visa, book, registration, subscription, coffee, tea, desk, laptop, calls, training, outing]
# Words that settle the kind wherever they stand, and phrases in which they do not.
decisive: [personal, gift, hamper, shopping]
harmless: [personal card, personal credit card, personal debit card, personal account, personal upi, personal fund,
  personal money, personal phone, personal laptop, personal number, shopping mall, shopping centre, shopping complex, gift city,
  auto debit, auto pay, auto renewal, auto renew, metro city]
units: {meal: person, entertainment: person, hotel: night, mileage: km, per_diem: day}
alcohol: [alcoholic, wine, beer, whisky, whiskey, scotch, bourbon, vodka, rum, gin, brandy, cognac, tequila, champagne, prosecco,
  liquor, liqueur, booze, cocktail, lager, ale, ipa, stout, pint, peg, sangria, mojito, martini, margarita, negroni, daiquiri,
  single malt, old monk, kingfisher, bira, budweiser, heineken, corona, sula, merlot, shiraz, chardonnay, cabernet, sauvignon,
  pinot, rioja, bar tab, bar bill, hard drink, spirits, daru, daaru, sharab, feni, toddy, sake bottle, breezer, johnnie walker,
  jack daniels, long island iced tea, drinks at a pub, drinks at the pub, drinks at a bar, drinks at the bar, pub crawl,
  happy hour drinks, open bar, bar charges, bar drinks, tuborg, carlsberg, smirnoff, bacardi, chivas, glenfiddich, blenders pride]
not_alcohol: [mocktail, ginger beer, root beer, ginger ale, fruit beer, virgin mojito, virgin margarita, virgin cocktail,
  mojito mocktail, non alcoholic, non alcoholic beer, non alcoholic wine, non alcoholic cocktail, alcohol free, alcohol free beer,
  alcohol free wine, zero alcohol beer, prawn cocktail, shrimp cocktail, fruit cocktail, cocktail samosa, rum cake, rum ball,
  rum and raisin, rum raisin, pint of ice cream, virgin pina colada, virgin sangria, beer battered, wine vinegar, wine sauce, vodka sauce, kingfisher soda, kingfisher water]
clients: [client, customer, prospect]
nobody: [team only, only the team, internal, friends, family, spouse, wife, husband, kids, myself, alone]
abroad: [international, abroad, overseas, foreign, visa]
at_home: [domestic, international airport]
cabins:
  - [economy, coach class, eco class]
  - [premium economy, prem economy, economy plus]
  - [business class, biz class, j class, club class, business cabin, business seat, business fare, flew business,
    flying business, upgraded to business, upgrade to business, in business]
  - [first class, 1st class, first cabin]
repeats: [duplicate, already claimed, already submitted, already reimbursed, already paid out, claimed twice, submitted twice,
  second submission, previously claimed, previously submitted, claimed earlier, claimed again, claiming again, claiming it again, repeat claim,
  second claim for the same, already been claimed, already been submitted, already been reimbursed, same claim, submitted again, resubmitted,
  resubmitting, resubmission, re submitted, re submitting]
not_repeats: [duplicate receipt, duplicate bill, duplicate invoice, duplicate copy, duplicate key, rejected, returned, sent back]
places:
  INR: [india, mumbai, bombay, delhi, bengaluru, bangalore, chennai, kolkata, hyderabad, pune, ahmedabad, jaipur, kochi, goa]
  USD: [usa, the us, us trip, us travel, us visit, us onsite, us office, us visa, sfo, jfk, california, texas, dallas, san jose,
    washington, united states, america, new york, nyc, san francisco, seattle, chicago, boston, austin, los angeles, las vegas]
  GBP: [uk, heathrow, lhr, united kingdom, england, london, manchester, edinburgh]
  EUR: [europe, germany, france, spain, italy, netherlands, berlin, frankfurt, munich, paris, amsterdam, dublin, madrid,
    barcelona, lisbon, milan, rome]
  SGD: [singapore]
  AED: [uae, dxb, dubai, abu dhabi]
  AUD: [australia, sydney, melbourne]
  CAD: [canada, toronto, vancouver]
  JPY: [japan, tokyo]
  elsewhere: [bangkok, thailand, hong kong, china, shanghai, seoul, zurich, geneva, doha, riyadh, kuala lumpur, malaysia, jakarta,
    colombo, kathmandu, dhaka, nairobi, vietnam, argentina, austria, bahrain, bali, bangladesh, beijing, belgium, bhutan, brazil,
    brussels, cairo, chile, copenhagen, denmark, egypt, finland, greece, hanoi, helsinki, indonesia, ireland, israel, istanbul,
    johannesburg, kenya, korea, kuwait, maldives, manila, mauritius, mexico, moscow, muscat, nepal, new zealand, nigeria, norway,
    oman, osaka, oslo, philippines, poland, portugal, prague, qatar, russia, sao paulo, saudi, shenzhen, south africa, sri lanka,
    stockholm, sweden, switzerland, taipei, taiwan, tel aviv, vienna, warsaw]
# What a request may call a document. `approval` and `receipt` name no one document; the rulebook's own words do.
documents:
  receipt: [receipt, reciept, recipt, bill, invoice, proof of payment, proof of purchase, payment proof, cash memo, folio,
    e ticket, raseed]
  tax_invoice: [gst, gstin, vat, tax invoice, tax receipt, tax bill, hsn, cgst]
  approval: [approval, aproval, approve, approved, approving, sign off, signoff, signed off, authorisation, authorization,
    authorised, authorized, permission, consent, note, sanction, go ahead]
  history: [history, claimed before, claimed earlier, claimed previously, previously claimed, already claimed, claim record,
    other claim]
  # Any of the first before any of the second is the history too.
  earlier: [earlier, previous, past, prior, recent, old, older, last]
  claims: [claim, expense, report, reimbursement, submission, payout]
# Search words for each kind of check, beyond the words of the rule itself.
checks:
  require: [document, documentation, required, requirement, proof, evidence, threshold, missing]
  ban: [banned, prohibited, forbidden, allowed, reimbursable, excluded]
  limit: [maximum, max, cap, ceiling, allowance, entitlement, rate]
  cap: [maximum, max, cap, limit, ceiling, allowance, monthly, annual, yearly]
  cabin: [cabin, economy, business, first, premium, upgrade, entitlement]
  deadline: [deadline, late, old, submission, delay, stale]
  tip: [gratuity, service, charge]
  split: [splitting, divided, threshold, fraud]
  duplicate: [duplicate, twice, repeated, double, resubmitted, already, fraud]
  escalate: [escalation, escalate, senior, seniority, executive, level, grade, review]
  total: [inflated, overclaim, mismatch, exceeds, fraud]
  arithmetic: [altered, forged, fake, tampered, sum, fraud]
  description: [mismatch, discrepancy, "false", wrong, fraud]
  exchange_rate: [forex, fx, foreign, conversion]
  head_count: [attendee, headcount, guest, padded, fraud]
