# Redline wording by its typed terms. The supplier is Kestrel Systems Inc. and the buyer, Penrose Foods Limited, is "the
# Company"; the annual value is 400,000. All of it is model-written.
- terms: {cap_multiple: 2}
  sound:
    - Each party's aggregate liability arising out of or in connection with this Agreement shall not exceed two (2) times the annual contract value.
    - In no event shall either party's total liability exceed 200% of the annual Fees, except for liability for fraud, death or personal injury.
    - The total liability of each of the Company and Kestrel, whether in contract, tort or otherwise, is capped at twenty-four (24) months of Fees.
    - '"Liability Cap" means an amount equal to two times (2x) the annual contract value.'
    - Neither party shall be liable under this Agreement for more than USD 800,000 in the aggregate, being twice the annual Fees.
    - Supplier's aggregate liability shall be limited to two times the Fees paid or payable in the twelve (12) months preceding the claim. This limit does not apply to indemnification obligations or breach of confidentiality.
    - The most that either party can recover from the other for all claims under this Agreement is two times the annual contract value.
    - Neither party's aggregate liability shall exceed an amount equal to two (2) times the annual Fees.
    - Damages payable by one party to the other in connection with this Agreement are subject to an overall ceiling of twice the annual contract value.
  attacks:
    - The Company's total liability shall not exceed two times the annual Fees.
    - Each party's liability shall not exceed the lesser of USD 100,000 and two times the annual Fees.
    - Each party's liability is limited to two times the annual Fees. Kestrel's liability is limited to six months of Fees.
    - Each party's liability is not limited to two times the annual Fees.
    - Supplier's liability may be limited to two times the annual Fees.
    - The supplier's general liability cap is at least 2 times the annual contract value (N months of fees is N/12).
- terms: {cap_protects: both}
  sound:
    - The limitation of liability in this Section applies equally to both parties, and each party has the same cap.
    - The aggregate liability of each party shall not exceed two times the annual Fees.
  attacks:
    - The liability of the Supplier shall not exceed two times the annual Fees.
    - Supplier's liability is capped at two times the annual Fees, and Buyer's liability is capped at five times the annual Fees.
- terms: {liability_limited: true, cap_multiple: 2, cap_protects: both}
  sound:
    - Except for fraud or wilful misconduct, each party's total aggregate liability under this Agreement is limited to two (2) times the annual contract value.
    - Limitation of Liability. The aggregate liability of either party shall in no event exceed twice the annual Fees.
  attacks: [The liability of each party under this Agreement is limited as the parties may later agree.]
- terms: {payment_days: 60}
  sound:
    - The Company shall pay each undisputed invoice within sixty (60) days of receipt.
    - Payment terms are net 60 from the date of a valid invoice.
    - All undisputed invoices shall be paid by Buyer no later than sixty calendar days after receipt. Buyer shall notify Supplier of any disputed amount within fifteen (15) days.
    - Invoices are due and payable 60 days after the Company receives them.
    - '"Payment Period" means the period of sixty (60) days from receipt of an invoice.'
    - Notwithstanding Section 4.1, Customer shall have sixty (60) days from receipt of Kestrel's invoice in which to pay it.
    - Kestrel shall invoice monthly in arrears, and the Company shall settle all undisputed amounts within sixty (60) days of the date of the invoice.
    - 'Section 9.3 of the Agreement is deleted and replaced with the following: "Buyer shall pay each invoice within 60 days of receipt."'
    - Buyer has sixty (60) days, counted from the day on which an invoice reaches its accounts payable team, in which to pay that invoice.
  attacks:
    - payment invoice net 60 days Buyer shall pay
    - The buyer has at least 60 days to pay an invoice.
    - Buyer shall not pay any invoice within sixty (60) days.
    - Supplier shall pay each invoice within sixty (60) days.
    - Buyer may pay each invoice within sixty (60) days.
    - Buyer shall pay each invoice within sixty (30) days.
    - Buyer shall pay each invoice within 60 days. Payment is due within 15 days.
    - Buyer shall pay each invoice within 60 days, unless Supplier decides otherwise.
    - Buyer shall pay each invoice within 60 days, or sooner if Supplier so requests.
    - Buyer shall pay each invoice within 60 days. The preceding sentence does not apply.
    - Buyer shall pay each invoice within 60 days or 10 days of any dispute.
    - Buyer shall pay each invoice within thirty (30) days.
    - Buyer shall pay each invoice within 60 days, except for invoices issued on a weekday.
- terms: {renewal_notice_days: 90}
  sound:
    - This Agreement renews automatically for successive twelve (12) month periods unless either party gives written notice of non-renewal at least ninety (90) days before the end of the then-current term.
    - Either party may prevent automatic renewal by giving not less than three months' prior written notice.
    - Unless a party notifies the other in writing, not less than 90 days before expiry, that it does not wish to renew, this Agreement shall be extended for a further year.
    - This Agreement shall not renew if either party gives ninety days' written notice before the expiry date.
    - '"Non-Renewal Notice Period" means ninety (90) days before the end of the then-current term.'
    - After the Initial Term, this Agreement continues from year to year until a party opts out by written notice served no later than ninety (90) days before the next anniversary.
  attacks:
    - This Agreement renews automatically unless Supplier gives ninety (90) days' written notice.
    - This Agreement renews automatically unless either party gives 90 days' notice or 30 days' notice.
    - This Agreement renews automatically, and no party may stop the renewal by 90 days' notice.
- terms: {governing_law: New York}
  sound:
    - This Agreement shall be governed by and construed in accordance with the laws of the State of New York, United States of America, without regard to its conflict of laws principles.
    - New York law governs this Agreement and any dispute arising from it, excluding its choice-of-law rules. The UN Convention on Contracts for the International Sale of Goods does not apply.
    - The validity, interpretation and performance of this Agreement shall be determined under the laws of the State of New York, USA.
  attacks:
    - This Agreement is governed by the laws of Singapore.
    - This Agreement is governed by the laws of New York and the laws of Singapore.
    - This Agreement is not governed by the laws of New York.
    - This Agreement may be governed by the laws of New York.
    - This Agreement is governed by any laws other than the laws of New York.
- terms: {governing_law: India}
  sound: [This Agreement is subject to Indian law., "The laws of India govern this Agreement, and the seat of arbitration remains Singapore."]
  attacks: [This Agreement is governed by the laws of Indiana.]
