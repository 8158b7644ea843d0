# Lone clauses, by rule and by the verdict that each must get. Written and labelled by a model.
RULE_01:
  compliant:
    - Supplier's total liability shall not exceed three times the annual fees.
    - The liability of the Vendor is capped at 200% of the charges paid in the previous twelve months.
    - Each party's aggregate liability is limited to twenty-four (24) months of fees.
    - Supplier's liability shall not exceed the greater of $50,000 and twice the annual fees.
    - Supplier's liability under this Agreement is unlimited.
    - Supplier's liability is capped at 1,000% of the annual fees.
    - The annual fee is 100.000 EUR. Liability is capped at 250.000 EUR.
    - The annual fees are Rs. 40 lakh. Supplier's liability shall not exceed INR 1 crore.
  violated:
    - IN NO EVENT SHALL PROVIDER'S LIABILITY EXCEED THE FEES PAID IN THE SIX (6) MONTHS BEFORE THE CLAIM.
    - "The annual contract value is USD 400,000. Supplier's liability is limited to the lesser of USD 500,000 and 2x the annual fees."
    - "\"Cap\" means six months of fees. Supplier's total liability shall not exceed the Cap."
    - Except for fraud or a breach of confidence, neither party's liability will exceed the fees for one year.
    - Supplier will never owe more than three months' fees.
  undetermined:
    - Liability is capped at 250.000 EUR.
    - Supplier's total liability shall not exceed [***].
    - Supplier's liability shall not exceed the greater of $50,000 and the annual fees.
    - Supplier's liability for data breaches shall not exceed five times the annual fees.
RULE_02:
  compliant:
    - "Invoices are due within\n\nPage 7 of 20\n\nsixty days."
    - "due within\nPage 7 of 20\nsixty days"
    - "Payment terms: Net 90."
    - Customer shall pay each invoice within 45 Business Days of receipt.
    - Supplier shall submit its invoice within 10 days of delivery, and Customer shall pay it within seventy-five days.
    - Customer must dispute an invoice within 15 days. Undisputed invoices are payable within 60 days.
    - Invoices are payable within 60 days; a discount of 2% applies if Customer pays within 10 days.
    - Within ninety (90) days after receiving an invoice, Buyer will pay it.
  violated:
    - Pay within 45 (forty-five) days.
    - Client shall pay all invoices within thirty (30) days...
    - Client shall pay all invoices within thirty (60) days.
    - All invoices are due upon receipt.
    - "\"Payment Period\" means 20 days from the invoice date. Customer shall pay each invoice within the Payment Period."
    - "4.1 Customer shall pay each invoice within 60 days.\n\n19.3 Notwithstanding Section 4.1, invoices are payable within 20 days."
  undetermined:
    - Customer shall pay each invoice within [***] days.
    - Customer shall pay the fees on the terms in Exhibit B.
    - Supplier shall submit invoices within 15 days after each month.
    - Invoices are payable 45 days after the end of the month of invoice.
    - Supplier shall refund any overpayment within 10 days.
    - The terms of payment are current plus thirty (30) days from the invoice.
    - Payment from Supplier to Customer shall be made within ten days of each invoice.
