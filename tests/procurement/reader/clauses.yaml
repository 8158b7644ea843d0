# Lone clauses, by rule and by the verdict that each must get.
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
RULE_03:
  compliant:
    - Notice of four (4) months stops renewal.
    - This Agreement renews for successive 30-day periods unless either party gives three months' written notice.
    - The term shall be extended automatically by one year. Either party may prevent this by notice given at least 120 days before it expires.
    - This Agreement does not renew automatically.
    - Notice of non-renewal shall be given not later than the 120th day before the end of the Term.
  violated:
    - This Agreement shall automatically renew for terms of two (2) years unless a party gives notice sixty (60) days prior to expiry.
    - After the first year this Agreement continues from month to month until either party ends it on 30 days' notice.
    - The Term renews for further years unless a party gives notice not less than 30 nor more than 120 days before it ends.
    - Either party may terminate this Agreement at the end of the current term on 60 days' notice.
    - Either party may give notice of non-renewal no later than one month before the end of the term.
  undetermined:
    - This Agreement renews automatically each year unless a party gives [**] days' notice.
    - Customer may renew this Agreement for one year by giving 30 days' notice.
    - Customer may terminate this Agreement at any time on 30 days' notice.
RULE_04:
  compliant:
    - This Agreement is governed by the laws of the State of Indiana.
    - New Mexico law governs this Agreement, and the courts of London have jurisdiction.
    - This Agreement shall be construed under the laws of the District of Columbia.
    - THIS AGREEMENT SHALL BE GOVERNED BY THE LAWS OF THE STATE OF GEORGIA.
    - Supplier is incorporated under the laws of Germany, and this Agreement is governed by Indian law.
    - "Governing law: Delaware"
    - This Agreement is governed by the laws of the Republic of India, with arbitration seated in Singapore.
    - This Agreement is governed by U.S. federal law.
  violated:
    - This Agreement is governed by English law.
    - "This Agreement is governed by the laws of Que\u0301bec."
    - The laws of British Columbia govern this Agreement.
    - This Agreement shall be governed by the laws of Mexico, and the courts of New York shall hear any dispute.
    - This Agreement shall be governed by PRC law.
    - This Agreement is governed by the laws of the Republic of Georgia.
    - This Agreement is governed by the law of Singapore and not by the law of Delaware.
    - This Contract is subject to the substantive laws of Switzerland.
  undetermined:
    - This Agreement is governed by the laws of California and the laws of Hong Kong.
    - This Agreement is governed by the laws of [***].
    - The courts of Texas shall have exclusive jurisdiction.
RULE_05:
  compliant:
    - Supplier hereby assigns to Customer all right, title and interest in the Deliverables.
    - All Work Product shall be the sole property of Client.
    - Except for Supplier's pre-existing materials, Customer shall own the Deliverables.
  violated:
    - Vendor retains all rights in the Deliverables and grants Customer a licence to use them.
    - The parties shall jointly own the Work Product.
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
  violated:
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
  undetermined: [Supplier shall keep 90% of the system's capacity available.]
RULE_11:
  compliant:
    - Supplier warrants that the Goods will be free from defects for one year from delivery.
    - "5.2 Quality. THE WARRANTY ON THE GOODS BEGINS\nON DELIVERY AND LASTS THREE YEARS."
    - Supplier warrants that the Deliverables will conform to the specification for 365 days after delivery.
  violated:
    - Vendor warrants the Products against defects for ninety (90) days.
    - Supplier shall deliver the Goods. The Goods are provided "as is".
RULE_12:
  compliant:
    - Any dispute shall be finally resolved by arbitration. A party may ask a court for an injunction.
  violated: [The courts of Delaware shall have exclusive jurisdiction over any dispute.]
RULE_13:
  compliant: [Overdue amounts shall bear interest at 1-1/2% per month.]
  violated: [No interest shall accrue on late payments.]
RULE_14:
  compliant: [The parties shall share equally any loss from exchange-rate movements.]
  violated: [Customer shall bear all risk of currency fluctuation.]
RULE_15:
  compliant: [Supplier grants Customer a perpetual licence to its Background IP embedded in the Deliverables.]
  violated: [Supplier grants Customer a licence to use its Background IP during the Term.]
RULE_16:
  compliant: [Neither party's liability shall exceed $1 million.]
  violated:
    - Supplier's liability shall not exceed $100,000, and Customer's liability shall not exceed $900,000.
    - Supplier's liability shall not exceed $100,000. Customer's liability is unlimited.
  undetermined: ["Supplier's liability shall not exceed $100,000."]
RULE_17:
  compliant: [IN NO EVENT SHALL EITHER PARTY BE LIABLE FOR CONSEQUENTIAL DAMAGES.]
  violated: ["Supplier shall not be liable for indirect loss, but Customer remains liable for such loss."]
RULE_18:
  compliant: [Supplier shall indemnify Customer against losses arising from a data breach.]
  violated:
    - Supplier will process personal data. Supplier shall indemnify Customer for all losses other than those from a Security Incident.
RULE_19:
  compliant: ["If Supplier misses a service level, it shall credit 5% of the monthly fees."]
  violated: [No service credits shall be payable for a missed service level.]
RULE_20:
  compliant:
    - Supplier may suspend the Services after 10 days' written notice, or immediately in a security emergency.
  violated: [Provider may suspend the Services at any time without notice.]
  undetermined: [Customer may suspend the Services without notice.]
RULE_21:
  compliant:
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
RULE_24:
  compliant:
    - Neither party may assign this Agreement without the other's prior written consent, except to an affiliate.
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
    - The clauses on confidentiality, indemnity and limitation of liability shall survive termination.
    - "7. Confidentiality\n\nKeep it so.\n\n8. Indemnity\n\nAs agreed, it is given.\n\n9. Limitation of Liability\n\nIt is limited.\n\n10. Sections 7, 8 and 9 shall survive termination."
RULE_28:
  compliant: [Supplier shall not subcontract the Services without Customer's prior written approval.]
  violated: [Supplier may engage subcontractors by giving Customer notice.]
RULE_29:
  compliant: [Each party shall comply with all export control laws.]
RULE_30:
  compliant: [Supplier shall comply with the FCPA and shall not offer any bribe.]