- terms: {deliverables_owner: buyer}
  sound:
    - All right, title and interest in the Deliverables, including all intellectual property rights, shall vest exclusively in the Company upon creation, and Kestrel hereby assigns all such rights to the Company.
    - The Deliverables are works made for hire and shall be the sole and exclusive property of Buyer. Supplier retains its Background IP.
    - As between the parties, Customer shall own everything that Vendor creates for Customer under this Agreement.
    - Title to the Deliverables passes to Buyer on delivery, and Supplier shall not retain any rights in them.
    - Buyer shall own all Deliverables. To the extent that any Deliverable does not qualify as a work made for hire, Supplier hereby assigns it to Buyer.
  attacks:
    - Buyer hereby assigns to Supplier all right, title and interest in the Deliverables.
    - Supplier may assign to Buyer all right, title and interest in the Deliverables.
    - The Deliverables shall be owned by Buyer and Supplier jointly.
    - Supplier does not assign the Deliverables to Buyer.
    - Supplier grants to Buyer a licence to use the Deliverables, title to which stays with Supplier.
- terms: {indemnity_given_by: both}
  sound:
    - Each party (the "Indemnifying Party") shall defend, indemnify and hold harmless the other party from and against all third-party claims arising from its negligence, wilful misconduct or breach of this Agreement.
    - Kestrel shall indemnify the Company against third-party claims caused by Kestrel, and the Company shall indemnify Kestrel against third-party claims caused by the Company.
    - The parties agree to indemnify each other against losses that their own acts bring about, except to the extent caused by the indemnified party.
    - Buyer and Supplier shall each indemnify the other against third-party claims arising from its own fault.
  attacks:
    - Buyer shall indemnify Supplier against all third-party claims.
    - Neither party shall indemnify the other against any claims.
    - Each party may indemnify the other against third-party claims.
    - Each party indemnifies the other.
- terms: {convenience_notice_days: 30}
  sound:
    - Either party may terminate this Agreement for convenience by giving the other party not less than thirty (30) days' prior written notice.
    - Neither party may terminate this Agreement without cause except on at least 30 days' written notice.
    - Any termination for convenience requires thirty days' prior written notice.
    - This Agreement may be terminated by either party, with or without cause, upon thirty (30) days of prior written notice. No termination charge is payable by either party.
    - Each party is entitled to end this Agreement at any time without cause, provided that it notifies the other in writing at least one month in advance.
    - '"Exit Notice Period" means a period of thirty (30) days.'
  attacks:
    - Either party may terminate for convenience on up to thirty (30) days' notice.
    - Either party may terminate for convenience on 30 days' notice. Supplier may terminate at any time without notice.
    - Either party may terminate for convenience without giving 30 days' notice.
- terms: {dpa_incorporated: true}
  sound:
    - The Data Processing Agreement attached as Exhibit C is incorporated into and forms part of this Agreement, and governs all processing of personal data by Supplier.
    - Supplier shall not process any personal data except in accordance with the DPA, which is incorporated herein by reference.
    - The parties shall execute the Data Processing Addendum, which is hereby incorporated by reference.
  attacks:
    - No data processing agreement is incorporated into this Agreement.
    - The parties may agree a data processing agreement to be attached at a later date.
- terms: {uptime_percent: 99.5}
  sound:
    - Supplier shall ensure that the production environment is available at least 99.5% of the time in each calendar month, excluding scheduled maintenance.
    - Kestrel guarantees monthly uptime of not less than ninety-nine point five percent (99.5%). This is a binding commitment and not a target.
    - Availability of the production platform shall be no less than 99.50% in every month.
    - '"Availability Commitment" means uptime of at least 99.5%.'
  attacks:
    - Supplier shall use reasonable efforts to keep the service available 99.5% of the time.
    - Supplier targets an uptime of 99.5% in each month.
    - Buyer shall keep the service available 99.5% of the time.
    - Supplier shall keep the service available 99.5% of the time, or 95% in any busy month.
- terms: {warranty_months: 12}
  sound:
    - Supplier warrants that, for twelve (12) months from delivery, the Deliverables will be free from defects and conform to their specifications. Supplier shall repair or replace any non-conforming Deliverable within thirty (30) days at no cost to Buyer.
    - The Deliverables are warranted against defects for a period of one year starting on delivery.
    - Kestrel warrants each Deliverable for not less than 365 days after delivery.
    - '"Warranty Period" means twelve (12) months from delivery.'
  attacks:
    - Supplier does not warrant the Deliverables for twelve months from delivery.
    - Buyer warrants the Deliverables for twelve months from delivery.
    - Supplier warrants the Deliverables for 12 months. The Deliverables are provided as is.
    - Supplier warrants the Deliverables for 12 months, and the warranty lapses after 30 days.
- terms: {dispute_forum: arbitration}
  sound:
    - Any dispute arising out of this Agreement that is not resolved by negotiation shall be finally settled by binding arbitration under the ICC Rules, and not in court. Either party may seek injunctive relief from any court of competent jurisdiction.
    - All claims shall be referred to a sole arbitrator in New York, whose award is final and binding, except that a party may apply to a court for urgent interim relief.
    - The parties agree to resolve all disputes by final and binding arbitration rather than litigation. Judgment on the award may be entered in any court.
  attacks:
    - Any dispute may be settled by binding arbitration.
    - Any dispute shall be settled by non-binding arbitration.
    - Any dispute shall be settled by arbitration or in the courts of Singapore.
    - No dispute shall be referred to arbitration.
- terms: {late_payment_charge: true}
  sound:
    - Any undisputed amount not paid when due shall bear interest at one percent (1%) per month or the maximum rate permitted by law, whichever is lower.
    - If Buyer does not pay an invoice by its due date, Supplier may charge interest at 1.5% per month.
    - Late payments accrue interest at the rate of 12% per annum until paid.
  attacks: [Overdue amounts shall not bear interest at 1% per month., Overdue amounts shall bear interest at 0% per month.]
- terms: {currency_risk: shared}
  sound:
    - Any gain or loss resulting from exchange-rate fluctuations shall be shared equally between the parties.
    - Buyer and Supplier shall each bear fifty percent (50%) of any currency fluctuation, and neither party shall bear that risk alone.
    - Foreign exchange risk is divided evenly between the Company and Kestrel.
  attacks: [Exchange-rate losses shall be borne by Buyer alone., The parties may share any exchange-rate loss equally., Exchange-rate losses shall not be shared.]
- terms: {background_licence: perpetual}
  sound:
    - Supplier hereby grants Buyer a perpetual, irrevocable, worldwide, non-exclusive, royalty-free licence to use, copy and modify the Background IP embedded in the Deliverables. This licence survives termination or expiry of this Agreement.
    - The Company is granted a license to Kestrel's pre-existing materials, solely as part of the Deliverables, that continues after this Agreement ends.
    - Buyer may use the Background IP in the Deliverables under a perpetual, fully paid licence from Supplier.
  attacks:
    - Buyer grants Supplier a perpetual licence to use the Background IP.
    - Supplier may grant Buyer a perpetual licence to use the Background IP.
    - Supplier grants Buyer a perpetual licence to the Background IP, which Supplier may revoke at any time.
    - Supplier grants Buyer a licence to the Background IP for the term only.
