# Each country with its other names and the parts that have their own law. A slash separates names of one place.
United States:
  also: United States of America/USA/U.S.A./US/U.S./United State
  parts: [Alabama, Alaska, Arizona, Arkansas, California/Californian/Calif., Colorado, Connecticut, Delaware,
    District of Columbia/Washington D.C./Washington DC, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa,
    Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana,
    Nebraska, Nevada, New Hampshire, New Jersey/N.J./NJ, New Mexico, New York/N.Y./NY, North Carolina, North Dakota, Ohio, Oklahoma,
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
Albania: {}
Algeria: {}
Angola: {}
Anguilla: {}
Antigua: {}
Argentina: {also: Argentine}
Armenia: {}
Austria: {also: Austrian}
Azerbaijan: {}
Bahamas: {}
Bahrain: {}
Bangladesh: {}
Barbados: {}
Belarus: {}
Belgium: {also: Belgian}
Belize: {}
Bermuda: {}
Bolivia: {}
Botswana: {}
Brazil: {also: Brazilian}
British Virgin Islands: {}
Brunei: {}
Bulgaria: {also: Bulgarian}
Cambodia: {}
Cameroon: {}
Cayman Islands: {}
Chile: {also: Chilean}
China: {also: People's Republic of China/PRC/Chinese/P.R.C.}
Colombia: {also: Colombian}
Costa Rica: {}
Croatia: {also: Croatian}
Cuba: {}
Curaçao: {}
Cyprus: {}
Czech Republic: {also: Czech}
Denmark: {also: Danish}
Dominican Republic: {}
Ecuador: {}
Egypt: {also: Egyptian}
El Salvador: {}
Estonia: {also: Estonian}
Ethiopia: {}
Fiji: {}
Finland: {also: Finnish}
France: {also: French}
Germany: {also: Federal Republic of Germany/German}
Ghana: {}
Gibraltar: {}
Greece: {also: Greek}
Guatemala: {}
Guernsey: {}
Guyana: {}
Honduras: {}
Hong Kong: {also: Hongkong}
Hungary: {also: Hungarian}
Iceland: {also: Icelandic}
Indonesia: {also: Indonesian}
Iran: {}
Iraq: {}
Ireland: {also: Irish}
Isle of Man: {}
Israel: {also: Israeli}
Italy: {also: Italian}
Jamaica: {}
Japan: {also: Japanese}
Jersey: {}
Jordan: {}
Kazakhstan: {}
Kenya: {also: Kenyan}
Kuwait: {}
Kyrgyzstan: {}
Laos: {}
Latvia: {also: Latvian}
Lebanon: {}
Liberia: {}
Libya: {}
Liechtenstein: {}
Lithuania: {also: Lithuanian}
Luxembourg: {}
Macau: {also: Macao}
Malaysia: {also: Malaysian}
Maldives: {}
Malta: {also: Maltese}
Marshall Islands: {}
Mauritius: {}
Mexico: {also: Mexican/United Mexican States}
Moldova: {}
Monaco: {}
Mongolia: {}
Montenegro: {}
Morocco: {}
Mozambique: {}
Myanmar: {}
Namibia: {}
Nepal: {}
Netherlands: {also: Dutch/Holland}
New Zealand: {}
Nicaragua: {}
Nigeria: {also: Nigerian}
Norway: {also: Norwegian}
Oman: {}
Pakistan: {}
Panama: {}
Papua New Guinea: {}
Paraguay: {}
Peru: {also: Peruvian}
Philippines: {also: Philippine}
Poland: {also: Polish}
Portugal: {also: Portuguese}
Qatar: {}
Republic of Georgia: {also: country of Georgia}
Romania: {also: Romanian}
Russia: {also: Russian/Russian Federation}
Rwanda: {}
Samoa: {}
Saudi Arabia: {}
Senegal: {}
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
Switzerland: {also: Swiss/Swiss Confederation}
Taiwan: {also: Taiwanese/R.O.C.}
Tanzania: {}
Thailand: {also: Thai}
Trinidad and Tobago: {}
Tunisia: {}
Turkey: {also: Türkiye/Turkish}
Uganda: {}
Ukraine: {also: Ukrainian}
Uruguay: {}
Uzbekistan: {}
Vanuatu: {}
Venezuela: {}
Vietnam: {also: Vietnamese/Viet Nam}
Zambia: {}
Zimbabwe: {}