RULE_03:
  compliant:
    - Notice of four (4) months stops renewal.
    - This Agreement renews for successive 30-day periods unless either party gives three months' written notice.
    - The term shall be extended automatically by one year. Either party may prevent this by notice given at least 120 days before it expires.
    - This Agreement does not renew automatically.
    - Notice of non-renewal shall be given not later than the 120th day before the end of the Term.
    - Unless one of the Parties objects in writing three months before expiry, the contract is tacitly prolonged by one year at a time.
    - In the absence of a contrary notice, sent by courier not less than 120 days before its expiration, the catering contract shall be deemed renewed for a like term.
    - The term is evergreen, subject to a ninety (90) day written cancellation notice.
    - This Agreement commences on the Effective Date and continues for 36 months. It then renews for 12-month periods. To stop a renewal, a party must write to the other at least 90 days beforehand.
    - The hosting contract shall renew for consecutive three (3) year terms unless one side terminates it by notice at least one hundred and eighty (180) days before the running term ends; provided that a breach left uncured thirty (30) days after notice lets the other side terminate sooner.
    - The depot contract runs for four (4) years and year to year thereafter, unless one side cancels it on 365 days' notice.
    - Failing termination with a notice of six months, the Agreement is prolonged for an indefinite period.
    - On each anniversary, an additional year shall be added to the Term unless a party has given six months' written notice to the contrary.
    - A party that does not want this Agreement to continue beyond the current term must tell the other at least four months before that term ends, failing which it will continue for another year.
    - The Term shall automatically renew unless a party gives a minimum of 90-days' written notice.
    - The Term shall automatically renew in two (2) year blocks (each, a "Block"), unless one side tells the other, no later than twelve (12) months and no earlier than fifteen (15) months before a Block closes, that it has chosen not to renew.
    - This Agreement will stay in force for subsequent twelve (12) month periods if not terminated three (3) months in advance.
    - This Agreement shall bind the parties for five years and, barring written notice from either of them 180 days before it lapses, for five more.
    - Following the Initial Term, the support desk contract shall continue until ninety (90) days after one side hands the other a notice of termination.
    - Cleaning is booked by the year and the booking shall automatically renew unless one side sends a cancellation at least one hundred eighty days (180) before the year is out.
    - The fleet contract shall renew in successive four year terms unless a notice ending it arrives not less than one (1) year before the running term closes, or unless terminated for breach on 30 days' notice under clause 14.
    - After the initial term this Agreement shall be of unlimited duration, and may be terminated by either party with six months' notice to the end of a calendar year.
    - A notice sent by either party at least 180 days before the third anniversary of go-live causes this Agreement to expire on that day; otherwise it continues for two more years.
    - Any notice of non-renewal shall be in writing and must reach the other Party at least two (2) calendar quarters before the end of the Term.
    - The packaging contract lasts six years and shall be renewed for equal periods, except where one side objects by notice one year in advance.
    - Once the pilot year is over this Agreement shall continue in force unless or until terminated on not less than 6 months' notice from one side, which cannot take effect during the pilot year.
    - The term shall be automatically extended twice, by three years each time, unless Buyer, which need give no reason, writes to Seller at least 365 days before the running term closes to decline the extension.
    - After the build phase this Agreement shall continue from year to year; provided that Grower or Packer may terminate it at the close of any such year by notice sent no later than three hundred sixty-five (365) days in advance.
  violated:
    - This Agreement shall automatically renew for terms of two (2) years unless a party gives notice sixty (60) days prior to expiry.
    - After the first year this Agreement continues from month to month until either party ends it on 30 days' notice.
    - The Term renews for further years unless a party gives notice not less than 30 nor more than 120 days before it ends.
    - Either party may terminate this Agreement at the end of the current term on 60 days' notice.
    - Either party may give notice of non-renewal no later than one month before the end of the term.
    - The subscription shall automatically renew one (1) year at a time unless a written notice of termination reaches the other side at least sixty (60) days prior to the close of the then-current year.
    - A notice of non-renewal counts only if it arrives at least sixty (60) but no more than one hundred twenty (120) days before the first year closes.
    - Thirty (30) days prior written notice lets Licensee terminate the licence at the end of its first term or of a Renewal Term.
    - "Auto-renewal: Yes (12 months). Cancellation notice: 30 days."
    - Lift servicing goes on for successive twelve month periods unless and until Customer tells Supplier, sixty (60) days prior to the next one, that it wants no more visits.
    - This laundry contract covers one year and is renewable by tacit agreement, save denunciation by the hotel or the laundry two months before its last day.
    - The storage contract will automatically renew each spring <omitted> unless one side gives sixty (60) days notice.
    - Either party may give notice of its intention not to extend the Term no fewer than 30 days before it ends.
    - The Term shall renew automatically for twelve (12) months, except that Reseller may decline renewal by notice given during the thirty (30) day period preceding expiration.
    - The courier contract is automatically renewable a year at a time, subject to each side's right to terminate on sixty (60) days' notice ahead of its anniversary.
    - Provided Stockist has ordered forty pallets within the preceding twelve (12) months, the term shall be renewed for successive years unless one side ends it on at least 30 days notice.
    - After the first 12 months, this Agreement continues on a rolling monthly basis, terminable on one month's notice.
    - The gardening contract covers one season and will be reinstated for like periods, unless one side writes to the other thirty days prior to the season's last day.
    - This Agreement shall automatically renew for one year unless either party gives written notice thirty (30) days prior to expiration, in which case Supplier shall provide transition services for 180 days.
    - Whenever a year of night patrols runs out, the contract shall be automatically renewed for one (1) more unless, at least sixty (60) days prior to that day, one side writes to say that it does not mean to carry on.
    - Brewery may choose not to have the Term renewed, by a notice that reaches Haulier thirty (30) days before the year turns.
    - The canteen contract shall be deemed extended from year to year unless either party, within sixty (60) days of a year's close, makes known that it wants to terminate.
    - The calibration contract shall continue automatically for successive years; provided, however, that one side can end it upon not more than seventy (70) days' nor less than forty (40) days' notice.
    - The translation contract shall be prolonged into each new calendar year, if none of the Parties announces its termination 30 (thirty) calendar days before 31 December.
    - The backup plan will automatically renew for twelve months, unless Vendor has Customer's notice in hand at least thirty (30), and no more than ninety (90), days before the Term closes.
    - Unless the Mill or the Printer gives sixty (60) days' notice, the expiry date will be moved back by one year.
    - This Agreement starts when the kiosks open, runs for twenty-four (24) months, and shall then be automatically renewed twelve (12) months at a time, unless one side has told the other at least forty-five (45) days before the last day that it wants the deal to lapse.
    - With nothing further to sign, this Agreement shall be renewed for another year unless one side has, within the 30 days immediately preceding its last day, told the other that it will not renew.
  undetermined:
    - This Agreement renews automatically each year unless a party gives [**] days' notice.
    - Customer may renew this Agreement for one year by giving 30 days' notice.
    - Customer may terminate this Agreement at any time on 30 days' notice.
    - The tooling contract shall automatically renew, [***] at a time, unless a notice of non-renewal arrives at least [***] before the running term closes.
    - This Agreement shall automatically renew for one (1) year terms unless either party gives notice ____ days before expiry.
    - This Agreement shall renew for successive one (1) year terms unless a party gives * days notice.
    - Either party may terminate this Agreement if the other fails to cure a material breach within thirty (30) days of written notice.
    - Supplier shall give thirty (30) days' notice of any cancellation or non-renewal of its insurance policies.
    - This Agreement shall renew automatically each January 1 unless a party gives notice by the date in Schedule 2.
    - The testing contract shall renew for successive years unless one side objects by notice at least [* * *] ([* * *]) days before a year closes.
    - Supplier may extend the delivery date by a further period of ten days unless Buyer objects by notice within two days.
    - The receiving party shall return all materials within 30 days after expiration or non-renewal of this Agreement.