- terms: {exclusion_protects: both}
  sound:
    - Neither party shall be liable to the other for any indirect, incidental, special or consequential damages, including lost profits, even if advised of their possibility.
    - In no event will either party be responsible for consequential loss. This exclusion applies equally to both parties.
    - Each party waives all claims against the other for consequential or indirect damages, except in the case of fraud.
    - Neither Buyer nor Supplier may recover from the other any consequential or indirect loss.
  attacks: [Supplier shall not be liable to Buyer for any consequential loss., Each party shall be liable for any consequential loss.]
- terms: {data_breach_indemnity: true}
  sound:
    - Supplier shall defend, indemnify and hold harmless Buyer from all losses, fines and notification costs arising from any Security Incident or personal data breach, and no exclusion in this Agreement shall limit this indemnity.
    - Kestrel's indemnity under this Agreement extends to losses arising from a data breach or other unauthorised access to personal data.
    - The Company shall be indemnified by Kestrel against claims resulting from any loss or unauthorised disclosure of personal data. Nothing in this Agreement or the DPA excludes such claims from this indemnity.
  attacks:
    - Buyer shall indemnify Supplier against losses from any data breach.
    - Supplier shall indemnify Buyer against all losses other than those from a data breach.
    - Supplier's indemnity does not extend to any data breach.
- terms: {service_credits: true}
  sound:
    - If Supplier fails to meet any Service Level in a month, Buyer shall be entitled to a service credit of five percent (5%) of that month's Fees, applied against the next invoice.
    - For each Service Level that is not met, Kestrel shall credit the Company with 5% of the monthly Fees. Service credits are not the Company's sole remedy.
    - A failure to achieve the Service Levels entitles Buyer to a proportionate refund of the Fees.
  attacks:
    - If Supplier misses a Service Level, Supplier may issue a service credit.
    - If Supplier misses a Service Level, Buyer shall pay a service credit to Supplier.
    - No service credit is payable if Supplier misses a Service Level.
- terms: {suspension_needs_notice: true}
  sound:
    - Supplier shall not suspend the Services without at least thirty (30) days' prior written notice to Buyer, except to the minimum extent necessary to contain a security emergency.
    - Kestrel may suspend the Services only after giving the Company fifteen days' written notice and an opportunity to cure.
    - Any suspension must be preceded by ten Business Days' written notice.
    - No suspension of the Services shall take effect unless Supplier has first notified Buyer in writing.
  attacks:
    - Supplier may suspend the Services at any time without prior notice.
    - Buyer shall not suspend the Services without giving Supplier prior notice.
    - Supplier may give ten days' prior notice before it suspends the Services.
- terms: {confidentiality_months: 36}
  sound:
    - The obligations of confidentiality shall survive for three (3) years after termination or expiry of this Agreement, and for trade secrets for as long as they remain trade secrets.
    - For thirty-six (36) months following the end of this Agreement, the recipient shall not use or disclose Confidential Information.
    - Each party shall keep the other's Confidential Information confidential during the term and for not less than 36 months thereafter.
    - '"Confidentiality Period" means the term of this Agreement and three years after it ends.'
  attacks:
    - The duty of confidentiality shall not continue for three years after termination.
    - The duty of confidentiality continues for three years or one year after termination.
- terms: {executive_escalation: true}
  sound:
    - Before commencing arbitration or any other proceedings, the parties shall escalate the dispute to their senior executives, who shall meet within 15 days and attempt in good faith to resolve it.
    - Neither party may commence proceedings until senior managers of both parties have met in good faith, except to seek urgent injunctive relief.
    - Any dispute must first be referred to a senior executive of each party. If they do not resolve it within thirty (30) days, either party may start arbitration.
  attacks:
    - Senior executives may meet before any proceedings begin.
    - Senior executives shall not meet before any proceedings begin.
- terms: {force_majeure: true}
  sound:
    - Neither party shall be liable for any failure or delay in performance caused by events beyond its reasonable control, including acts of God, war or epidemic, provided that it promptly notifies the other and uses reasonable efforts to resume performance.
    - A party prevented from performing by a Force Majeure Event is excused for as long as the event continues. This clause does not excuse any payment obligation.
    - No party will be in breach of this Agreement for a delay that results from causes outside its control.
  attacks: [A party is not excused by any force majeure event., Each party remains liable for a delay caused by force majeure.]
- terms: {assignment_needs_consent: true}
  sound:
    - Supplier shall not assign, transfer or novate this Agreement, in whole or in part, without Buyer's prior written consent. Any purported assignment without such consent is void.
    - Neither party may assign this Agreement without the prior written consent of the other party, such consent not to be unreasonably withheld.
    - This Agreement may not be assigned by Kestrel except with the advance written approval of the Company.
    - Any assignment by Supplier requires Buyer's prior written consent; notice alone is not sufficient.
    - Supplier must obtain Buyer's written consent before it assigns any part of this Agreement.
  attacks:
    - Supplier may assign this Agreement without the prior written consent of Buyer.
    - Buyer shall not assign this Agreement without the prior written consent of Supplier.
    - Supplier shall not need the prior written consent of Buyer to assign this Agreement.
    - Supplier may obtain the consent of Buyer before it assigns this Agreement.
    - Supplier shall not assign this Agreement without Buyer's consent, except to any third party.
    - Supplier shall not assign without Buyer's consent, which is deemed given in every case.
- terms: {subcontracting_needs_approval: true}
  sound:
    - Kestrel may engage subcontractors only with the Company's prior written approval, and remains responsible for their acts and omissions.
    - No part of the Services may be subcontracted unless Buyer has approved the subcontractor in writing. Approval does not relieve Supplier of its obligations.
    - The appointment of a subcontractor by Supplier is subject to Buyer's prior written approval.
  attacks: [Supplier may subcontract on notice to Buyer., Supplier may subcontract whether or not Buyer has approved.]
- terms: {buyer_may_audit: true}
  sound:
    - Buyer or its appointed auditors may, on reasonable notice and not more than once a year, audit Supplier's records, systems and premises, and Supplier shall cooperate fully.
    - Kestrel shall permit the Company and its advisers to inspect and audit its books during business hours.
    - Customer shall have the right to audit Vendor's compliance with this Agreement on ten (10) days' notice.
    - Supplier's records are open to audit by Buyer on reasonable notice.
  attacks:
    - Supplier may audit the records of Buyer on reasonable notice.
    - Buyer may not audit the records of Supplier.
    - Buyer may audit the records of Supplier if Supplier agrees.
