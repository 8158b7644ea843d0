# People, places and goods. A rulebook in rupees is set in `india`, any other in `world`.
india:
  first_names: [Priya, Ankit, Rohan, Sneha, Farhan, Meera, Vikram, Kavya, Arjun, Neha, Imran, Lakshmi, Gurpreet, Divya, Joseph,
    Pooja, Siddharth, Ananya, Karthik, Zoya, Manish, Ritu, Tenzin, Aditi, Harish, Shalini, Nikhil, Fatima, Deepak, Swati]
  last_names: [Sharma, Verma, Iyer, Nair, Khan, Reddy, Patel, Banerjee, Singh, Kulkarni, Menon, Das, Gupta, Joshi, Fernandes,
    Rao, Chopra, Pillai, Mehta, Bose, Shetty, Yadav, Saxena, Naidu]
  cities: [Mumbai, Delhi, Bengaluru, Chennai, Kolkata, Hyderabad, Pune, Ahmedabad, Jaipur, Kochi, Lucknow, Indore]
  alcohol: [Kingfisher pint, Sula Shiraz glass, Old Monk 60 ml, Draught beer, Whisky sour, House red wine, Gin and tonic]
world:
  first_names: [Olivia, Tom, Amara, Lucas, Hannah, Mateo, Chloe, Daniel, Ingrid, Omar, Grace, Felix, Mei, Jack, Sofia, Noah]
  last_names: [Walker, Okafor, Novak, Bennett, Silva, Hughes, Larsen, Chen, Murphy, Haddad, Foster, Rossi, Clarke, Weber]
  cities: [Northbridge, Easton, Port Alder, Westfield, Millbrook]
  alcohol: [Pint of lager, Glass of Rioja, Prosecco, House red wine, Gin and tonic, Single malt]
not_alcohol: [Ginger beer, Virgin mojito, Mocktail of the day, Root beer, Prawn cocktail, Ginger ale, Non-alcoholic beer]
gst_states: {Mumbai: 27, Pune: 27, Nashik: 27, Delhi: 7, Bengaluru: 29, Hubballi: 29, Chennai: 33, Kolkata: 19, Hyderabad: 36,
  Ahmedabad: 24, Rajkot: 24, Jaipur: 8, Kochi: 32, Lucknow: 9, Indore: 23, Raipur: 22, Guntur: 37}
abroad: {Singapore: SGD, Dubai: AED, London: GBP, Frankfurt: EUR, Amsterdam: EUR, Chicago: USD, Sydney: AUD}
# Round figures, for making prices and reference rates that look right. No label depends on their being current.
rupees_per: {INR: 1, USD: 85, EUR: 95, GBP: 110, SGD: 65, AED: 23, AUD: 56, CAD: 62, CHF: 100, NZD: 51, JPY: 0.57, CNY: 12,
  HKD: 11, SEK: 8.5, NOK: 8.2, DKK: 13, PLN: 22, ZAR: 4.7, BRL: 15, MXN: 4.4, KES: 0.66, MYR: 20, SAR: 23, IDR: 0.0052}
quantities: {person: [1, 6], night: [1, 4], day: [1, 4], km: [15, 260], mile: [10, 180]}
