# What invented businesses are made of. Cities carry the first four digits of a PIN code.
states:
  "27": {weight: 14, cities: {Mumbai: 4000, Pune: 4110, Nashik: 4220, Nagpur: 4400, Thane: 4006}}
  "29": {weight: 10, cities: {Bengaluru: 5600, Mysuru: 5700, Hubballi: 5800, Mangaluru: 5750}}
  "24": {weight: 10, cities: {Ahmedabad: 3800, Surat: 3950, Vadodara: 3900, Rajkot: 3600}}
  "33": {weight: 9, cities: {Chennai: 6000, Coimbatore: 6410, Madurai: 6250, Salem: 6360}}
  "07": {weight: 8, cities: {New Delhi: 1100}}
  "09": {weight: 7, cities: {Noida: 2013, Kanpur: 2080, Lucknow: 2260, Agra: 2820}}
  "06": {weight: 5, cities: {Gurugram: 1220, Faridabad: 1210, Panipat: 1321}}
  "19": {weight: 5, cities: {Kolkata: 7000, Howrah: 7111, Siliguri: 7340}}
  "36": {weight: 5, cities: {Hyderabad: 5000, Warangal: 5060}}
  "08": {weight: 4, cities: {Jaipur: 3020, Jodhpur: 3420, Udaipur: 3130}}
  "32": {weight: 3, cities: {Kochi: 6820, Kozhikode: 6730, Thrissur: 6800}}
  "23": {weight: 3, cities: {Indore: 4520, Bhopal: 4620}}
  "37": {weight: 3, cities: {Visakhapatnam: 5300, Vijayawada: 5200}}
  "03": {weight: 3, cities: {Ludhiana: 1410, Amritsar: 1430}}
  "21": {weight: 2, cities: {Bhubaneswar: 7510, Cuttack: 7530}}
  "10": {weight: 2, cities: {Patna: 8000}}
  "18": {weight: 1, cities: {Guwahati: 7810}}
  "20": {weight: 1, cities: {Ranchi: 8340, Jamshedpur: 8310}}
  "22": {weight: 1, cities: {Raipur: 4920}}
  "05": {weight: 1, cities: {Dehradun: 2480, Haridwar: 2494}}
  "30": {weight: 1, cities: {Panaji: 4030, Margao: 4036}}
  "02": {weight: 1, cities: {Solan: 1732}}
  "34": {weight: 1, cities: {Puducherry: 6050}}
  "01": {weight: 1, cities: {Jammu: 1800, Srinagar: 1900}}
  "04": {weight: 2, cities: {Chandigarh: 1600}}
  "26": {weight: 1, cities: {Silvassa: 3962}}
names: [
  Aarav, Agarwal, Akshar, Ambica, Anand, Annapurna, Apex, Arihant, Ashoka, Balaji, Bansal, Bhavani, Bluepeak, Chetak,
  Chopra, Coromandel Bay, Deccan, Desai, Dhanlaxmi, Ekdant, Everbright, Falcon, Ganesh, Gokul, Greenleaf, Gupta,
  Harsha, Himgiri, Indus Valley, Iyer, Jagdamba, Janaki, Kamdhenu, Kapoor, Kaveri, Konark, Krishna, Lakshmi, Lotus,
  Mahalaxmi, Malabar Coast, Mehta, Meridian, Nakoda, Nandi, Narmada, Navkar, Nilgiri, Omkar, Orchid, Padmavati, Patel,
  Pinnacle, Prakash, Rajdhani, Rathi, Reddy, Sagar, Sahyadri, Sai Kripa, Sanghvi, Sharda, Shree Ram, Silverline,
  Sunrise, Suvidha, Swastik, Tirupati, Trident Star, Trishul, Udaya, Unnati, Vardhman, Veena, Vinayak, Yamuna, Zenith]
trades: [
  Traders, Enterprises, Industries, Agencies, Distributors, Engineering, Marketing, Associates, Ventures, Commercial,
  Solutions, Exim, Sales, Overseas, Projects, Supplies]
# The fourth letter of a PAN says what its holder is: a company, a firm or a person.
forms:
  private: {ending: " Pvt Ltd", holder: C, weight: 4}
  private_in_full: {ending: " Private Limited", holder: C, weight: 3}
  public: {ending: " Limited", holder: C, weight: 1}
  llp: {ending: " LLP", holder: F, weight: 1}
  partnership: {ending: "", holder: F, weight: 1}
  proprietor: {ending: "", holder: P, weight: 3}
doors: ["Plot ", "No. ", "Unit ", "B-", "D-", ""]
streets: [
  MG Road, Station Road, Industrial Area Phase II, Ring Road, Gandhi Nagar, Nehru Market, Old Mill Compound,
  Transport Nagar, Bypass Road, Market Yard, Civil Lines, Industrial Estate, Tilak Marg, Subhash Chowk, Temple Street,
  Lake View Complex, Airport Road, Patel Nagar, Canal Road, Trade Centre]