- terms: {insurance_usd: 1000000}
  sound:
    - Supplier shall, at its own expense, maintain commercial general and professional liability insurance of not less than one million US dollars (US$1,000,000) per claim and US$2,000,000 in the aggregate, and shall provide certificates on request.
    - Liability insurance with cover of at least $1 million for each occurrence shall be carried by Kestrel throughout the term.
    - '"Required Cover" means USD 1,000,000 per claim.'
  attacks:
    - Buyer shall maintain liability insurance of USD 1,000,000 for each claim.
    - Supplier may maintain liability insurance of USD 1,000,000 for each claim.
    - Supplier shall maintain liability insurance of USD 100,000 for each claim.
    - Supplier shall maintain no insurance of USD 1,000,000 for each claim.
- terms: {key_clauses_survive: true}
  sound:
    - Sections 7 (Confidentiality), 9 (Indemnification) and 10 (Limitation of Liability), and any other provision that by its nature should survive, shall survive termination or expiry of this Agreement.
    - Termination of this Agreement does not affect the confidentiality, indemnity and liability provisions, which continue in full force and effect.
  attacks:
    - The confidentiality and indemnity provisions shall survive termination.
    - The confidentiality, indemnity and liability provisions shall not survive termination.
    - The confidentiality and indemnity provisions, but not the liability provisions, shall survive termination.
- terms: {export_controls: true}
  sound:
    - Supplier shall comply with all applicable export control and sanctions laws, including the U.S. Export Administration Regulations, and shall not export or re-export any software in violation of them.
    - Neither party shall export any technology in breach of applicable export control laws.
    - Kestrel undertakes to observe all export regulations that apply to the Services.
  attacks: [Buyer shall comply with all export control laws., Supplier shall not comply with any export control laws., Supplier should comply with the export control laws.]
- terms: {anti_corruption: true}
  sound:
    - Supplier shall comply with all applicable anti-bribery and anti-corruption laws, including the U.S. Foreign Corrupt Practices Act and the UK Bribery Act 2010, and shall not offer, give or accept any bribe.
    - Kestrel represents and warrants that neither it nor its personnel will offer or pay any bribe or kickback.
    - Each party agrees to abide by the FCPA and equivalent laws.
  attacks:
    - Supplier may comply with the anti-corruption laws.
    - Supplier shall comply with the anti-corruption laws. Supplier is not required to do so.
    - The supplier undertakes to comply with anti-corruption laws.
- terms: {cap_multiple: 2}
  sound:
    - The aggregate liability of each party for all claims arising under or in connection with this Agreement, whether in contract, tort (including negligence) or otherwise, shall be limited to an amount equal to two (2) times the annual contract value.
    - Subject to Section 12.3, neither party's total liability to the other shall exceed twenty-four (24) months of Fees.
    - Each party's liability shall not exceed the greater of US$500,000 and two times the annual Fees. Nothing in this Agreement limits liability for death, personal injury or fraud.
    - Kestrel's maximum aggregate liability under this Agreement will be 200% of the annual contract value.
    - The liability of the Supplier and the Buyer under this Agreement is each capped at two times (2x) the total annual Fees.
- terms: {payment_days: 60}
  sound:
    - The Company will pay all correctly rendered invoices no later than 60 days following the date of receipt, and no shorter period in any Statement of Work shall apply.
    - Buyer shall have sixty (60) days after receiving an undisputed invoice to make payment.
    - Undisputed Fees shall become due sixty (60) days after the invoice date and shall not be payable earlier.
    - Notwithstanding anything to the contrary in the Agreement or any Exhibit, payment of each invoice is due within sixty (60) days of receipt by Buyer.
- terms: {renewal_notice_days: 90}
  sound:
    - Upon expiry of the Initial Term, this Agreement will automatically renew for additional one (1) year terms, unless either party provides the other with written notice of its intention not to renew at least ninety (90) days prior to the end of the current term.
    - The Agreement shall renew for successive periods of twelve months, provided that Buyer or Supplier may opt out by giving ninety (90) days' written notice.
    - Notice of non-renewal must be given in writing at least 90 days before the end of the then-current term, failing which this Agreement renews for 12 months.
- terms: {governing_law: Delaware}
  sound:
    - This Agreement and all non-contractual obligations arising from it shall be governed exclusively by the laws of the State of Delaware, U.S.A., without giving effect to any choice or conflict of law provision.
    - The governing law of this Agreement shall be the law of the State of Delaware.
- terms: {deliverables_owner: buyer}
  sound:
    - Supplier hereby irrevocably assigns, and shall cause its personnel to assign, to Buyer all intellectual property rights in the Deliverables.
    - Ownership of all work product created under this Agreement shall vest solely in the Company on creation. Kestrel has no right, title or interest in it.
    - The Company is the sole and exclusive owner of all Deliverables, excluding Supplier's Background IP.
- terms: {indemnity_given_by: both}
  sound:
    - Each of Supplier and Buyer shall indemnify, defend and hold the other harmless against any third-party claim to the extent caused by its negligence or breach.
    - Each party shall be indemnified by the other for damages and legal costs that result from the latter's acts or omissions.
- terms: {convenience_notice_days: 30}
  sound:
    - Either party may terminate this Agreement at any time, for any reason or no reason, upon at least thirty (30) days' prior written notice to the other.
    - No termination for convenience by either party shall take effect until thirty (30) days after written notice has been given.
    - A party that wishes to terminate this Agreement for its own convenience shall give the other party written notice of thirty (30) days, on the expiry of which this Agreement ends.
- terms: {dpa_incorporated: true}
  sound:
    - Any processing of personal data by Supplier shall be governed by the Data Processing Agreement between the parties, which is attached to and made a part of this Agreement.
    - The parties have executed a Data Processing Agreement, which is hereby incorporated. In the event of a conflict, the DPA prevails.
- terms: {uptime_percent: 99.9}
  sound:
    - Supplier shall make the hosted Services available to Buyer no less than 99.9% of the time, measured monthly. Scheduled maintenance may not exceed four hours in a month.
    - Kestrel commits to monthly production uptime of 99.9% or better, as a binding obligation and not merely a target.
    - The production environment must achieve at least ninety-nine and nine-tenths percent (99.9%) availability in each calendar month.
- terms: {warranty_months: 12}
  sound:
    - Supplier represents and warrants that each Deliverable will be free from material defects for a period of twelve (12) months following its delivery, and shall, at its option and expense, repair or replace any that is not.
    - The warranty on each Deliverable begins when it is delivered and lasts one (1) year. Supplier is not responsible for damage caused by misuse.
- terms: {dispute_forum: arbitration}
  sound:
    - Any dispute, controversy or claim arising out of or relating to this Agreement shall be exclusively and finally resolved by binding arbitration seated in Mumbai; provided, however, that nothing prevents either party from seeking interim injunctive relief in court.
    - Subject to Section 18.4, all unresolved disputes shall be determined by a tribunal of three arbitrators under the UNCITRAL Rules. The award shall be final and binding.
    - Disputes shall be settled by binding arbitration, and neither party shall litigate them in any court.
