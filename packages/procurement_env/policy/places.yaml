# Each country with its other names and the parts that have their own law. A slash separates names of one place.
United States:
  also: United States of America/USA/U.S.A./US/U.S./United State
  parts: [Alabama, Alaska, Arizona, Arkansas, California/Californian, Colorado, Connecticut, Delaware,
    District of Columbia/Washington D.C./Washington DC, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa,
    Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana,
    Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma,
    Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia,
    Washington, West Virginia, Wisconsin, Wyoming, Puerto Rico]
India:
  also: Indian
  parts: [Delhi, Gujarat, Haryana, Karnataka, Maharashtra, Tamil Nadu, Telangana, West Bengal, Andhra Pradesh, Kerala,
    Rajasthan, Uttar Pradesh]
United Kingdom:
  also: UK/U.K./Great Britain
  parts: [England and Wales/England/English/England & Wales/Wales, Scotland/Scots/Scottish, Northern Ireland]
Canada:
  also: Canadian
  parts: [Alberta, British Columbia, Manitoba, Nova Scotia, Ontario, Quebec/Québec, New Brunswick, Newfoundland,
    Prince Edward Island, Saskatchewan]
Australia:
  also: Australian
  parts: [New South Wales, Queensland, Victoria, Western Australia, South Australia, Tasmania]
United Arab Emirates:
  also: UAE
  parts: [Dubai/DIFC, Abu Dhabi]
Argentina: {also: Argentine}
Austria: {also: Austrian}
Bahamas: {}
Bahrain: {}
Bangladesh: {}
Barbados: {}
Belgium: {also: Belgian}
Bermuda: {}
Brazil: {also: Brazilian}
British Virgin Islands: {}
Bulgaria: {also: Bulgarian}
Cayman Islands: {}
Chile: {also: Chilean}
China: {also: People's Republic of China/PRC/Chinese/P.R.C.}
Colombia: {also: Colombian}
Costa Rica: {}
Croatia: {also: Croatian}
Cyprus: {}
Czech Republic: {also: Czech}
Denmark: {also: Danish}
Egypt: {also: Egyptian}
Estonia: {also: Estonian}
Finland: {also: Finnish}
France: {also: French}
Germany: {also: Federal Republic of Germany/German}
Ghana: {}
Gibraltar: {}
Greece: {also: Greek}
Guernsey: {}
Hong Kong: {also: Hongkong}
Hungary: {also: Hungarian}
Iceland: {also: Icelandic}
Indonesia: {also: Indonesian}
Ireland: {also: Irish}
Isle of Man: {}
Israel: {also: Israeli}
Italy: {also: Italian}
Japan: {also: Japanese}
Jersey: {}
Jordan: {}
Kazakhstan: {}
Kenya: {also: Kenyan}
Kuwait: {}
Latvia: {also: Latvian}
Lebanon: {}
Liechtenstein: {}
Lithuania: {also: Lithuanian}
Luxembourg: {}
Macau: {also: Macao}
Malaysia: {also: Malaysian}
Malta: {also: Maltese}
Marshall Islands: {}
Mauritius: {}
Mexico: {also: Mexican}
Monaco: {}
Morocco: {}
Nepal: {}
Netherlands: {also: Dutch}
New Zealand: {}
Nigeria: {also: Nigerian}
Norway: {also: Norwegian}
Oman: {}
Pakistan: {}
Panama: {}
Papua New Guinea: {}
Peru: {also: Peruvian}
Philippines: {also: Philippine}
Poland: {also: Polish}
Portugal: {also: Portuguese}
Qatar: {}
Republic of Georgia: {also: country of Georgia}
Romania: {also: Romanian}
Russia: {also: Russian}
Saudi Arabia: {}
Serbia: {}
Seychelles: {}
Singapore: {also: Singaporean}
Slovakia: {}
Slovenia: {}
South Africa: {also: South African}
South Korea: {also: Korea/Korean}
Spain: {also: Spanish}
Sri Lanka: {}
Sweden: {also: Swedish}
Switzerland: {also: Swiss}
Taiwan: {also: Taiwanese/R.O.C.}
Tanzania: {}
Thailand: {also: Thai}
Turkey: {also: Türkiye/Turkish}
Uganda: {}
Ukraine: {also: Ukrainian}
Uruguay: {}
Venezuela: {}
Vietnam: {also: Vietnamese}
