# GST state codes. `letters` is the usual two-letter form; `aliases` are other spellings met on invoices.
# `utgst`: a union territory without a legislature, where UTGST stands in for SGST.
# `retired`: no new registration carries the code.
"01": {name: Jammu and Kashmir, letters: JK, aliases: [Jammu Kashmir, J&K]}
"02": {name: Himachal Pradesh, letters: HP}
"03": {name: Punjab, letters: PB}
"04": {name: Chandigarh, letters: CH, utgst: true}
"05": {name: Uttarakhand, letters: UK, other_letters: [UT, UL], aliases: [Uttaranchal, Uttrakhand]}
"06": {name: Haryana, letters: HR}
"07": {name: Delhi, letters: DL, aliases: [New Delhi]}
"08": {name: Rajasthan, letters: RJ}
"09": {name: Uttar Pradesh, letters: UP}
"10": {name: Bihar, letters: BR}
"11": {name: Sikkim, letters: SK}
"12": {name: Arunachal Pradesh, letters: AR}
"13": {name: Nagaland, letters: NL}
"14": {name: Manipur, letters: MN}
"15": {name: Mizoram, letters: MZ}
"16": {name: Tripura, letters: TR}
"17": {name: Meghalaya, letters: ML}
"18": {name: Assam, letters: AS}
"19": {name: West Bengal, letters: WB}
"20": {name: Jharkhand, letters: JH}
"21": {name: Odisha, letters: OD, other_letters: [OR], aliases: [Orissa]}
"22": {name: Chhattisgarh, letters: CG, other_letters: [CT], aliases: [Chattisgarh, Chhatisgarh]}
"23": {name: Madhya Pradesh, letters: MP}
"24": {name: Gujarat, letters: GJ, aliases: [Gujrat]}
"25": {name: Daman and Diu, letters: DD, utgst: true, retired: true}
"26":
  name: Dadra and Nagar Haveli and Daman and Diu
  letters: DN
  utgst: true
  aliases: [Dadra and Nagar Haveli, Daman and Diu]
"27": {name: Maharashtra, letters: MH, aliases: [Maharastra]}
"28": {name: Andhra Pradesh (before division), letters: AP, retired: true}
"29": {name: Karnataka, letters: KA}
"30": {name: Goa, letters: GA}
"31": {name: Lakshadweep, letters: LD, utgst: true}
"32": {name: Kerala, letters: KL}
"33": {name: Tamil Nadu, letters: TN}
"34": {name: Puducherry, letters: PY, aliases: [Pondicherry]}
"35": {name: Andaman and Nicobar Islands, letters: AN, utgst: true, aliases: [Andaman and Nicobar]}
"36": {name: Telangana, letters: TS, other_letters: [TG], aliases: [Telengana]}
"37": {name: Andhra Pradesh, letters: AP}
"38": {name: Ladakh, letters: LA, utgst: true}
"96": {name: Other Countries, letters: "", aliases: [Other Country, Foreign Country, Outside India]}
"97": {name: Other Territory, letters: "", utgst: true}
"99": {name: Centre Jurisdiction, letters: ""}