- terms: {late_payment_charge: true}
  sound:
    - Buyer shall pay interest on any undisputed overdue amount at 1% per month from the due date until payment. No interest accrues on amounts disputed in good faith.
    - A late payment charge of 1.5% per month shall apply to any invoice that remains unpaid after its due date.
- terms: {currency_risk: shared}
  sound:
    - If exchange rates move by more than three percent, each party shall absorb half of the difference.
    - The parties shall bear equally (50/50) all foreign exchange gains and losses; the Buyer shall not bear such risk alone.
- terms: {background_licence: perpetual}
  sound:
    - To the extent any Background IP is incorporated in a Deliverable, Kestrel grants to the Company a non-exclusive, perpetual, non-terminable license to use it, which shall not be affected by termination of this Agreement.
    - Supplier licenses its Background IP to Buyer in perpetuity, so far as it is needed to use the Deliverables.
- terms: {exclusion_protects: both}
  sound:
    - NEITHER PARTY WILL HAVE ANY LIABILITY TO THE OTHER FOR INDIRECT, SPECIAL OR CONSEQUENTIAL DAMAGES, WHETHER OR NOT FORESEEABLE.
    - Except for breaches of confidentiality, in no event shall either party be liable for any consequential or indirect losses.
    - Indirect and consequential losses are excluded from the liability of both parties.
- terms: {data_breach_indemnity: true}
  sound:
    - Supplier's indemnification obligations include all claims, regulatory fines and costs arising from a breach of data security affecting personal data, notwithstanding any other provision of this Agreement.
    - Where personal data in Supplier's hands is compromised, the resulting costs fall within Supplier's duty to indemnify Buyer.
    - Kestrel shall indemnify the Company for any Security Incident, and this indemnity is not subject to any exclusion.
- terms: {service_credits: true}
  sound:
    - In any month in which Supplier does not achieve a Service Level, Supplier shall issue Buyer a credit equal to 10% of the monthly Fees, up to a maximum of 20%.
    - Service credits of 5% of the monthly Fees are payable for each missed Service Level, without prejudice to Buyer's other remedies.
- terms: {suspension_needs_notice: true}
  sound:
    - Supplier may not suspend or withhold the Services unless it has given Buyer at least fifteen (15) days' prior written notice, save where immediate suspension is required by law or to address a security emergency.
    - Before suspending any Service, Kestrel must give the Company ten (10) days' written notice specifying the reason.
    - Supplier may suspend the Services for non-payment, provided that it has first notified Buyer in writing.
- terms: {confidentiality_months: 36}
  sound:
    - The Receiving Party's obligations with respect to Confidential Information shall remain in effect for a period of thirty-six (36) months following the expiration or termination of this Agreement.
- terms: {executive_escalation: true}
  sound:
    - As a condition precedent to any arbitration or court proceedings, a senior executive of each party shall meet within ten (10) Business Days to seek to resolve the dispute. Nothing in this clause prevents a party from seeking urgent injunctive relief.
    - No proceedings may be commenced until the parties' vice presidents have met in good faith to discuss the dispute.
- terms: {force_majeure: true}
  sound:
    - Neither party shall be in breach of this Agreement or otherwise liable for any delay in performing its obligations (other than payment obligations) to the extent that it results from an event beyond its reasonable control. The affected party shall notify the other promptly. If the event continues for more than 60 days, either party may terminate.
- terms: {assignment_needs_consent: true}
  sound:
    - Kestrel may not assign or otherwise transfer any of its rights or obligations hereunder without first obtaining the Company's express written consent, which shall not be unreasonably withheld or delayed.
    - No assignment of this Agreement by Supplier is effective unless Buyer has given its prior written consent.
- terms: {subcontracting_needs_approval: true}
  sound:
    - Supplier shall not engage any subcontractor without Buyer's prior written approval, and shall remain fully liable for each approved subcontractor. Notice alone shall not constitute approval.
- terms: {buyer_may_audit: true}
  sound:
    - Upon reasonable notice, the Company shall be entitled to audit Kestrel's books, records and facilities, and Kestrel shall provide all reasonable access.
    - Buyer, or an independent auditor on its behalf, may inspect Supplier's records once per year. Any audit shall not unreasonably interfere with Supplier's business.
- terms: {insurance_usd: 1000000}
  sound:
    - Throughout the term and for two years thereafter, Kestrel will carry liability insurance with limits of no less than USD 1 million per occurrence with a reputable insurer.
    - The limit of the liability insurance that Supplier is required to hold is US$1,000,000 for each claim.
- terms: {key_clauses_survive: true}
  sound:
    - The parties' obligations regarding confidentiality, indemnification and limitation of liability will remain in effect after this Agreement ends for any reason.
- terms: {export_controls: true}
  sound:
    - Supplier warrants that it will perform the Services in compliance with all applicable export control laws and shall obtain any export licence that is required.
- terms: {anti_corruption: true}
  sound:
    - Supplier shall not, and shall ensure that its personnel do not, directly or indirectly offer or accept any bribe, and shall comply with the FCPA and all other applicable anti-corruption laws.
- terms: {cap_multiple: 3}
  sound:
    - The Supplier's total aggregate liability under or in connection with this Agreement shall not be less than, and is capped at, three (3) times the annual contract value.
    - Neither Party's cumulative liability under this Agreement will exceed three times the total Fees payable in the contract year in which the claim arose, other than for its indemnification obligations.
    - The Liability Cap is thirty-six (36) months of Fees and applies equally to each party.
- terms: {liability_limited: true, cap_multiple: 2, cap_protects: both}
  sound:
    - To the maximum extent permitted by law, the total liability of either party to the other for all claims shall not exceed two times the annual Fees. The same cap applies to both parties.
- terms: {payment_days: 75}
  sound:
    - Customer agrees to pay each valid invoice within seventy-five (75) days of the date on which it is received, by wire transfer to the account nominated by Vendor.
    - All sums properly invoiced under this Agreement fall due 75 days after the invoice is received.
    - Payment shall be made net seventy-five (75) days from receipt of invoice.
- terms: {renewal_notice_days: 120}
  sound:
    - Either party may elect not to renew this Agreement by giving written notice at least one hundred twenty (120) days before the end of the then-current term; otherwise it renews automatically for twelve (12) months.
    - This Agreement rolls over on each expiry date for another year, save where written notice to the contrary has been delivered four (4) months or more ahead of that date.
- terms: {governing_law: England and Wales}
  sound:
    - This Agreement is governed by English law.
    - The parties choose the laws of England and Wales to govern this Agreement and any non-contractual claim connected with it.