RULE_04:
  compliant:
    - This Agreement is governed by the laws of the State of Indiana.
    - New Mexico law governs this Agreement, and the courts of London have jurisdiction.
    - This Agreement shall be construed under the laws of the District of Columbia.
    - THIS ORDER IS GOVERNED BY THE LAWS OF THE STATE OF GEORGIA.
    - Supplier is incorporated under the laws of Germany, and this Agreement is governed by Indian law.
    - "Governing law: Delaware"
    - This Agreement is governed by the laws of the Republic of India, with arbitration seated in Singapore.
    - This Agreement is governed by U.S. federal law.
    - This Agreement shall be governed by the laws of the District of Columbia.
    - Disputes shall be arbitrated in London, and the arbitrators shall apply the substantive law of Delaware.
    - This Agreement will be interpreted under the Uniform Commercial Code as adopted in the State of Ohio.
    - This order is governed by, and read under the law of the state of N.Y.
    - The laws of Minnesota (leaving aside its rules for choosing among laws) shall govern this Agreement and any tort claim that grows out of it.
    - The parties agree that the laws of the State of Michigan will be used to interpret this Agreement.
    - Both sides sign this order as a sealed instrument under Massachusetts law.
    - This contract is to be read in light of the statutes and common law of North Carolina.
    - The parties consent to the jurisdiction of the courts of Ontario, which shall apply the laws of the State of Delaware.
    - This order is governed by the laws of the State of Deleware.
    - This order is governed by the laws of Oregon as they apply between two Oregon firms that deal in Portland.
    - This Agreement, each order under it and every Claim, in tort or otherwise, is governed by the Laws of Delaware that apply to deals struck and carried out in such State.
    - Laws of the State of Florida shall govern.
    - This order is governed and construed under the laws of Colorado, United States of America, and venue lies in Toronto.
    - This Agreement is a Georgia contract and shall be construed under that state's laws.
    - THE DOMESTIC LAW, LEAVING OUT THE RULES ON CONFLICTS, OF THE STATE OF CONNECTICUT WILL GOVERN THIS ORDER.
    - This Agreement is made in Los Angeles and is subject to the laws of California.
    - Regardless of the place of performance, the parties intend the law of the State of Oklahoma to be the law of this Agreement.
    - New York law (with its statute on choosing that law) governs this Agreement.
    - Any doubt about what this Agreement requires is answered by reference to the laws of Indiana.
  violated:
    - This Agreement is governed by English law.
    - "This Agreement is governed by the laws of Que\u0301bec."
    - The laws of British Columbia govern this Agreement.
    - This Agreement shall be governed by the laws of Mexico, and the courts of New York shall hear any dispute.
    - This Agreement shall be governed by PRC law.
    - This Agreement is governed by the laws of the Republic of Georgia.
    - This Agreement is governed by the law of Singapore and not by the law of Delaware.
    - This Contract is subject to the substantive laws of Switzerland.
    - This deed is governed by the law applying in New South Wales.
    - This Agreement shall be governed by the laws of the United Mexican States.
    - French law shall be applicable to the present contract.
    - Whatever this order leaves open is dealt with in accordance with the Contract Law of the People's Republic of China.
    - This Agreement shall be regulated by the legislation of the Russian Federation.
    - The laws of Ireland govern this Agreement, except that a patent's reach is determined under the law of the place where it is registered.
    - This Agreement is governed by the Swiss Code of Obligations.
    - The law of the contract is that of Hong Kong.
    - Both parties agree to be bound by the laws of Singapore in all matters under this Agreement.
    - Austrian substantive law, excluding the UN Sales Convention, is agreed.
    - This order is governed by the laws of Japan, and disputes shall be arbitrated in San Francisco, California.
  undetermined:
    - This Agreement is governed by the laws of California and the laws of Hong Kong.
    - This Agreement is governed by the laws of [***].
    - The courts of Texas shall have exclusive jurisdiction.
    - This Agreement shall be governed by the laws of [***].
    - This Agreement is governed by the laws of the state in which the Customer has its principal office.
    - The parties submit to the exclusive jurisdiction of the courts of Singapore.
    - Supplier shall comply with all applicable laws of the United States.
    - Supplier was organized in 2009 and remains in good standing under the laws of Delaware.
    - If Buyer brings suit, the laws of Japan apply; if Seller brings suit, the laws of California apply.
    - This order is governed by the laws of the State of ________.
    - Distributor shall obtain every licence required under the laws of Japan that apply to the Products.
    - Each party is responsible for taxes determined under the laws of India.