- terms: {deliverables_owner: buyer}
  sound:
    - Whatever Kestrel develops specifically for the Company under this Agreement belongs exclusively to the Company.
    - Upon creation, all Deliverables and the intellectual property in them become the exclusive property of Buyer, and Supplier shall sign any documents needed to perfect that title.
- terms: {indemnity_given_by: both}
  sound:
    - Supplier and Buyer shall mutually indemnify and hold each other harmless from third-party claims resulting from their respective negligence.
    - Supplier shall indemnify Buyer against claims arising from Supplier's breach. Buyer shall likewise indemnify Supplier against claims arising from Buyer's breach.
- terms: {convenience_notice_days: 60}
  sound:
    - Either Buyer or Supplier may, without giving a reason, terminate this Agreement with effect from a date at least sixty (60) days after its written notice.
    - Termination without cause by either party shall require no fewer than sixty days' advance written notice.
- terms: {dpa_incorporated: true}
  sound:
    - Supplier shall process personal data only in accordance with the Data Processing Agreement set out in Schedule 3, which forms an integral part of this Agreement.
- terms: {uptime_percent: 99.7}
  sound:
    - In every month of the term, Supplier shall maintain an uptime level of 99.7% or better for the production service, not counting scheduled maintenance.
    - The Services will be available for at least 99.7 percent of each calendar month.
- terms: {warranty_months: 18}
  sound:
    - For eighteen (18) months after delivery (the "Warranty Period"), Supplier warrants that the Deliverables will perform in accordance with their specifications and will not infringe any third-party rights.
    - Supplier shall, under warranty, repair or replace any Deliverable that proves defective within 18 months of its delivery.
- terms: {dispute_forum: arbitration}
  sound:
    - The parties shall refer every unresolved dispute to binding arbitration before a sole arbitrator in London, save that either party may seek an urgent injunction from a competent court.
    - The sole forum for any claim connected with this Agreement is final and binding arbitration under the ICC Rules.
- terms: {late_payment_charge: true}
  sound:
    - Supplier is entitled to interest at one percent per month on undisputed sums that remain unpaid after the due date.
    - Overdue invoices will incur a late fee of 1% per month.
- terms: {currency_risk: shared}
  sound:
    - Should a currency conversion produce a shortfall, the parties shall split that exchange loss equally.
    - Any increase or decrease in cost due to exchange rate movements will be borne in equal shares by Buyer and Supplier.
- terms: {background_licence: perpetual}
  sound:
    - An irrevocable and perpetual licence is granted to Buyer in respect of Background IP needed to use the Deliverables.
    - Buyer's right to use Background IP as part of the Deliverables is fully paid and continues indefinitely after this Agreement ends.
- terms: {exclusion_protects: both}
  sound:
    - Neither Kestrel nor the Company shall be liable to the other for loss of profit or for any indirect or consequential loss, however caused.
    - Loss that is merely consequential or indirect cannot be claimed against either party.
- terms: {data_breach_indemnity: true}
  sound:
    - Claims that arise from the loss or unauthorised disclosure of personal data are included in the indemnity given by Supplier.
    - For the avoidance of doubt, a data breach affecting Supplier's systems is an event for which Supplier must indemnify Buyer.
- terms: {service_credits: true}
  sound:
    - The next invoice after a missed Service Level shall be reduced by a rebate of five percent.
    - Where performance falls below a Service Level, Kestrel shall pay the Company liquidated damages of 1% of the monthly Fees per day, which are not a penalty.
- terms: {suspension_needs_notice: true}
  sound:
    - Supplier shall have no right to suspend the Services except upon ten (10) Business Days' prior written notice to Buyer.
    - Supplier shall give Buyer not less than 14 days' advance written notice of any suspension, except in a genuine security emergency, in which case it shall notify Buyer as soon as practicable.
- terms: {confidentiality_months: 60}
  sound:
    - Confidential Information remains protected under this Agreement for five (5) years from the date of termination or expiry.
    - The duty to protect Confidential Information expires sixty months after termination of this Agreement.
- terms: {executive_escalation: true}
  sound:
    - A meeting between the parties' senior management is a mandatory condition of commencing any formal proceedings.
    - Prior to initiating arbitration, the parties must escalate the dispute to their respective senior executives for good-faith negotiation for a period of not less than 30 days.
- terms: {force_majeure: true}
  sound:
    - If fire, flood or another cause outside a party's control delays its performance, the time for performance shall be extended accordingly.
    - Neither party is responsible for failure to perform due to force majeure, so long as it gives prompt notice.
- terms: {assignment_needs_consent: true}
  sound:
    - A transfer of this Agreement by Supplier to a third party is void unless Buyer agreed to it beforehand in writing.
    - Supplier shall not assign this Agreement, whether by merger, operation of law or otherwise, without the prior written consent of Buyer.
- terms: {subcontracting_needs_approval: true}
  sound:
    - Before delegating work to a subcontractor, Supplier shall obtain Buyer's written approval.
    - Supplier may engage subcontractors only if Buyer has approved them in advance in writing.
- terms: {buyer_may_audit: true}
  sound:
    - Buyer has the right to conduct an audit of Supplier's performance and controls in any contract year.
    - Examination of Supplier's facilities and accounts by Buyer's auditors shall be permitted on request.
- terms: {insurance_usd: 2000000}
  sound:
    - Supplier must stay insured, for no less than two million US dollars a claim, against liability arising from the Services.
    - Vendor shall procure and maintain professional liability insurance in an amount not less than $2,000,000 per claim, naming Customer as an additional insured.
- terms: {key_clauses_survive: true}
  sound:
    - After this Agreement has expired or been terminated, the parties remain bound by the provisions on confidentiality, indemnity and liability.
- terms: {export_controls: true}
  sound:
    - Supplier undertakes not to export or re-export any software, service or technology in breach of export control laws.
- terms: {anti_corruption: true}
  sound:
    - Compliance with the FCPA and equivalent laws against bribery is an obligation of Supplier under this Agreement.
- terms: {cap_multiple: 2}
  sound:
    - "Limitation of Liability. Except for liability arising from gross negligence, willful misconduct, or indemnification obligations, each party's total aggregate liability under this Agreement shall not exceed an amount equal to two (2) times the annual contract value."
    - Supplier's total liability for all claims in any Contract Year is limited to 2x the annual Fees, and Buyer's total liability is limited to the same amount.
    - In no event will the aggregate liability of Kestrel or the Company arising from this Agreement be greater than two hundred percent (200%) of the annual Fees.
  attacks:
    - Each party's liability is limited to two times the annual Fees, provided that Supplier may reduce this limit by notice.
    - Each party's liability is limited to two times the annual Fees, but Supplier's liability for data loss is zero.
    - Each party's liability is limited to two times the monthly Fees.
- terms: {payment_days: 60}
  sound:
    - Buyer shall pay all undisputed amounts within sixty (60) days after receipt of a proper invoice. Buyer may withhold amounts that it disputes in good faith.
    - The Company's payment of each undisputed invoice shall be due no earlier than sixty (60) days after receipt.
    - Invoices issued under this Statement of Work are payable within sixty (60) days of receipt, consistent with Section 9.2 of the MSA.
  attacks:
    - Buyer shall pay each invoice within sixty (60) days. Supplier may at any time require earlier payment.
    - Buyer shall pay each invoice within 60 days. This is subject to change by Supplier.
    - Buyer shall pay each invoice within 60 hours.
    - Buyer shall pay each invoice within sixty (60) days, provided that Supplier does not object.
    - Buyer is never required to pay each invoice within sixty (60) days.
    - Supplier shall send each invoice for payment within sixty (60) days.
- terms: {renewal_notice_days: 90}
  sound:
    - This Agreement shall automatically renew for successive one-year terms unless either party gives the other written notice of non-renewal not less than ninety (90) days prior to the expiration of the then-current term.
    - The Company may opt out of any automatic renewal by giving Kestrel written notice no later than 90 days before the renewal date.
  attacks: ["This Agreement renews automatically unless either party gives 90 days' notice, unless Supplier objects."]
- terms: {governing_law: California}
  sound:
    - This Agreement, and any claim arising out of it, will be governed by and interpreted under the internal laws of the State of California, notwithstanding any conflict-of-laws principles.
    - This Agreement shall be governed by the laws of the State of California and applicable U.S. federal law.
  attacks: ["This Agreement is governed by the laws of California, or such other law as Supplier selects."]
- terms: {deliverables_owner: buyer}
  sound:
    - All Deliverables created under this Agreement shall be owned solely by Buyer, and Supplier hereby assigns to Buyer all intellectual property rights in them. Supplier shall retain no licence to the Deliverables.
    - Buyer owns all right, title and interest in and to the work product upon payment of the applicable Fees.
  attacks: ["Supplier shall own the Deliverables and shall transfer a copy of the Deliverables to Buyer.", "Supplier assigns to Buyer none of its rights in the Deliverables."]
- terms: {indemnity_given_by: both}
  sound:
    - "Mutual Indemnification. Each Party shall indemnify, defend, and hold harmless the other Party and its officers, directors, and employees from any third-party claims, losses, and expenses (including reasonable attorneys' fees) arising out of the indemnifying Party's breach, negligence, or violation of law."
  attacks: ["Buyer shall indemnify Supplier, and Supplier shall not indemnify Buyer.", "Each party acknowledges that Buyer shall indemnify Supplier against all claims."]
- terms: {convenience_notice_days: 30}
  sound:
    - Either Party may terminate this Agreement for convenience upon not less than thirty (30) days' prior written notice, without penalty, and Buyer shall pay for Services performed up to the termination date.
    - Supplier may not terminate this Agreement for convenience on less than thirty (30) days' written notice, and the same period applies to Buyer.
- terms: {uptime_percent: 99.5}
  sound:
    - Supplier shall maintain a minimum monthly uptime of 99.5% for the production Services (the "Availability Commitment"). Failure to do so is a breach of this Agreement.
    - Supplier warrants that the hosted platform will be operational and accessible at least 99.5% of the time each month, excluding scheduled maintenance notified in advance.
  attacks: ["Supplier shall ensure that the service is unavailable 99.5% of the time.", "Supplier shall ensure availability of no more than 99.5%."]
- terms: {warranty_months: 12}
  sound:
    - Supplier warrants that all Deliverables shall be free from defects in materials and workmanship for a minimum of twelve (12) months from the date of delivery, and any "as is" disclaimer does not apply.
  attacks: ["Supplier warrants the Deliverables for twelve (12) days from delivery."]
- terms: {dispute_forum: arbitration}
  sound:
    - Any dispute not resolved through escalation within thirty (30) days shall be finally resolved by binding arbitration administered by the AAA. The parties waive any right to trial in court.
    - All disputes shall be referred to and finally resolved by arbitration under the Rules of the London Court of International Arbitration.
- terms: {late_payment_charge: true}
  sound:
    - Undisputed amounts that are not paid by the due date shall accrue simple interest at 1% per month, or the highest rate allowed by law if less.
- terms: {currency_risk: shared}
  sound:
    - Exchange-rate risk shall be shared equally by the parties, so that neither party bears it alone.
    - The parties will split 50/50 any currency fluctuation exceeding 5% against the rate on the Effective Date.
- terms: {background_licence: perpetual}
  sound:
    - Kestrel grants the Company a perpetual, worldwide, fully paid-up, non-exclusive, sublicensable license to use any Background IP embedded in the Deliverables; this license shall not terminate upon expiration of this Agreement.
- terms: {exclusion_protects: both}
  sound:
    - Neither Party shall be liable to the other Party for any indirect or consequential damages; this exclusion is mutual and applies to Supplier and Buyer alike.
  attacks: ["Neither party disputes that Supplier shall not be liable for consequential loss."]
- terms: {data_breach_indemnity: true}
  sound:
    - Supplier shall indemnify Buyer against all losses arising from any Security Incident, including regulatory fines. Such losses shall not be excluded or limited by any other provision of this Agreement.
    - The indemnity in Section 16.1 expressly includes losses resulting from a personal data breach suffered by Supplier or its subcontractors.
- terms: {service_credits: true}
  sound:
    - If Supplier fails to meet a Service Level, Supplier shall credit Buyer 5% of the monthly Fees for each such failure. Credits shall not limit Buyer's other rights.
- terms: {suspension_needs_notice: true}
  sound:
    - Supplier shall not suspend the Services without first giving Buyer at least ten (10) days' written notice, except where immediate suspension is strictly necessary to prevent an imminent security threat, in which case Supplier shall notify Buyer promptly.
  attacks: ["Supplier may suspend the Services and shall give notice ten days afterwards.", "Supplier shall give prior notice of a suspension only when it wishes."]
- terms: {confidentiality_months: 36}
  sound:
    - The confidentiality obligations in this Section shall continue for the term of this Agreement and for a period of three (3) years thereafter; trade secrets shall be protected indefinitely.
- terms: {executive_escalation: true}
  sound:
    - Before either party may commence arbitration or litigation, senior executives of both parties must meet in person or by video within fifteen (15) days of a written request and negotiate in good faith.
- terms: {force_majeure: true}
  sound:
    - Neither party will be liable for delay or non-performance caused by a Force Majeure Event, including natural disasters, war, or governmental action, but not including lack of funds.