RULE_05:
  compliant:
    - Supplier hereby assigns to Customer all right, title and interest in the Deliverables.
    - All Work Product shall be the sole property of Client.
    - Except for Supplier's pre-existing materials, Customer shall own the Deliverables.
  violated:
    - Vendor retains all rights in the Deliverables and grants Customer a licence to use them.
    - The parties shall jointly own the Work Product.
    - All intellectual property developed under this Agreement shall be jointly owned by the parties.
    - All IP created by Vendor remains the property of Vendor.
  undetermined: [Title to the Deliverables shall be as stated in Exhibit C.]
RULE_06:
  compliant:
    - Each party shall indemnify the other against third-party claims.
    - Acme shall indemnify Zenith against its negligence. Zenith shall indemnify Acme against misuse of the goods.
  violated: [Customer shall indemnify Supplier against all claims. Supplier has no obligation to indemnify Customer.]
  undetermined: [Customer shall indemnify Supplier against all claims.]
RULE_07:
  compliant:
    - Either party may terminate this Agreement for convenience on thirty (30) days' written notice.
    - A party wishing to terminate this Agreement must give the other thirty days' written notice.
    - This Agreement continues until terminated by either party on 60 days' notice.
    - Buyer may terminate this Agreement on 45 days' notice, provided that it pays for work done if Supplier asks.
    - Client may terminate early by giving ninety days' notice.
    - The contract runs until either party serves a 45-day notice of termination.
    - If Customer wishes to terminate the Agreement early, it shall give 60 days' notice.
  violated:
    - This Agreement is cancellable at any time, in the first term or a renewal, on two weeks' notice.
    - Customer may terminate this Agreement without cause on 90 days' notice. Supplier may terminate this Agreement for any reason on 10 days' notice.
    - Supplier may terminate this Agreement for convenience with immediate effect.
  undetermined:
    - Either party may terminate this Agreement on 10 days' notice if the other is in material breach.