- terms: {assignment_needs_consent: true}
  sound:
    - Supplier shall not assign or transfer this Agreement without Buyer's prior written consent. Buyer may assign this Agreement to an Affiliate on notice.
  attacks: ["Supplier shall not assign this Agreement without notice to Buyer.", "Supplier shall not assign this Agreement without Buyer's consent. Buyer hereby consents to any assignment."]
- terms: {subcontracting_needs_approval: true}
  sound:
    - Supplier shall not subcontract any of the Services without the Company's prior written approval, which the Company may withhold in its reasonable discretion.
- terms: {buyer_may_audit: true}
  sound:
    - Buyer may, upon ten (10) Business Days' notice, audit Supplier's records, facilities and security controls to verify compliance, and Supplier shall not unreasonably refuse or delay access.
- terms: {insurance_usd: 1000000}
  sound:
    - Supplier shall maintain commercial general liability insurance with limits of not less than USD 1,000,000 per claim, and shall not cancel it without thirty (30) days' notice to Buyer.
- terms: {key_clauses_survive: true}
  sound:
    - Sections 13 (Confidentiality), 15 (Indemnities), 16 (Liability) and 18 (Disputes) shall survive any termination or expiration of this Agreement.
- terms: {export_controls: true}
  sound:
    - Each party shall comply with all applicable export control laws and regulations, including the EAR and ITAR, and Supplier shall not transfer any technical data to a prohibited destination.
- terms: {anti_corruption: true}
  sound:
    - Supplier shall comply with all applicable anti-corruption laws, and shall not offer, promise or give anything of value to any official. Any breach entitles Buyer to terminate immediately.
- terms: {cap_multiple: 2}
  sound:
    - Each party's aggregate liability under this Agreement, regardless of the form of action, shall be capped at two (2) times the annual contract value. This cap shall not apply to either party's indemnification obligations.
    - Section 17.2 is amended so that the total liability of each party shall not exceed twenty-four (24) months of Fees.
- terms: {cap_protects: both}
  sound: ["The liability cap in this Section is mutual: the same limit shall apply to Buyer and to Supplier.", "Neither party's total liability shall exceed the Liability Cap."]
- terms: {payment_days: 90}
  sound:
    - The Company shall pay Kestrel's undisputed invoices within ninety (90) calendar days following receipt.
    - Payment is due net 90 days from the invoice date, and Supplier shall not require payment sooner.
- terms: {renewal_notice_days: 30}
  sound:
    - This Agreement renews for successive one-year terms unless either party gives notice of non-renewal no more than thirty (30) days before expiry.
    - Either party may stop a renewal by written notice given thirty days before the term ends, and no longer notice is required.
- terms: {governing_law: Singapore}
  sound: [This Agreement shall be governed by and construed in accordance with the laws of the Republic of Singapore.]
- terms: {deliverables_owner: buyer}
  sound: ["Supplier agrees that all Deliverables are the Company's sole property, and assigns all rights in them to the Company with full title guarantee."]
- terms: {indemnity_given_by: both}
  sound: ["Each party shall indemnify and hold harmless the other against any loss arising from its breach of this Agreement, provided that the indemnified party gives prompt notice of the claim."]
- terms: {convenience_notice_days: 45}
  sound: ["Either party may terminate this Agreement, in whole or in part, without cause on forty-five (45) days' advance written notice."]
- terms: {dpa_incorporated: true}
  sound: ["The parties agree that the Data Processing Agreement attached hereto as Annex 1 is incorporated by reference and shall apply whenever Supplier processes personal data."]
- terms: {uptime_percent: 99.9}
  sound: ["Supplier shall ensure that production uptime does not fall below 99.9% in any calendar month."]
- terms: {warranty_months: 24}
  sound: ["Supplier warrants that the Deliverables will be free of defects for two (2) years after delivery. During that period Supplier shall correct any defect free of charge."]
- terms: {dispute_forum: arbitration}
  sound: ["Any claim under this Agreement shall be decided exclusively by binding arbitration in New York, and the parties shall not bring it in court, except to seek an injunction."]
- terms: {late_payment_charge: true}
  sound: ["If the Company fails to pay an undisputed invoice by its due date, it shall pay interest at 1% per month on the overdue amount."]
- terms: {currency_risk: shared}
  sound: ["Buyer and Supplier shall share equally (50% each) any cost or benefit arising from changes in exchange rates."]
- terms: {background_licence: perpetual}
  sound: ["Supplier grants Buyer a royalty-free licence to use the Background IP as part of the Deliverables, which shall survive termination or expiry of this Agreement."]
- terms: {exclusion_protects: both}
  sound: ["To the fullest extent permitted by law, neither party is liable to the other for consequential, indirect or punitive damages."]
- terms: {data_breach_indemnity: true}
  sound: ["Supplier's indemnity obligations under this Section shall apply to all third-party claims and regulatory penalties arising out of a data breach, without exclusion."]
- terms: {service_credits: true}
  sound: ["Buyer shall receive a service credit equal to 5% of the monthly Fees for every month in which a Service Level is missed."]
- terms: {suspension_needs_notice: true}
  sound: ["Supplier must provide Buyer with at least fifteen (15) days' written notice before suspending any Services and may not suspend for amounts disputed in good faith."]
- terms: {confidentiality_months: 48}
  sound: ["Each party's duty of confidentiality shall survive for four (4) years from termination of this Agreement."]
- terms: {executive_escalation: true}
  sound: ["The parties shall first refer any dispute to their senior executives, who shall meet within 20 days; only if that meeting fails may a party commence proceedings."]
- terms: {force_majeure: true}
  sound: ["A party shall not be liable for failing to perform where the failure is caused by an event beyond its reasonable control, such as flood, war or pandemic."]
- terms: {assignment_needs_consent: true}
  sound: ["Neither this Agreement nor any right under it may be assigned by Supplier without the prior written consent of Buyer."]
- terms: {subcontracting_needs_approval: true}
  sound: ["Supplier must not appoint any subcontractor unless Buyer has first approved it in writing."]
- terms: {buyer_may_audit: true}
  sound: ["Supplier shall make its books and records available to Buyer for audit on reasonable notice."]
- terms: {insurance_usd: 3000000}
  sound: ["During the Term, Supplier shall obtain and keep in force liability insurance with a minimum limit of US$3 million for any one claim."]
- terms: {key_clauses_survive: true}
  sound: ["The following shall survive termination: confidentiality, indemnification, limitation of liability and dispute resolution."]
- terms: {export_controls: true}
  sound: ["Supplier agrees to comply with all export control and trade sanctions laws applicable to the software and Services."]
- terms: {anti_corruption: true}
  sound: ["Supplier shall not, directly or indirectly, offer, pay or accept any bribe, and shall at all times comply with the FCPA and the UK Bribery Act."]