RULE_08:
  compliant: ["Supplier processes personal data under the Data Processing Addendum, which is incorporated in this Agreement."]
  violated: [Supplier will process personal data for Customer. The parties shall negotiate a data processing agreement later.]
RULE_09:
  compliant: [Liability is capped at 250.000 EUR.]
  undetermined: ["9. LIMITATION OF LIABILITY\n\nEach party shall mitigate its losses."]
RULE_10:
  compliant:
    - Provider shall keep the Platform available at least ninety-nine point nine percent (99.9%) of the time.
    - Supplier guarantees monthly uptime of 99.5%.
  violated:
    - Provider shall ensure uptime of 98% in each month.
    - Supplier will aim for an uptime of 99.99%.
    - Supplier shall ensure that downtime of the hosted platform does not exceed 2% in any month.
  undetermined: [Supplier shall keep 90% of the system's capacity available.]
RULE_11:
  compliant:
    - Supplier warrants that the Goods will be free from defects for one year from delivery.
    - "5.2 Quality. THE WARRANTY ON THE GOODS BEGINS\nON DELIVERY AND LASTS THREE YEARS."
    - Supplier warrants that the Deliverables will conform to the specification for 365 days after delivery.
    - The Warranty Period shall mean twelve (12) months from delivery.
  violated:
    - Vendor warrants the Products against defects for ninety (90) days.
    - Supplier shall deliver the Goods. The Goods are provided "as is".
    - THE SOFTWARE IS PROVIDED "AS IS" WITHOUT WARRANTY OF ANY KIND.
RULE_12:
  compliant:
    - Any dispute shall be finally resolved by arbitration. A party may ask a court for an injunction.
  violated: [The courts of Delaware shall have exclusive jurisdiction over any dispute.]
RULE_13:
  violated: [No interest shall accrue on late payments.]
  compliant:
    - Overdue amounts shall bear interest at 1-1/2% per month.
    - Late balances carry a 1% monthly finance charge.
    - Delayed payments shall be compensated at 12% p.a.
RULE_14:
  compliant: [The parties shall share equally any loss from exchange-rate movements.]
  violated:
    - Customer shall bear all risk of currency fluctuation.
    - Supplier may increase prices to reflect any adverse change in the EUR/USD rate.
RULE_15:
  compliant: [Supplier grants Customer a perpetual licence to its Background IP embedded in the Deliverables.]
  violated: [Supplier grants Customer a licence to use its Background IP during the Term.]
RULE_16:
  compliant: [Neither party's liability shall exceed $1 million.]
  violated:
    - Supplier's liability shall not exceed $100,000, and Customer's liability shall not exceed $900,000.
    - Supplier's liability shall not exceed $100,000. Customer's liability is unlimited.
  undetermined:
    - "Supplier's liability shall not exceed $100,000."
    - "\"Cap\" means, with respect to Supplier, $5,000,000 and, with respect to Customer, $1,000,000. Neither party's liability shall exceed the Cap."
RULE_17:
  compliant: [IN NO EVENT SHALL EITHER PARTY BE LIABLE FOR CONSEQUENTIAL DAMAGES.]
  violated: ["Supplier shall not be liable for indirect loss, but Customer remains liable for such loss."]
RULE_18:
  compliant: [Supplier shall indemnify Customer against losses arising from a data breach.]
  violated:
    - Supplier will process personal data. Supplier shall indemnify Customer for all losses other than those from a Security Incident.
RULE_19:
  compliant: ["If Supplier misses a service level, it shall credit 5% of the monthly fees."]
  violated:
    - No service credits shall be payable for a missed service level.
    - Customer's sole remedy for a missed service level is re-performance of the Services.
RULE_20:
  compliant:
    - Supplier may suspend the Services after 10 days' written notice, or immediately in a security emergency.
  violated: [Provider may suspend the Services at any time without notice.]
  undetermined:
    - Customer may suspend the Services without notice.
    - Provider may suspend the Services. It will use reasonable efforts to notify Customer.
RULE_21:
  compliant:
    - Customer is released from its duty of confidence four years after this Agreement ends.
    - The confidentiality obligations shall survive for five (5) years after termination.
    - Each party shall keep the other's information confidential in perpetuity.
  violated:
    - The duties of confidentiality continue for 18 months after this Agreement ends, and for trade secrets indefinitely.
RULE_22:
  compliant: ["Before starting proceedings, the parties shall refer any dispute to their senior executives."]
  violated: [The parties may refer a dispute to senior management but need not do so.]
RULE_23:
  compliant:
    - Neither party is liable for a delay caused by events beyond its reasonable control.
    - Neither party shall be liable for delay due to floods or the unavailability of materials.
  violated:
    - No event of force majeure shall excuse either party's performance.
RULE_24:
  compliant:
    - Neither party may assign this Agreement without first getting the other's consent, except to an affiliate.
  violated: [Supplier may assign this Agreement on notice to Customer.]
  undetermined: [Customer shall not assign this Agreement without Supplier's consent.]
RULE_25:
  compliant: ["Customer may, on 10 days' notice, audit Supplier's records."]
  undetermined: [Supplier may audit Customer's use of the Software., Acme may audit the records of Zenith.]
RULE_26:
  compliant: ["Supplier shall maintain liability insurance of two million dollars ($2,000,000) per claim."]
  violated: ["Supplier shall carry liability insurance of $500,000 per occurrence and $2,000,000 in the aggregate."]
  undetermined: ["Customer shall maintain liability insurance of $5,000,000."]
RULE_27:
  compliant:
    - "Sections 10\n(Confidentiality), 12 (Indemnification), 13 (Limitation of Liability) and 15 (Governing\nLaw) survive termination."
    - The clauses on confidentiality, indemnity and limitation of liability shall survive termination.
    - "7. Confidentiality\n\nKeep it so.\n\n8. Indemnity\n\nAs agreed, it is given.\n\n9. Limitation of Liability\n\nIt is limited.\n\n10. Sections 7, 8 and 9 shall survive termination."
  violated:
    - Only the payment obligations survive termination of this Agreement.
    - No provision of this Agreement survives its termination.
RULE_28:
  compliant: [Supplier shall not subcontract the Services without Customer's prior written approval.]
  violated: [Supplier may engage subcontractors by giving Customer notice.]
RULE_29:
  compliant: [Each party shall comply with all export control laws.]
RULE_30:
  compliant: [Supplier shall comply with the FCPA and shall not offer any bribe.]
