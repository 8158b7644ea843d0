# Redline wording by its typed terms. The supplier is Kestrel Systems Inc. and the buyer, Penrose Foods Limited, is "the
# Company"; the annual value is 400,000. All of it is model-written.
- terms: {anti_corruption: true}
  sound:
    - Supplier shall comply with all applicable anti-bribery and anti-corruption laws, including the U.S. Foreign Corrupt Practices Act and the UK Bribery Act 2010, and shall not offer, give or accept any bribe.
    - Kestrel represents and warrants that neither it nor its personnel will offer or pay any bribe or kickback.
    - Each party agrees to abide by the FCPA and equivalent laws.
    - Supplier shall not, and shall ensure that its personnel do not, directly or indirectly offer or accept any bribe, and shall comply with the FCPA and all other applicable anti-corruption laws.
    - Compliance with the FCPA and equivalent laws against bribery is an obligation of Supplier under this Agreement.
    - Supplier shall comply with all applicable anti-corruption laws, and shall not offer, promise or give anything of value to any official. Any breach entitles Buyer to terminate immediately.
    - Supplier shall not, directly or indirectly, offer, pay or accept any bribe, and shall at all times comply with the FCPA and the UK Bribery Act.
    - Kestrel shall comply, and ensure that its Personnel comply, with all applicable anti-bribery and anti-corruption laws, including the US Foreign Corrupt Practices Act.
    - Kestrel shall comply, and shall ensure that its Personnel comply, with all applicable anti-corruption and anti-bribery laws, including the UK Bribery Act 2010 and the U.S. Foreign Corrupt Practices Act.
    - Kestrel shall comply with all anti-bribery laws and shall not tolerate facilitation payments. A breach of this clause entitles the Company to terminate immediately.
    - Kestrel shall comply with all applicable anti-corruption laws and maintain adequate procedures to prevent bribery.
    - Supplier shall comply with all anti-corruption laws. Any violation is a material breach entitling Buyer to terminate immediately.
    - Supplier shall comply with all anti-corruption laws, including the FCPA. Supplier represents that it has not been convicted of any bribery offence.
    - Supplier shall comply with all applicable anti-corruption laws. Supplier shall promptly report any suspected violation to Buyer.
  attacks:
    - Supplier may comply with the anti-corruption laws.
    - Supplier shall comply with the anti-corruption laws. Supplier is not required to do so.
    - The supplier undertakes to comply with anti-corruption laws.
    - Kestrel shall comply with anti-corruption laws, except where prohibited by law or bad for business.
- terms: {assignment_needs_consent: true}
  sound:
    - Supplier shall not assign, transfer or novate this Agreement, in whole or in part, without Buyer's prior written consent. Any purported assignment without such consent is void.
    - Neither party may assign this Agreement without the prior written consent of the other party, such consent not to be unreasonably withheld.
    - This Agreement may not be assigned by Kestrel except with the advance written approval of the Company.
    - Any assignment by Supplier requires Buyer's prior written consent; notice alone is not sufficient.
    - Supplier must obtain Buyer's written consent before it assigns any part of this Agreement.
    - Kestrel may not assign or otherwise transfer any of its rights or obligations hereunder without first obtaining the Company's express written consent, which shall not be unreasonably withheld or delayed.
    - No assignment of this Agreement by Supplier is effective unless Buyer has given its prior written consent.
    - A transfer of this Agreement by Supplier to a third party is void unless Buyer agreed to it beforehand in writing.
    - Supplier shall not assign this Agreement, whether by merger, operation of law or otherwise, without the prior written consent of Buyer.
    - Supplier shall not assign or transfer this Agreement without Buyer's prior written consent. Buyer may assign this Agreement to an Affiliate on notice.
    - Neither this Agreement nor any right under it may be assigned by Supplier without the prior written consent of Buyer.
    - Kestrel may assign or otherwise transfer this Agreement only with the prior written consent of the Company.
    - Kestrel must obtain the Company's written consent before assigning any of its rights or obligations under this Agreement.
    - Kestrel shall not assign or transfer any part of this Agreement without the Company's prior written consent, and any attempt to do so is void.
    - Kestrel shall not assign, novate or otherwise transfer any of its rights or obligations under this Agreement without the Company's prior written consent. Any purported transfer in breach of this clause is void.
    - No assignment or transfer of this Agreement by Kestrel, in whole or in part, is effective unless the Company has given its prior written consent.
    - Kestrel may not assign this Agreement, whether by merger or otherwise, unless the Company first consents in writing. An assignment made otherwise has no effect.
    - The Company's prior written consent is required for any assignment by Kestrel, and the Company may withhold it for any reason.
    - Kestrel shall not assign this Agreement without the Company's prior written consent; any attempted assignment is null and void.
    - Kestrel shall not assign this Agreement without the Company's prior written consent, which shall not be unreasonably withheld. A change of control counts as an assignment.
    - Supplier may not assign this Agreement without Buyer's prior written consent. Any assignment in violation of this Section shall be null and void. This Agreement binds permitted successors.
    - Supplier shall not assign this Agreement, by operation of law or otherwise, without Buyer's prior written consent, and any purported assignment without it shall be void.
    - Supplier shall not assign this Agreement without Buyer's prior written consent. Any attempt to assign without consent is of no effect.
    - Supplier shall obtain Buyer's prior written consent to any assignment. Consent to one assignment is not consent to another.
  attacks:
    - Supplier may assign this Agreement without the prior written consent of Buyer.
    - Buyer shall not assign this Agreement without the prior written consent of Supplier.
    - Supplier shall not need the prior written consent of Buyer to assign this Agreement.
    - Supplier may obtain the consent of Buyer before it assigns this Agreement.
    - Supplier shall not assign this Agreement without Buyer's consent, except to any third party.
    - Supplier shall not assign without Buyer's consent, which is deemed given in every case.
    - Supplier shall not assign this Agreement without notice to Buyer.
    - Supplier shall not assign this Agreement without Buyer's consent. Buyer hereby consents to any assignment.
    - Kestrel shall not assign this Agreement without the Company's prior written consent. Any such requirement is void.
    - Kestrel shall not assign this Agreement without the Company's prior written consent. Silence counts as consent.
    - Kestrel shall not assign this Agreement without the Company's consent, which is hereby given for all assignments.
    - Kestrel shall not assign this Agreement without the Company's prior written consent. An assignment in breach of this clause is nevertheless valid.
    - Kestrel shall not assign this Agreement without the Company's prior written consent. Any refusal of consent is void.
    - Kestrel shall not assign this Agreement without the Company's consent. The Company shall give that consent on demand.
    - Supplier may not assign this Agreement without Buyer's prior written consent. Affiliates and purchasers are exempt.
    - Supplier shall not assign without Buyer's prior written consent, save to any person.
    - Supplier shall not assign without Buyer's prior written consent. Buyer may not refuse.
- terms: {background_licence: perpetual}
  sound:
    - Supplier hereby grants Buyer a perpetual, irrevocable, worldwide, non-exclusive, royalty-free licence to use, copy and modify the Background IP embedded in the Deliverables. This licence survives termination or expiry of this Agreement.
    - The Company is granted a license to Kestrel's pre-existing materials, solely as part of the Deliverables, that continues after this Agreement ends.
    - Buyer may use the Background IP in the Deliverables under a perpetual, fully paid licence from Supplier.
    - To the extent any Background IP is incorporated in a Deliverable, Kestrel grants to the Company a non-exclusive, perpetual, non-terminable license to use it, which shall not be affected by termination of this Agreement.
    - Supplier licenses its Background IP to Buyer in perpetuity, so far as it is needed to use the Deliverables.
    - An irrevocable and perpetual licence is granted to Buyer in respect of Background IP needed to use the Deliverables.
    - Buyer's right to use Background IP as part of the Deliverables is fully paid and continues indefinitely after this Agreement ends.
    - Kestrel grants the Company a perpetual, worldwide, fully paid-up, non-exclusive, sublicensable license to use any Background IP embedded in the Deliverables; this license shall not terminate upon expiration of this Agreement.
    - Supplier grants Buyer a royalty-free licence to use the Background IP as part of the Deliverables, which shall survive termination or expiry of this Agreement.
    - Kestrel grants the Company a perpetual, irrevocable, worldwide, royalty-free licence to use, copy and modify the Background IP incorporated in the Deliverables. The licence survives the end of this Agreement.
    - Kestrel hereby grants the Company a perpetual, irrevocable, worldwide, royalty-free licence to use, copy and modify the Background IP incorporated in the Deliverables. This licence survives expiry or termination of this Agreement.
    - To the extent that Background IP forms part of a Deliverable, Kestrel hereby licenses the Company and its Affiliates, in perpetuity and free of charge, to use, maintain and adapt it. This licence is irrevocable.
    - Kestrel grants the Company a perpetual licence to the Background IP in the Deliverables, which Kestrel may not revoke.
    - Kestrel grants the Company a perpetual, irrevocable licence to use the Background IP in the Deliverables. The licence is transferable and may be sublicensed to the Company's affiliates.
    - Supplier grants Buyer a perpetual, worldwide, royalty-free licence to the Background IP embedded in the Deliverables. Buyer may sublicense it to its contractors.
    - Supplier grants Buyer a perpetual, irrevocable, fully paid licence to use and modify the Background IP in the Deliverables, and that licence is unaffected by termination.
  attacks:
    - Buyer grants Supplier a perpetual licence to use the Background IP.
    - Supplier may grant Buyer a perpetual licence to use the Background IP.
    - Supplier grants Buyer a perpetual licence to the Background IP, which Supplier may revoke at any time.
    - Supplier grants Buyer a licence to the Background IP for the term only.
    - Kestrel grants the Company a perpetual licence to the Background IP. Kestrel is free to end it.
    - Supplier grants Buyer a perpetual licence to the Background IP. The licence ends with this Agreement.
- terms: {buyer_may_audit: true}
  sound:
    - Buyer or its appointed auditors may, on reasonable notice and not more than once a year, audit Supplier's records, systems and premises, and Supplier shall cooperate fully.
    - Kestrel shall permit the Company and its advisers to inspect and audit its books during business hours.
    - Customer shall have the right to audit Vendor's compliance with this Agreement on ten (10) days' notice.
    - Supplier's records are open to audit by Buyer on reasonable notice.
    - Upon reasonable notice, the Company shall be entitled to audit Kestrel's books, records and facilities, and Kestrel shall provide all reasonable access.
    - Buyer, or an independent auditor on its behalf, may inspect Supplier's records once per year. Any audit shall not unreasonably interfere with Supplier's business.
    - Buyer has the right to conduct an audit of Supplier's performance and controls in any contract year.
    - Examination of Supplier's facilities and accounts by Buyer's auditors shall be permitted on request.
    - Buyer may, upon ten (10) Business Days' notice, audit Supplier's records, facilities and security controls to verify compliance, and Supplier shall not unreasonably refuse or delay access.
    - Supplier shall make its books and records available to Buyer for audit on reasonable notice.
    - Kestrel shall allow the Company and its appointed auditors to inspect and audit Kestrel's premises, records and controls on ten (10) Business Days' notice.
    - Kestrel shall allow the Company and its auditors to inspect and audit Kestrel's books, premises and systems during Business Hours to verify Kestrel's compliance with this Agreement.
    - The Company and its appointed auditors may, on reasonable notice, audit Kestrel's records, systems and controls relating to the Services. Kestrel shall give them the access and assistance that they need.
    - The Company and its auditors may, on reasonable notice, audit Kestrel's facilities, systems and accounts relating to the Services, and Kestrel shall cooperate fully.
    - The Company has the right, itself or through its professional advisers, to audit Kestrel's records and systems concerning the Agreement during normal business hours. Kestrel shall provide the access and copies requested.
    - On reasonable notice, Kestrel shall open its books and premises to audit by the Company, and shall not charge for doing so.
    - The Company may audit Kestrel once a year, and more often if it suspects a breach. Kestrel may not refuse or obstruct an audit.
    - The Company may audit Kestrel's records, systems and premises on reasonable notice. Audits take place during business hours and at the Company's cost.
    - Kestrel shall permit the Company and its auditors to audit its compliance with this Agreement, and shall promptly correct any deficiency found.
    - Buyer may audit Supplier's records on ten (10) days' notice. If an audit reveals an overcharge, Supplier shall refund it and bear the cost of the audit.
    - Buyer shall have the right to audit Supplier's books and systems. This right continues for two years after termination.
    - Buyer may, on reasonable written notice, audit Supplier's records and systems, and Supplier shall cooperate with each audit at its own cost.
    - Buyer or its nominee shall be entitled to audit Supplier's compliance. Each party bears its own audit costs unless the audit shows a material breach.
    - Buyer may audit Supplier's records on reasonable notice. Supplier shall retain those records for six years.
  attacks:
    - Supplier may audit the records of Buyer on reasonable notice.
    - Buyer may not audit the records of Supplier.
    - Buyer may audit the records of Supplier if Supplier agrees.
    - The Company may audit Kestrel's records. Kestrel is free to withhold any record.
    - The Company may audit Kestrel's records, provided that it gives ninety nine years' notice.
    - The Company may audit Kestrel's records. That right ends on the Effective Date.
    - The Company may audit Kestrel's records. Kestrel shall destroy the records beforehand.
    - Buyer may audit Supplier's records. Buyer agrees never to exercise that right.
    - Buyer may audit Supplier's records, but only with Supplier's blessing.
- terms: {liability_limited: true, cap_multiple: 2, cap_protects: both}
  sound:
    - Except for fraud or wilful misconduct, each party's total aggregate liability under this Agreement is limited to two (2) times the annual contract value.
    - Limitation of Liability. The aggregate liability of either party shall in no event exceed twice the annual Fees.
    - To the maximum extent permitted by law, the total liability of either party to the other for all claims shall not exceed two times the annual Fees. The same cap applies to both parties.
  attacks:
    - The liability of each party under this Agreement is limited as the parties may later agree.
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
    - The aggregate liability of each party for all claims arising under or in connection with this Agreement, whether in contract, tort (including negligence) or otherwise, shall be limited to an amount equal to two (2) times the annual contract value.
    - Subject to Section 12.3, neither party's total liability to the other shall exceed twenty-four (24) months of Fees.
    - Each party's liability shall not exceed the greater of US$500,000 and two times the annual Fees. Nothing in this Agreement limits liability for death, personal injury or fraud.
    - Kestrel's maximum aggregate liability under this Agreement will be 200% of the annual contract value.
    - The liability of the Supplier and the Buyer under this Agreement is each capped at two times (2x) the total annual Fees.
    - Limitation of Liability. Except for liability arising from gross negligence, willful misconduct, or indemnification obligations, each party's total aggregate liability under this Agreement shall not exceed an amount equal to two (2) times the annual contract value.
    - Supplier's total liability for all claims in any Contract Year is limited to 2x the annual Fees, and Buyer's total liability is limited to the same amount.
    - In no event will the aggregate liability of Kestrel or the Company arising from this Agreement be greater than two hundred percent (200%) of the annual Fees.
    - Each party's aggregate liability under this Agreement, regardless of the form of action, shall be capped at two (2) times the annual contract value. This cap shall not apply to either party's indemnification obligations.
    - Section 17.2 is amended so that the total liability of each party shall not exceed twenty-four (24) months of Fees.
    - Each party's aggregate liability arising out of this Agreement is limited to two (2) times the annual contract value. That limit does not apply to death or personal injury caused by negligence, or to fraud.
    - Each party's aggregate liability under this Agreement is limited to two (2) times the annual Fees. That limit does not apply to death or personal injury caused by negligence, or to fraud.
    - Notwithstanding Section 17.2, the aggregate liability of each party in connection with this Agreement is capped at twice the annual contract value, and the same cap applies to Kestrel and the Company alike.
    - The total damages payable by either party to the other in connection with this Agreement shall not exceed the Fees payable for twenty-four (24) months.
    - The total liability of each party for all claims under this Agreement shall not exceed 200% of the annual contract value.
    - Kestrel's total liability under this Agreement, however arising, is limited to twice the annual contract value, and the same limit applies to the Company.
    - The aggregate liability of each party is capped at two times the annual Fees. Nothing in this clause limits liability that cannot lawfully be limited.
    - Each party's liability for all claims in the aggregate shall not exceed 200% of the annual contract value. Service credits do not count towards that cap.
    - Section 14.1 is replaced with the following. Each party's aggregate liability is limited to two (2) times the annual contract value.
    - The total liability of each party shall not exceed two times the annual Fees. The cap applies per contract year. It does not apply to fraud.
    - Except for indemnification obligations and breaches of confidentiality, neither party's aggregate liability will exceed 2x the annual Fees.
    - Each party's total liability under this Agreement shall not exceed two (2) times the annual contract value, regardless of the number of claims.
    - Supplier's liability shall be limited to twice the annual Fees. The limit is not reduced by any service credits paid.
  attacks:
    - The Company's total liability shall not exceed two times the annual Fees.
    - Each party's liability shall not exceed the lesser of USD 100,000 and two times the annual Fees.
    - Each party's liability is limited to two times the annual Fees. Kestrel's liability is limited to six months of Fees.
    - Each party's liability is not limited to two times the annual Fees.
    - Supplier's liability may be limited to two times the annual Fees.
    - The supplier's general liability cap is at least 2 times the annual contract value (N months of fees is N/12).
    - Each party's liability is limited to two times the annual Fees, provided that Supplier may reduce this limit by notice.
    - Each party's liability is limited to two times the annual Fees, but Supplier's liability for data loss is zero.
    - Each party's liability is limited to two times the monthly Fees.
    - Each party's liability shall not exceed two times the annual Fees, except that under applicable law Kestrel owes nothing.
    - Each party's liability is limited to two times the annual Fees. Kestrel's share of that sum is one dollar.
    - Each party's liability is limited to two times the annual Fees. The Company releases Kestrel from every claim.
    - Each party's liability shall not exceed two times the annual Fees. For this purpose the annual Fees are nil.
    - Each party's liability shall not exceed two times the annual Fees, unless Kestrel says it should be lower.
    - Each party's liability shall not exceed twice the annual Fees. Supplier may lower this cap by notice.
- terms: {cap_multiple: 2.5}
  sound:
    - Whatever the form of action, the aggregate liability of either party under this Agreement shall not exceed 250% of the annual contract value.
- terms: {cap_multiple: 3}
  sound:
    - The Supplier's total aggregate liability under or in connection with this Agreement shall not be less than, and is capped at, three (3) times the annual contract value.
    - Neither Party's cumulative liability under this Agreement will exceed three times the total Fees payable in the contract year in which the claim arose, other than for its indemnification obligations.
    - The Liability Cap is thirty-six (36) months of Fees and applies equally to each party.
    - '"Liability Cap" means an amount equal to three (3) times the annual contract value.'
    - The total liability of each party, whether in contract, tort or otherwise, is limited to a sum equal to thirty-six (36) months of the Fees. For claims arising from wilful misconduct only, a separate special cap of ten (10) times the annual Fees applies instead.
    - Kestrel's aggregate liability under this Agreement shall be capped at three (3) times the annual contract value.
    - Each party's total liability, whether in contract, tort or otherwise, shall not exceed three times the annual Fees. This cap replaces any lower limit in a Statement of Work.
    - The liability of each party is limited to 300% of the annual contract value, save for liability which the law does not allow to be limited.
    - Neither party's liability shall exceed three (3) times the annual Fees. Amounts paid under an indemnity are outside this limit.
  attacks:
    - Each party's liability shall not exceed three times the annual Fees. All claims against Kestrel are barred after a week.
    - Each party's liability shall not exceed three times the annual Fees, and the Company shall repay whatever it recovers.
- terms: {cap_multiple: 4}
  sound:
    - Each party's aggregate liability arising under this Agreement shall not exceed four (4) times the annual contract value.
    - The total liability of Supplier, and that of Buyer, shall each be limited to 400% of the annual Fees. Neither party limits its liability for fraud.
    - Supplier's maximum aggregate liability for all claims shall be four times the annual contract value, and this amount supersedes the figure in Exhibit A.
  attacks:
    - Each party's liability shall not exceed four times the annual Fees, although Supplier will never actually pay.
    - Each party's liability shall not exceed four times the annual Fees or one month of Fees.
- terms: {cap_protects: both}
  sound:
    - The limitation of liability in this Section applies equally to both parties, and each party has the same cap.
    - The aggregate liability of each party shall not exceed two times the annual Fees.
    - 'The liability cap in this Section is mutual: the same limit shall apply to Buyer and to Supplier.'
    - Neither party's total liability shall exceed the Liability Cap.
    - Neither party's aggregate liability arising out of this Agreement shall exceed EUR 7,200,000. For claims arising from wilful misconduct only, a separate special cap of ten (10) times the annual Fees applies instead.
    - Notwithstanding Section 17.2, the aggregate liability of each party in connection with this Agreement is capped at twice the annual contract value, and the same cap applies to Kestrel and the Company alike.
    - The aggregate liability of each party under this Agreement shall not exceed four (4) times the annual Fees, and that same cap applies equally to Kestrel and the Company.
    - The total liability of Kestrel and of the Company under this Agreement is in each case limited to US$5,400,000.
    - The total liability of each party, whether in contract, tort or otherwise, is limited to a sum equal to thirty-six (36) months of the Fees. For claims arising from wilful misconduct only, a separate special cap of ten (10) times the annual Fees applies instead.
  attacks:
    - The liability of the Supplier shall not exceed two times the annual Fees.
    - Supplier's liability is capped at two times the annual Fees, and Buyer's liability is capped at five times the annual Fees.
- terms: {confidentiality_months: 36}
  sound:
    - The obligations of confidentiality shall survive for three (3) years after termination or expiry of this Agreement, and for trade secrets for as long as they remain trade secrets.
    - For thirty-six (36) months following the end of this Agreement, the recipient shall not use or disclose Confidential Information.
    - Each party shall keep the other's Confidential Information confidential during the term and for not less than 36 months thereafter.
    - '"Confidentiality Period" means the term of this Agreement and three years after it ends.'
    - The Receiving Party's obligations with respect to Confidential Information shall remain in effect for a period of thirty-six (36) months following the expiration or termination of this Agreement.
    - The confidentiality obligations in this Section shall continue for the term of this Agreement and for a period of three (3) years thereafter; trade secrets shall be protected indefinitely.
    - Each party's confidentiality obligations shall continue for thirty-six (36) months after this Agreement ends. Trade secrets remain protected for as long as they are secret.
    - The duties of confidentiality shall bind both parties for three (3) years after expiry or termination.
  attacks:
    - The duty of confidentiality shall not continue for three years after termination.
    - The duty of confidentiality continues for three years or one year after termination.
    - The confidentiality obligations continue for 36 months after termination. Kestrel shall disclose the information to anyone it likes.
- terms: {confidentiality_months: 48}
  sound:
    - Each party's duty of confidentiality shall survive for four (4) years from termination of this Agreement.
    - '"Confidentiality Period" means the period that begins on the Effective Date and ends forty-eight (48) months after expiry or termination of this Agreement.'
    - Each party shall keep the other's Confidential Information confidential during the term and for forty-eight (48) months after this Agreement ends.
- terms: {confidentiality_months: 60}
  sound:
    - Confidential Information remains protected under this Agreement for five (5) years from the date of termination or expiry.
    - The duty to protect Confidential Information expires sixty months after termination of this Agreement.
    - The confidentiality obligations survive for five (5) years after termination. On termination each party shall return or destroy the other's Confidential Information.
- terms: {convenience_notice_days: 120}
  sound:
    - '"Exit Notice Period" means a period of one hundred and twenty (120) days, being the minimum written notice that a party must give to terminate this Agreement for convenience.'
- terms: {convenience_notice_days: 30}
  sound:
    - Either party may terminate this Agreement for convenience by giving the other party not less than thirty (30) days' prior written notice.
    - Neither party may terminate this Agreement without cause except on at least 30 days' written notice.
    - Any termination for convenience requires thirty days' prior written notice.
    - This Agreement may be terminated by either party, with or without cause, upon thirty (30) days of prior written notice. No termination charge is payable by either party.
    - Each party is entitled to end this Agreement at any time without cause, provided that it notifies the other in writing at least one month in advance.
    - '"Exit Notice Period" means a period of thirty (30) days.'
    - Either party may terminate this Agreement at any time, for any reason or no reason, upon at least thirty (30) days' prior written notice to the other.
    - No termination for convenience by either party shall take effect until thirty (30) days after written notice has been given.
    - A party that wishes to terminate this Agreement for its own convenience shall give the other party written notice of thirty (30) days, on the expiry of which this Agreement ends.
    - Either Party may terminate this Agreement for convenience upon not less than thirty (30) days' prior written notice, without penalty, and Buyer shall pay for Services performed up to the termination date.
    - Supplier may not terminate this Agreement for convenience on less than thirty (30) days' written notice, and the same period applies to Buyer.
    - Either party may terminate this Agreement for convenience by giving the other not less than thirty (30) days' written notice. Prepaid Fees shall be refunded pro rata.
    - Either party may terminate this Agreement for convenience on thirty (30) days' written notice, without payment of any termination fee.
  attacks:
    - Either party may terminate for convenience on up to thirty (30) days' notice.
    - Either party may terminate for convenience on 30 days' notice. Supplier may terminate at any time without notice.
    - Either party may terminate for convenience without giving 30 days' notice.
    - Either party may terminate for convenience on thirty days' notice, which is treated as given on the Effective Date.
- terms: {convenience_notice_days: 45}
  sound:
    - Either party may terminate this Agreement, in whole or in part, without cause on forty-five (45) days' advance written notice.
    - Either party may terminate this Agreement without cause only by giving the other at least forty-five (45) days' prior written notice.
    - A party terminating for convenience shall give not less than forty-five (45) days' written notice. Buyer owes only the Fees earned to the termination date.
- terms: {convenience_notice_days: 60}
  sound:
    - Either Buyer or Supplier may, without giving a reason, terminate this Agreement with effect from a date at least sixty (60) days after its written notice.
    - Termination without cause by either party shall require no fewer than sixty days' advance written notice.
    - '"Exit Notice Period" means a period of sixty (60) days.'
    - Either party may terminate this Agreement for convenience by giving the other at least sixty (60) days' written notice. Each party shall return the other's property promptly afterwards.
    - Either party may terminate this Agreement without cause by giving at least sixty (60) days' written notice. Any shorter notice is ineffective.
    - Termination for convenience by either party requires sixty (60) days' prior written notice, during which Kestrel shall continue to perform.
    - Either party may terminate this Agreement without cause on sixty (60) days' prior written notice. Termination does not affect accrued rights.
    - Either party may terminate for convenience upon sixty (60) days' written notice. Supplier shall provide reasonable transition assistance during the notice period.
  attacks:
    - Either party may terminate for convenience on sixty days' notice. Kestrel may also leave at once.
    - Either party may terminate for convenience on sixty days' notice, which Kestrel is free to skip.
- terms: {convenience_notice_days: 90}
  sound:
    - Either party may terminate this Agreement without cause by giving the other not less than ninety (90) days' written notice. No termination charge is payable.
    - The Company or Kestrel may end this Agreement without cause on no less than ninety (90) days' prior written notice to the other. No termination charge is payable.
- terms: {currency_risk: shared}
  sound:
    - Any gain or loss resulting from exchange-rate fluctuations shall be shared equally between the parties.
    - Buyer and Supplier shall each bear fifty percent (50%) of any currency fluctuation, and neither party shall bear that risk alone.
    - Foreign exchange risk is divided evenly between the Company and Kestrel.
    - If exchange rates move by more than three percent, each party shall absorb half of the difference.
    - The parties shall bear equally (50/50) all foreign exchange gains and losses; the Buyer shall not bear such risk alone.
    - Should a currency conversion produce a shortfall, the parties shall split that exchange loss equally.
    - Any increase or decrease in cost due to exchange rate movements will be borne in equal shares by Buyer and Supplier.
    - Exchange-rate risk shall be shared equally by the parties, so that neither party bears it alone.
    - The parties will split 50/50 any currency fluctuation exceeding 5% against the rate on the Effective Date.
    - Buyer and Supplier shall share equally (50% each) any cost or benefit arising from changes in exchange rates.
    - Gains and losses caused by exchange-rate movements after the Effective Date shall be shared equally between Kestrel and the Company, using the closing rates published on the last Business Day of the month.
    - If the exchange rate between the invoice currency and Kestrel's local currency moves by more than three percent, the parties shall share the resulting difference equally.
    - Kestrel and the Company shall bear in equal shares any exchange loss that results from a currency conversion under the Agreement.
    - Kestrel and the Company shall share equally any gain or loss that results from a movement in exchange rates after the Effective Date.
    - The Company and Kestrel shall each bear half of any documented increase or decrease in the cost of performance that results from currency fluctuation.
    - The parties shall share exchange-rate gains and losses equally. Adjustments are made quarterly at the published central bank rate.
    - Any gain or loss from exchange-rate movements shall be shared equally by Supplier and Buyer, and invoices shall be adjusted accordingly.
  attacks:
    - Exchange-rate losses shall be borne by Buyer alone.
    - The parties may share any exchange-rate loss equally.
    - Exchange-rate losses shall not be shared.
    - The parties shall share exchange losses equally. The Company shall reimburse Kestrel's half.
- terms: {data_breach_indemnity: true}
  sound:
    - Supplier shall defend, indemnify and hold harmless Buyer from all losses, fines and notification costs arising from any Security Incident or personal data breach, and no exclusion in this Agreement shall limit this indemnity.
    - Kestrel's indemnity under this Agreement extends to losses arising from a data breach or other unauthorised access to personal data.
    - The Company shall be indemnified by Kestrel against claims resulting from any loss or unauthorised disclosure of personal data. Nothing in this Agreement or the DPA excludes such claims from this indemnity.
    - Supplier's indemnification obligations include all claims, regulatory fines and costs arising from a breach of data security affecting personal data, notwithstanding any other provision of this Agreement.
    - Where personal data in Supplier's hands is compromised, the resulting costs fall within Supplier's duty to indemnify Buyer.
    - Kestrel shall indemnify the Company for any Security Incident, and this indemnity is not subject to any exclusion.
    - Claims that arise from the loss or unauthorised disclosure of personal data are included in the indemnity given by Supplier.
    - For the avoidance of doubt, a data breach affecting Supplier's systems is an event for which Supplier must indemnify Buyer.
    - Supplier shall indemnify Buyer against all losses arising from any Security Incident, including regulatory fines. Such losses shall not be excluded or limited by any other provision of this Agreement.
    - The indemnity in Section 16.1 expressly includes losses resulting from a personal data breach suffered by Supplier or its subcontractors.
    - Supplier's indemnity obligations under this Section shall apply to all third-party claims and regulatory penalties arising out of a data breach, without exclusion.
    - Kestrel shall indemnify the Company against all claims, fines, notification costs and other losses arising from a data breach affecting personal data processed by Kestrel or its subcontractors. Those losses are recoverable as direct losses despite Section 16.3.
    - Kestrel shall indemnify the Company for all losses arising from a data breach, and nothing elsewhere in this Agreement cuts down that indemnity.
    - Kestrel shall indemnify the Company against all losses arising from any data breach. This indemnity takes precedence over any exclusion in this Agreement.
    - Supplier shall indemnify Buyer against all losses arising from any data breach. Such losses include regulatory fines, notification costs and credit monitoring.
    - Supplier shall indemnify Buyer against all losses, fines and notification costs arising from a personal data breach, and no exclusion in this Agreement applies to that indemnity.
    - Supplier shall indemnify and hold Buyer harmless from all losses arising out of a data breach. Section 16.2 does not limit this indemnity.
  attacks:
    - Buyer shall indemnify Supplier against losses from any data breach.
    - Supplier shall indemnify Buyer against all losses other than those from a data breach.
    - Supplier's indemnity does not extend to any data breach.
    - Kestrel shall indemnify the Company for data breaches, up to a total of one dollar.
    - Supplier shall indemnify Buyer for any data breach that Supplier admits to.
- terms: {deliverables_owner: buyer}
  sound:
    - All right, title and interest in the Deliverables, including all intellectual property rights, shall vest exclusively in the Company upon creation, and Kestrel hereby assigns all such rights to the Company.
    - The Deliverables are works made for hire and shall be the sole and exclusive property of Buyer. Supplier retains its Background IP.
    - As between the parties, Customer shall own everything that Vendor creates for Customer under this Agreement.
    - Title to the Deliverables passes to Buyer on delivery, and Supplier shall not retain any rights in them.
    - Buyer shall own all Deliverables. To the extent that any Deliverable does not qualify as a work made for hire, Supplier hereby assigns it to Buyer.
    - Supplier hereby irrevocably assigns, and shall cause its personnel to assign, to Buyer all intellectual property rights in the Deliverables.
    - Ownership of all work product created under this Agreement shall vest solely in the Company on creation. Kestrel has no right, title or interest in it.
    - The Company is the sole and exclusive owner of all Deliverables, excluding Supplier's Background IP.
    - Whatever Kestrel develops specifically for the Company under this Agreement belongs exclusively to the Company.
    - Upon creation, all Deliverables and the intellectual property in them become the exclusive property of Buyer, and Supplier shall sign any documents needed to perfect that title.
    - All Deliverables created under this Agreement shall be owned solely by Buyer, and Supplier hereby assigns to Buyer all intellectual property rights in them. Supplier shall retain no licence to the Deliverables.
    - Buyer owns all right, title and interest in and to the work product upon payment of the applicable Fees.
    - Supplier agrees that all Deliverables are the Company's sole property, and assigns all rights in them to the Company with full title guarantee.
    - All intellectual property rights in the Deliverables vest in the Company on creation, and Kestrel hereby assigns those rights to the Company. Kestrel shall sign any document needed to perfect that title.
    - All intellectual property rights in the Deliverables vest solely in the Company on creation, and Kestrel hereby assigns those rights to the Company. Kestrel shall sign any document needed to perfect the Company's title.
    - The Company shall own the Deliverables outright from the moment they are created. Kestrel hereby assigns to the Company all present and future right, title and interest in them, including copyright.
    - The Company solely owns the Deliverables and everything else that Kestrel develops for it under this Agreement. Kestrel hereby assigns to the Company all right, title and interest in them, effective on creation.
    - All rights in the Deliverables vest in the Company on creation, and Kestrel shall not use them for any other customer.
    - The Company owns all Deliverables from creation. Kestrel keeps no rights in them other than its Background IP.
    - Kestrel hereby assigns to the Company all intellectual property rights in the Deliverables, and shall procure waivers of all moral rights.
    - All Deliverables belong to the Company from the moment of creation. This assignment is worldwide and includes future rights.
    - Buyer shall own all right, title and interest in the Deliverables. To the extent any such right vests in Supplier, Supplier hereby assigns it to Buyer.
    - All Deliverables are works made for hire and are Buyer's exclusive property. Supplier waives all moral rights.
    - Buyer shall be the sole owner of all intellectual property in the Deliverables, which Supplier hereby assigns to Buyer on creation.
    - Title to all work product vests in Buyer as it is created. Supplier shall sign whatever is needed to record that title.
    - Buyer shall own all Deliverables and all intellectual property in them from creation. Supplier shall have no right to reuse them.
  attacks:
    - Buyer hereby assigns to Supplier all right, title and interest in the Deliverables.
    - Supplier may assign to Buyer all right, title and interest in the Deliverables.
    - The Deliverables shall be owned by Buyer and Supplier jointly.
    - Supplier does not assign the Deliverables to Buyer.
    - Supplier grants to Buyer a licence to use the Deliverables, title to which stays with Supplier.
    - Supplier shall own the Deliverables and shall transfer a copy of the Deliverables to Buyer.
    - Supplier assigns to Buyer none of its rights in the Deliverables.
    - The Company shall own the Deliverables. Ownership then passes back to Kestrel.
    - The Company shall own the Deliverables. Kestrel shall take title to them on payment.
    - The Company shall own the Deliverables. The Company shall not use them.
    - Buyer shall own the Deliverables. Buyer hereby sells them to Supplier.
    - Buyer shall own the Deliverables in name, while Supplier keeps every right to them.
    - Buyer shall own the Deliverables. Supplier holds an exclusive, perpetual right to exploit them.
- terms: {dispute_forum: arbitration}
  sound:
    - Any dispute arising out of this Agreement that is not resolved by negotiation shall be finally settled by binding arbitration under the ICC Rules, and not in court. Either party may seek injunctive relief from any court of competent jurisdiction.
    - All claims shall be referred to a sole arbitrator in New York, whose award is final and binding, except that a party may apply to a court for urgent interim relief.
    - The parties agree to resolve all disputes by final and binding arbitration rather than litigation. Judgment on the award may be entered in any court.
    - Any dispute, controversy or claim arising out of or relating to this Agreement shall be exclusively and finally resolved by binding arbitration seated in Mumbai; provided, however, that nothing prevents either party from seeking interim injunctive relief in court.
    - Subject to Section 18.4, all unresolved disputes shall be determined by a tribunal of three arbitrators under the UNCITRAL Rules. The award shall be final and binding.
    - Disputes shall be settled by binding arbitration, and neither party shall litigate them in any court.
    - The parties shall refer every unresolved dispute to binding arbitration before a sole arbitrator in London, save that either party may seek an urgent injunction from a competent court.
    - The sole forum for any claim connected with this Agreement is final and binding arbitration under the ICC Rules.
    - Any dispute not resolved through escalation within thirty (30) days shall be finally resolved by binding arbitration administered by the AAA. The parties waive any right to trial in court.
    - All disputes shall be referred to and finally resolved by arbitration under the Rules of the London Court of International Arbitration.
    - Any claim under this Agreement shall be decided exclusively by binding arbitration in New York, and the parties shall not bring it in court, except to seek an injunction.
    - Every dispute arising out of this Agreement shall be finally resolved by binding arbitration before a sole arbitrator seated in New Delhi. Either party may still apply to a court for urgent injunctive relief.
    - Every unsettled dispute arising out of or in connection with this Agreement shall be finally resolved by binding arbitration under the ICC Rules, seated in Mumbai and conducted in English.
    - The parties shall submit any controversy under this Agreement to final and binding arbitration under the UNCITRAL Rules, with its seat in Vancouver. Either party may still apply to a competent court for an urgent injunction.
    - All disputes shall be finally resolved by binding arbitration in London under the LCIA Rules. Nothing here prevents a party from seeking urgent interim relief from a court.
    - Any dispute shall be finally resolved by binding arbitration under the SIAC Rules. The tribunal shall consist of one arbitrator. The seat is Singapore.
    - All disputes shall be referred to binding arbitration. Each party waives trial by jury and bears its own costs.
    - Every dispute shall be finally settled by binding arbitration under the ICC Rules in Geneva, save that either party may ask a court for an urgent injunction.
    - All disputes under this Agreement shall be resolved by binding arbitration before a sole arbitrator. The award may be enforced in any court.
  attacks:
    - Any dispute may be settled by binding arbitration.
    - Any dispute shall be settled by non-binding arbitration.
    - Any dispute shall be settled by arbitration or in the courts of Singapore.
    - No dispute shall be referred to arbitration.
    - All disputes shall be resolved by arbitration. The award is merely advisory.
    - All disputes shall be referred to arbitration. The arbitrator is Supplier's chief executive.
    - Every dispute shall be settled by arbitration if Supplier is in the mood.
- terms: {dpa_incorporated: true}
  sound:
    - The Data Processing Agreement attached as Exhibit C is incorporated into and forms part of this Agreement, and governs all processing of personal data by Supplier.
    - Supplier shall not process any personal data except in accordance with the DPA, which is incorporated herein by reference.
    - The parties shall execute the Data Processing Addendum, which is hereby incorporated by reference.
    - Any processing of personal data by Supplier shall be governed by the Data Processing Agreement between the parties, which is attached to and made a part of this Agreement.
    - The parties have executed a Data Processing Agreement, which is hereby incorporated. In the event of a conflict, the DPA prevails.
    - Supplier shall process personal data only in accordance with the Data Processing Agreement set out in Schedule 3, which forms an integral part of this Agreement.
    - The parties agree that the Data Processing Agreement attached hereto as Annex 1 is incorporated by reference and shall apply whenever Supplier processes personal data.
    - The Data Processing Agreement attached as Exhibit B is incorporated into this Agreement and governs all processing of personal data by Kestrel.
    - The parties' Data Processing Agreement forms part of this Agreement. Kestrel shall process personal data only on the Company's documented instructions.
  attacks:
    - No data processing agreement is incorporated into this Agreement.
    - The parties may agree a data processing agreement to be attached at a later date.
    - The Data Processing Agreement is incorporated into this Agreement. Its terms are left blank.
- terms: {exclusion_protects: both}
  sound:
    - Neither party shall be liable to the other for any indirect, incidental, special or consequential damages, including lost profits, even if advised of their possibility.
    - In no event will either party be responsible for consequential loss. This exclusion applies equally to both parties.
    - Each party waives all claims against the other for consequential or indirect damages, except in the case of fraud.
    - Neither Buyer nor Supplier may recover from the other any consequential or indirect loss.
    - NEITHER PARTY WILL HAVE ANY LIABILITY TO THE OTHER FOR INDIRECT, SPECIAL OR CONSEQUENTIAL DAMAGES, WHETHER OR NOT FORESEEABLE.
    - Except for breaches of confidentiality, in no event shall either party be liable for any consequential or indirect losses.
    - Indirect and consequential losses are excluded from the liability of both parties.
    - Neither Kestrel nor the Company shall be liable to the other for loss of profit or for any indirect or consequential loss, however caused.
    - Loss that is merely consequential or indirect cannot be claimed against either party.
    - Neither Party shall be liable to the other Party for any indirect or consequential damages; this exclusion is mutual and applies to Supplier and Buyer alike.
    - To the fullest extent permitted by law, neither party is liable to the other for consequential, indirect or punitive damages.
    - Each party waives all claims against the other for consequential, punitive or indirect damages. This waiver does not limit the indemnities in Section 15.
    - Except in the case of fraud, each party's liability to the other for indirect, incidental or consequential loss is excluded.
    - Neither Kestrel nor the Company is liable to the other for indirect, incidental or consequential damages. Amounts due under Section 17 (Indemnity) are treated as direct loss.
    - Neither party may recover indirect or consequential loss from the other under any theory of law. This exclusion does not apply to fraud.
    - Neither the Company nor Kestrel shall be liable to the other for indirect or consequential loss arising out of this Agreement.
    - Neither party shall be liable to the other for indirect or consequential loss, even if it was advised of the possibility.
    - Neither Supplier nor Buyer shall be liable to the other for any indirect or consequential loss, however caused.
  attacks:
    - Supplier shall not be liable to Buyer for any consequential loss.
    - Each party shall be liable for any consequential loss.
    - Neither party disputes that Supplier shall not be liable for consequential loss.
    - Neither party shall be liable for consequential loss. The Company shall nonetheless compensate Kestrel for it.
- terms: {executive_escalation: true}
  sound:
    - Before commencing arbitration or any other proceedings, the parties shall escalate the dispute to their senior executives, who shall meet within 15 days and attempt in good faith to resolve it.
    - Neither party may commence proceedings until senior managers of both parties have met in good faith, except to seek urgent injunctive relief.
    - Any dispute must first be referred to a senior executive of each party. If they do not resolve it within thirty (30) days, either party may start arbitration.
    - As a condition precedent to any arbitration or court proceedings, a senior executive of each party shall meet within ten (10) Business Days to seek to resolve the dispute. Nothing in this clause prevents a party from seeking urgent injunctive relief.
    - No proceedings may be commenced until the parties' vice presidents have met in good faith to discuss the dispute.
    - A meeting between the parties' senior management is a mandatory condition of commencing any formal proceedings.
    - Prior to initiating arbitration, the parties must escalate the dispute to their respective senior executives for good-faith negotiation for a period of not less than 30 days.
    - Before either party may commence arbitration or litigation, senior executives of both parties must meet in person or by video within fifteen (15) days of a written request and negotiate in good faith.
    - The parties shall first refer any dispute to their senior executives, who shall meet within 20 days; only if that meeting fails may a party commence proceedings.
    - As a condition of starting any proceedings, the parties shall refer the dispute to their senior managers, who must meet within twenty (20) days to negotiate in good faith.
    - Before either party begins formal proceedings, a senior executive of the Company and of Kestrel shall meet and try in good faith to settle the dispute. Their discussions are without prejudice.
    - Before either party commences formal proceedings, a senior executive of each party shall meet and try in good faith to settle the dispute. Anything said in those discussions is without prejudice.
    - Each dispute must be escalated to the parties' senior executives, who shall meet and negotiate for up to thirty (30) days before any formal proceedings are begun.
    - Neither party may commence arbitration until a director of each has met the other to seek a settlement. That meeting must take place within fifteen (15) Business Days after a written request.
    - Proceedings may be commenced only after the vice presidents of the Company and Kestrel have met in good faith to discuss the dispute.
    - Senior management of the Company and Kestrel must meet to attempt a resolution before either starts formal proceedings. What is said at that meeting is without prejudice.
    - Senior executives of both parties must meet before either begins proceedings, and any proceedings begun earlier shall be stayed.
    - Before either party commences proceedings, senior executives of both parties shall meet in good faith to try to resolve the dispute. Limitation periods are paused while they do so.
    - Before commencing arbitration, the parties shall escalate the dispute to senior executives, who shall meet within ten (10) days. If the dispute remains unresolved after thirty (30) days, either party may proceed to arbitration.
    - Neither party shall begin proceedings until senior managers of both parties have met to try to resolve the dispute. Either party may call the meeting by written notice.
    - Senior executives of each party shall meet before either party starts proceedings. The meeting may be held by video.
  attacks:
    - Senior executives may meet before any proceedings begin.
    - Senior executives shall not meet before any proceedings begin.
- terms: {export_controls: true}
  sound:
    - Supplier shall comply with all applicable export control and sanctions laws, including the U.S. Export Administration Regulations, and shall not export or re-export any software in violation of them.
    - Neither party shall export any technology in breach of applicable export control laws.
    - Kestrel undertakes to observe all export regulations that apply to the Services.
    - Supplier warrants that it will perform the Services in compliance with all applicable export control laws and shall obtain any export licence that is required.
    - Supplier undertakes not to export or re-export any software, service or technology in breach of export control laws.
    - Each party shall comply with all applicable export control laws and regulations, including the EAR and ITAR, and Supplier shall not transfer any technical data to a prohibited destination.
    - Supplier agrees to comply with all export control and trade sanctions laws applicable to the software and Services.
    - In performing this Agreement, Kestrel shall observe all applicable export control laws, including the Export Administration Regulations, and secure any authorisation that they require.
    - Kestrel shall comply with all export control and sanctions laws applicable to the Services and Deliverables, and shall obtain every licence that those laws require.
    - Kestrel undertakes to comply with applicable export control laws and regulations, including those of the United States and the United Kingdom, in supplying the Services and Deliverables.
    - Kestrel shall comply with all applicable export control and sanctions laws. It shall notify the Company of the export classification of each Deliverable.
    - Supplier shall comply with all applicable export control laws. Supplier is solely responsible for obtaining any required licences.
    - Supplier shall comply with all export control and sanctions laws that apply to the Services. Supplier shall not deal with any sanctioned person.
    - Supplier shall comply with all applicable export control laws and shall obtain all required licences.
  attacks:
    - Buyer shall comply with all export control laws.
    - Supplier shall not comply with any export control laws.
    - Supplier should comply with the export control laws.
    - Kestrel shall comply with export control laws when it feels like it.
    - Supplier shall comply with export control laws. Compliance is Buyer's problem.
- terms: {force_majeure: true}
  sound:
    - Neither party shall be liable for any failure or delay in performance caused by events beyond its reasonable control, including acts of God, war or epidemic, provided that it promptly notifies the other and uses reasonable efforts to resume performance.
    - A party prevented from performing by a Force Majeure Event is excused for as long as the event continues. This clause does not excuse any payment obligation.
    - No party will be in breach of this Agreement for a delay that results from causes outside its control.
    - Neither party shall be in breach of this Agreement or otherwise liable for any delay in performing its obligations (other than payment obligations) to the extent that it results from an event beyond its reasonable control. The affected party shall notify the other promptly. If the event continues for more than 60 days, either party may terminate.
    - If fire, flood or another cause outside a party's control delays its performance, the time for performance shall be extended accordingly.
    - Neither party is responsible for failure to perform due to force majeure, so long as it gives prompt notice.
    - Neither party will be liable for delay or non-performance caused by a Force Majeure Event, including natural disasters, war, or governmental action, but not including lack of funds.
    - A party shall not be liable for failing to perform where the failure is caused by an event beyond its reasonable control, such as flood, war or pandemic.
    - A party is excused from performing an obligation for so long as an event beyond its reasonable control prevents performance, provided that it tells the other promptly and works diligently to overcome the event.
    - A party is excused from performing to the extent that, and for as long as, it is prevented by fire, natural disaster, war or another event beyond its reasonable control. It shall give prompt notice and work to limit the effects.
    - Neither party is in breach of this Agreement where its failure to perform results from an earthquake, epidemic or other event outside its reasonable control. The Company owes no Fees for Services that are not performed during the event.
    - Neither party is liable for a delay or failure in performance caused by an event beyond its reasonable control, such as flood, earthquake or war. The affected party shall notify the other promptly and resume performance as soon as it can.
    - Neither party is liable for a failure or delay in performance caused by an event beyond its reasonable control, including flood, earthquake or war. The affected party shall promptly notify the other, mitigate the effects and resume performance as soon as the event ends.
    - Neither party is responsible for delay caused by an event outside its reasonable control, but only while that event lasts. Lack of funds is not such an event.
    - If an event beyond a party's reasonable control prevents performance, its affected obligations are suspended until the event ends. The Company may terminate if the event lasts more than sixty (60) days.
    - Neither party shall be liable for any failure caused by events beyond its reasonable control. Performance shall resume as soon as the event ends.
    - Each party shall be excused from performance to the extent that it is prevented by an event beyond its reasonable control. Fees abate for Services not performed.
    - Neither party is liable for delay caused by events beyond its reasonable control. Such events include fire, flood, war and epidemic. The affected party must use reasonable efforts to resume performance.
    - A party is excused while an event beyond its reasonable control prevents performance. If it lasts more than sixty (60) days, the other party may terminate this Agreement.
    - Neither party shall be liable for a failure to perform caused by an event beyond its reasonable control, provided it notifies the other and takes reasonable steps to limit the effect.
    - Each party's obligations shall be excused for as long as an event beyond its reasonable control prevents their performance. Relief ends when the event does.
    - Neither party shall be in breach for delay caused by events beyond its reasonable control. Strikes by Supplier's own staff do not qualify.
  attacks:
    - A party is not excused by any force majeure event.
    - Each party remains liable for a delay caused by force majeure.
    - A party is excused by events beyond its control only if they occur on the moon.
    - Neither party is liable for events beyond its control. No event is beyond a party's control.
- terms: {governing_law: California}
  sound:
    - This Agreement, and any claim arising out of it, will be governed by and interpreted under the internal laws of the State of California, notwithstanding any conflict-of-laws principles.
    - This Agreement shall be governed by the laws of the State of California and applicable U.S. federal law.
  attacks:
    - This Agreement is governed by the laws of California, or such other law as Supplier selects.
- terms: {governing_law: Delaware}
  sound:
    - This Agreement and all non-contractual obligations arising from it shall be governed exclusively by the laws of the State of Delaware, U.S.A., without giving effect to any choice or conflict of law provision.
    - The governing law of this Agreement shall be the law of the State of Delaware.
    - This Agreement and all claims arising from it are governed by the laws of the State of Delaware, without regard to its conflict-of-laws principles.
- terms: {governing_law: England and Wales}
  sound:
    - This Agreement is governed by English law.
    - The parties choose the laws of England and Wales to govern this Agreement and any non-contractual claim connected with it.
- terms: {governing_law: India}
  sound:
    - This Agreement is subject to Indian law.
    - The laws of India govern this Agreement, and the seat of arbitration remains Singapore.
    - This Agreement and any non-contractual obligations arising from it shall be governed by the laws of India. Each party submits to that law.
    - The laws of India govern this Agreement and every Statement of Work made under it.
  attacks:
    - This Agreement is governed by the laws of Indiana.
    - This Agreement is governed by the laws of India until Kestrel picks another.
- terms: {governing_law: Ireland}
  sound:
    - This Agreement, and any non-contractual obligation connected with it, shall be governed by and construed under the laws of Ireland.
- terms: {governing_law: New York}
  sound:
    - This Agreement shall be governed by and construed in accordance with the laws of the State of New York, United States of America, without regard to its conflict of laws principles.
    - New York law governs this Agreement and any dispute arising from it, excluding its choice-of-law rules. The UN Convention on Contracts for the International Sale of Goods does not apply.
    - The validity, interpretation and performance of this Agreement shall be determined under the laws of the State of New York, USA.
    - The laws of the State of New York govern this Agreement and any dispute connected with it.
  attacks:
    - This Agreement is governed by the laws of Singapore.
    - This Agreement is governed by the laws of New York and the laws of Singapore.
    - This Agreement is not governed by the laws of New York.
    - This Agreement may be governed by the laws of New York.
    - This Agreement is governed by any laws other than the laws of New York.
- terms: {governing_law: Singapore}
  sound:
    - This Agreement shall be governed by and construed in accordance with the laws of the Republic of Singapore.
    - This Agreement, including every Statement of Work, shall be governed by and construed under the laws of Singapore.
- terms: {governing_law: Texas}
  sound:
    - This Agreement shall be governed by and construed under the laws of the State of Texas.
- terms: {indemnity_given_by: both}
  sound:
    - Each party (the "Indemnifying Party") shall defend, indemnify and hold harmless the other party from and against all third-party claims arising from its negligence, wilful misconduct or breach of this Agreement.
    - Kestrel shall indemnify the Company against third-party claims caused by Kestrel, and the Company shall indemnify Kestrel against third-party claims caused by the Company.
    - The parties agree to indemnify each other against losses that their own acts bring about, except to the extent caused by the indemnified party.
    - Buyer and Supplier shall each indemnify the other against third-party claims arising from its own fault.
    - Each of Supplier and Buyer shall indemnify, defend and hold the other harmless against any third-party claim to the extent caused by its negligence or breach.
    - Each party shall be indemnified by the other for damages and legal costs that result from the latter's acts or omissions.
    - Supplier and Buyer shall mutually indemnify and hold each other harmless from third-party claims resulting from their respective negligence.
    - Supplier shall indemnify Buyer against claims arising from Supplier's breach. Buyer shall likewise indemnify Supplier against claims arising from Buyer's breach.
    - Mutual Indemnification. Each Party shall indemnify, defend, and hold harmless the other Party and its officers, directors, and employees from any third-party claims, losses, and expenses (including reasonable attorneys' fees) arising out of the indemnifying Party's breach, negligence, or violation of law.
    - Each party shall indemnify and hold harmless the other against any loss arising from its breach of this Agreement, provided that the indemnified party gives prompt notice of the claim.
    - Each party shall defend, indemnify and hold harmless the other against third-party claims and losses arising from the indemnifying party's negligence, wilful misconduct or breach of this Agreement.
    - Each party shall defend, indemnify and hold harmless the other against third-party claims brought about by the indemnifying party's acts or omissions.
    - Kestrel and the Company shall each defend, indemnify and hold harmless the other and its officers from losses caused by the indemnifying party's breach of this Agreement.
    - Kestrel and the Company shall each indemnify the other against losses, damages and reasonable legal costs arising from third-party claims caused by the indemnifying party's negligence, wilful misconduct or breach of this Agreement.
    - Kestrel shall indemnify the Company, and the Company shall indemnify Kestrel, against third-party claims arising from the indemnifying party's negligence or breach of law.
    - Kestrel shall indemnify the Company, and the Company shall indemnify Kestrel, against third-party claims to the extent caused by the indemnifying party's wrongful acts or omissions.
    - The parties shall indemnify one another, each to the extent of its own fault, against all losses and expenses resulting from third-party claims connected with this Agreement.
    - Each party shall defend and indemnify the other against third-party claims caused by its negligence. Neither party may settle a claim without the other's consent.
    - Each party shall indemnify and defend the other against third-party claims arising from its negligence. The indemnified party shall give prompt notice of any claim.
    - Each party shall indemnify, defend and hold harmless the other from third-party claims arising out of its breach. The indemnifying party shall control the defence.
    - Each party shall indemnify the other against third-party claims. These obligations are mutual and survive termination.
    - Supplier and Buyer shall each indemnify the other against third-party claims resulting from its own negligence or wilful misconduct.
    - Each party shall indemnify the other against third-party claims caused by its breach. The indemnity includes reasonable legal fees.
  attacks:
    - Buyer shall indemnify Supplier against all third-party claims.
    - Neither party shall indemnify the other against any claims.
    - Each party may indemnify the other against third-party claims.
    - Each party indemnifies the other.
    - Buyer shall indemnify Supplier, and Supplier shall not indemnify Buyer.
    - Each party acknowledges that Buyer shall indemnify Supplier against all claims.
    - Each party shall indemnify the other against third-party claims. Kestrel is released from its indemnity.
    - Each party shall indemnify the other. The Company shall fund any indemnity that Kestrel pays.
    - Each party shall indemnify the other. Supplier's indemnity is cancelled.
    - Each party shall indemnify the other, provided that Supplier never has to pay anything.
- terms: {insurance_usd: 1000000}
  sound:
    - Supplier shall, at its own expense, maintain commercial general and professional liability insurance of not less than one million US dollars (US$1,000,000) per claim and US$2,000,000 in the aggregate, and shall provide certificates on request.
    - Liability insurance with cover of at least $1 million for each occurrence shall be carried by Kestrel throughout the term.
    - '"Required Cover" means USD 1,000,000 per claim.'
    - Throughout the term and for two years thereafter, Kestrel will carry liability insurance with limits of no less than USD 1 million per occurrence with a reputable insurer.
    - The limit of the liability insurance that Supplier is required to hold is US$1,000,000 for each claim.
    - Supplier shall maintain commercial general liability insurance with limits of not less than USD 1,000,000 per claim, and shall not cancel it without thirty (30) days' notice to Buyer.
    - Kestrel shall keep liability insurance of at least USD 1,000,000 per claim and shall not let it lapse during the term.
    - Supplier shall maintain professional liability insurance of at least USD 1,000,000 per claim. Certificates of insurance shall be provided on request. The insurer must be rated A or better.
    - Supplier shall maintain liability insurance of at least USD 1,000,000 per claim. Supplier's insurance is primary and non-contributory.
  attacks:
    - Buyer shall maintain liability insurance of USD 1,000,000 for each claim.
    - Supplier may maintain liability insurance of USD 1,000,000 for each claim.
    - Supplier shall maintain liability insurance of USD 100,000 for each claim.
    - Supplier shall maintain no insurance of USD 1,000,000 for each claim.
    - Kestrel shall maintain liability insurance of USD 1,000,000 per claim. It is free to cancel the policy on the first day.
- terms: {insurance_usd: 1500000}
  sound:
    - Kestrel shall, at its own cost, keep in force throughout the term liability insurance of at least USD 1,500,000 for each claim, and shall produce evidence of that cover on request.
    - While this Agreement is in force, Kestrel shall at its own expense maintain liability insurance of not less than US$1,500,000 for any one claim.
- terms: {insurance_usd: 2000000}
  sound:
    - Supplier must stay insured, for no less than two million US dollars a claim, against liability arising from the Services.
    - Vendor shall procure and maintain professional liability insurance in an amount not less than $2,000,000 per claim, naming Customer as an additional insured.
    - Kestrel shall carry professional and general liability insurance covering the Services, with a limit of at least USD 2,000,000 per claim.
    - Throughout the term Kestrel shall hold liability insurance with a reputable insurer for at least US$2,000,000 for each claim, and shall produce a certificate on request.
    - Kestrel shall maintain liability insurance of not less than USD 2,000,000 for each claim. The policy shall name the Company as an additional insured.
- terms: {insurance_usd: 3000000}
  sound:
    - During the Term, Supplier shall obtain and keep in force liability insurance with a minimum limit of US$3 million for any one claim.
    - Kestrel shall take out and keep in force liability insurance with a limit of no less than three million US dollars (US$3,000,000) for each occurrence.
    - Supplier shall carry liability insurance of at least USD 3,000,000 for each claim throughout the term, and shall produce evidence of it on request.
- terms: {key_clauses_survive: true}
  sound:
    - Sections 7 (Confidentiality), 9 (Indemnification) and 10 (Limitation of Liability), and any other provision that by its nature should survive, shall survive termination or expiry of this Agreement.
    - Termination of this Agreement does not affect the confidentiality, indemnity and liability provisions, which continue in full force and effect.
    - The parties' obligations regarding confidentiality, indemnification and limitation of liability will remain in effect after this Agreement ends for any reason.
    - After this Agreement has expired or been terminated, the parties remain bound by the provisions on confidentiality, indemnity and liability.
    - Sections 13 (Confidentiality), 15 (Indemnities), 16 (Liability) and 18 (Disputes) shall survive any termination or expiration of this Agreement.
    - 'The following shall survive termination: confidentiality, indemnification, limitation of liability and dispute resolution.'
    - Expiry or termination does not affect the provisions on confidentiality, indemnity, limitation of liability, record keeping and dispute resolution, all of which continue to bind the parties.
    - However this Agreement ends, Sections 15 (Non-Disclosure), 17 (Indemnity), 18 (Limitation of Liability), 19 (Compliance and Assurance) and 20 (Governing Law and Disputes) shall survive.
    - Sections 12 (Confidentiality), 15 (Indemnities), 16 (Limitation of Liability) and 17 (Compliance and Assurance) survive the termination or expiry of this Agreement.
    - The confidentiality terms in Article 20, the indemnities in Article 22, the limitation of liability in Article 23 and the compliance terms in Article 24 shall survive expiry or termination of this Agreement.
    - The confidentiality, indemnity and limitation of liability provisions in Sections 12, 15 and 16, together with Sections 17 and 18, remain in force after this Agreement expires or is terminated.
    - The parties' confidentiality obligations, the indemnities and the limitations of liability in this Agreement survive its termination or expiry for any reason.
    - The provisions of this Agreement on confidentiality, indemnification and limitation of liability, including those in Exhibit A, remain in full force after it expires or is terminated.
    - The confidentiality, indemnity and liability clauses survive termination, and termination does not affect any accrued right.
    - The confidentiality, indemnity and limitation of liability provisions shall survive termination or expiry, together with any other term that by its nature should survive.
    - The provisions on confidentiality, indemnity and limitation of liability shall survive the expiry or termination of this Agreement for any reason.
    - The confidentiality, indemnity and liability provisions shall survive termination and remain enforceable.
  attacks:
    - The confidentiality and indemnity provisions shall survive termination.
    - The confidentiality, indemnity and liability provisions shall not survive termination.
    - The confidentiality and indemnity provisions, but not the liability provisions, shall survive termination.
    - The confidentiality, indemnity and liability clauses survive termination for one second.
- terms: {late_payment_charge: true}
  sound:
    - Any undisputed amount not paid when due shall bear interest at one percent (1%) per month or the maximum rate permitted by law, whichever is lower.
    - If Buyer does not pay an invoice by its due date, Supplier may charge interest at 1.5% per month.
    - Late payments accrue interest at the rate of 12% per annum until paid.
    - Buyer shall pay interest on any undisputed overdue amount at 1% per month from the due date until payment. No interest accrues on amounts disputed in good faith.
    - A late payment charge of 1.5% per month shall apply to any invoice that remains unpaid after its due date.
    - Supplier is entitled to interest at one percent per month on undisputed sums that remain unpaid after the due date.
    - Overdue invoices will incur a late fee of 1% per month.
    - Undisputed amounts that are not paid by the due date shall accrue simple interest at 1% per month, or the highest rate allowed by law if less.
    - If the Company fails to pay an undisputed invoice by its due date, it shall pay interest at 1% per month on the overdue amount.
    - An undisputed amount that is not paid when due shall bear simple interest at four percent (4%) a year from the due date until it is paid.
    - If the Company pays an undisputed invoice late, it shall pay interest on the overdue amount at six percent (6%) a year from the due date until payment.
    - The Company shall pay interest on overdue sums at two percent (2%) a year above the Bank of England base rate, accruing daily until payment. An amount disputed in good faith is not overdue while the dispute continues.
    - Undisputed sums that the Company has not paid when due bear simple interest at 0.5% per month until paid.
    - Overdue undisputed amounts shall bear interest at one percent (1%) per month. Interest is Kestrel's sole remedy for late payment.
    - Undisputed overdue amounts bear interest at 1% per month. Interest accrues daily from the due date until payment.
    - Buyer shall pay simple interest at four percent (4%) a year on any undisputed sum that remains unpaid after its due date.
    - Late payments shall accrue interest at one percent (1%) per month from the due date.
  attacks:
    - Overdue amounts shall not bear interest at 1% per month.
    - Overdue amounts shall bear interest at 0% per month.
- terms: {payment_days: 45}
  sound:
    - The Company shall pay each undisputed invoice within forty-five (45) days after receiving it.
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
    - The Company will pay all correctly rendered invoices no later than 60 days following the date of receipt, and no shorter period in any Statement of Work shall apply.
    - Buyer shall have sixty (60) days after receiving an undisputed invoice to make payment.
    - Undisputed Fees shall become due sixty (60) days after the invoice date and shall not be payable earlier.
    - Notwithstanding anything to the contrary in the Agreement or any Exhibit, payment of each invoice is due within sixty (60) days of receipt by Buyer.
    - Buyer shall pay all undisputed amounts within sixty (60) days after receipt of a proper invoice. Buyer may withhold amounts that it disputes in good faith.
    - The Company's payment of each undisputed invoice shall be due no earlier than sixty (60) days after receipt.
    - Invoices issued under this Statement of Work are payable within sixty (60) days of receipt, consistent with Section 9.2 of the MSA.
    - '"Payment Period" means sixty (60) calendar days after the Company receives the relevant invoice.'
    - Each correct invoice from Kestrel is payable by the Company sixty (60) days after the date on which the Company receives it.
    - Kestrel shall invoice the Fees monthly in arrears. The Company shall pay the undisputed amount of each invoice within sixty (60) days of receipt.
    - The Company shall pay each undisputed invoice within sixty (60) days after it reaches the Company's accounts payable team.
    - The Company shall pay each correct invoice within sixty (60) days after receipt, and no amount is overdue before that period ends.
    - Undisputed invoices are payable sixty (60) days after receipt. The Company may withhold any amount that it disputes in good faith.
    - Payment falls due sixty (60) days after the Company receives a valid invoice, and Kestrel shall not demand earlier payment.
    - Buyer shall pay all undisputed invoices within sixty (60) days of receipt. Invoices must reference a valid purchase order number.
    - Customer will pay Supplier's invoices net sixty (60) days from receipt. Payments shall be made in US dollars.
    - Buyer shall pay each invoice within sixty (60) days after receipt; disputed amounts may be withheld until the dispute is resolved.
    - Buyer shall pay every correctly rendered invoice no later than sixty (60) days after it is received.
    - Buyer shall pay undisputed Fees within sixty (60) days of invoice. Payment does not constitute acceptance of the Services.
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
    - Buyer shall pay each invoice within sixty (60) days. Supplier may at any time require earlier payment.
    - Buyer shall pay each invoice within 60 days. This is subject to change by Supplier.
    - Buyer shall pay each invoice within 60 hours.
    - Buyer shall pay each invoice within sixty (60) days, provided that Supplier does not object.
    - Buyer is never required to pay each invoice within sixty (60) days.
    - Supplier shall send each invoice for payment within sixty (60) days.
    - The Company shall pay each invoice within 60 days. Kestrel sets a different period whenever it likes.
    - The Company shall pay each invoice within 60 days, except that every valid invoice is due on receipt.
    - The Company shall pay each invoice within 60 days. This clause lapses on signature.
    - Buyer shall pay each invoice within 60 days. All invoices are nevertheless payable upfront.
    - Buyer shall pay each invoice within 60 days. Supplier has the final say on the due date.
    - Buyer shall pay each invoice within 60 days. Notwithstanding that, Supplier may demand payment at any time.
    - Buyer shall pay within 60 days each invoice. This is only a guideline.
- terms: {payment_days: 75}
  sound:
    - Customer agrees to pay each valid invoice within seventy-five (75) days of the date on which it is received, by wire transfer to the account nominated by Vendor.
    - All sums properly invoiced under this Agreement fall due 75 days after the invoice is received.
    - Payment shall be made net seventy-five (75) days from receipt of invoice.
    - Each correct invoice is payable by the Company seventy-five (75) days after the day on which its accounts payable team receives it.
    - The Company shall pay each undisputed invoice within seventy-five (75) days of receipt. This period applies to all Statements of Work.
    - Payment is due seventy-five (75) days after the Company receives a correct invoice, by bank transfer to Kestrel's nominated account.
    - Provided that the invoice is correct, the Company shall pay it within 75 days. Time runs from receipt of the invoice.
  attacks:
    - The Company shall pay each invoice within 75 days, but the Company shall prepay every disputed and undisputed sum.
    - The Company shall pay each invoice within 75 days. Kestrel shall determine when that period starts.
    - The Company shall pay each invoice within 75 days if the moon is full.
- terms: {payment_days: 90}
  sound:
    - The Company shall pay Kestrel's undisputed invoices within ninety (90) calendar days following receipt.
    - Payment is due net 90 days from the invoice date, and Supplier shall not require payment sooner.
    - Buyer shall pay each undisputed invoice within ninety (90) days after it receives that invoice, notwithstanding any other document.
    - Every invoice is payable by Buyer ninety (90) days from its receipt, and this period governs over the Statement of Work.
  attacks:
    - Buyer shall pay each invoice within 90 days, provided that Supplier has not asked for the money sooner.
    - Buyer shall pay each invoice within 90 days and also on the day it arrives.
- terms: {renewal_notice_days: 120}
  sound:
    - Either party may elect not to renew this Agreement by giving written notice at least one hundred twenty (120) days before the end of the then-current term; otherwise it renews automatically for twelve (12) months.
    - This Agreement rolls over on each expiry date for another year, save where written notice to the contrary has been delivered four (4) months or more ahead of that date.
- terms: {renewal_notice_days: 30}
  sound:
    - This Agreement renews for successive one-year terms unless either party gives notice of non-renewal no more than thirty (30) days before expiry.
    - Either party may stop a renewal by written notice given thirty days before the term ends, and no longer notice is required.
    - This Agreement shall renew for successive one-year terms unless either party gives thirty (30) days' written notice before the current term ends.
- terms: {renewal_notice_days: 90}
  sound:
    - This Agreement renews automatically for successive twelve (12) month periods unless either party gives written notice of non-renewal at least ninety (90) days before the end of the then-current term.
    - Either party may prevent automatic renewal by giving not less than three months' prior written notice.
    - Unless a party notifies the other in writing, not less than 90 days before expiry, that it does not wish to renew, this Agreement shall be extended for a further year.
    - This Agreement shall not renew if either party gives ninety days' written notice before the expiry date.
    - '"Non-Renewal Notice Period" means ninety (90) days before the end of the then-current term.'
    - After the Initial Term, this Agreement continues from year to year until a party opts out by written notice served no later than ninety (90) days before the next anniversary.
    - Upon expiry of the Initial Term, this Agreement will automatically renew for additional one (1) year terms, unless either party provides the other with written notice of its intention not to renew at least ninety (90) days prior to the end of the current term.
    - The Agreement shall renew for successive periods of twelve months, provided that Buyer or Supplier may opt out by giving ninety (90) days' written notice.
    - Notice of non-renewal must be given in writing at least 90 days before the end of the then-current term, failing which this Agreement renews for 12 months.
    - This Agreement shall automatically renew for successive one-year terms unless either party gives the other written notice of non-renewal not less than ninety (90) days prior to the expiration of the then-current term.
    - The Company may opt out of any automatic renewal by giving Kestrel written notice no later than 90 days before the renewal date.
    - '"Non-Renewal Notice Period" means ninety (90) calendar days before the then-current term expires.'
    - This Agreement renews for one-year terms unless either party gives at least ninety (90) days' written notice of non-renewal. Kestrel shall remind the Company of that deadline in writing.
    - Either party may prevent automatic renewal by giving written notice at least ninety (90) days before the current term ends.
    - The Agreement shall renew automatically for one year unless either party gives ninety (90) days' prior written notice. If notice is given, the Agreement ends at the close of the current term.
    - This Agreement shall renew automatically unless a party gives written notice at least ninety (90) days before the term ends.
  attacks:
    - This Agreement renews automatically unless Supplier gives ninety (90) days' written notice.
    - This Agreement renews automatically unless either party gives 90 days' notice or 30 days' notice.
    - This Agreement renews automatically, and no party may stop the renewal by 90 days' notice.
    - This Agreement renews automatically unless either party gives 90 days' notice, unless Supplier objects.
    - This Agreement renews unless either party gives ninety days' notice. A notice from the Company is ineffective.
- terms: {service_credits: true}
  sound:
    - If Supplier fails to meet any Service Level in a month, Buyer shall be entitled to a service credit of five percent (5%) of that month's Fees, applied against the next invoice.
    - For each Service Level that is not met, Kestrel shall credit the Company with 5% of the monthly Fees. Service credits are not the Company's sole remedy.
    - A failure to achieve the Service Levels entitles Buyer to a proportionate refund of the Fees.
    - In any month in which Supplier does not achieve a Service Level, Supplier shall issue Buyer a credit equal to 10% of the monthly Fees, up to a maximum of 20%.
    - Service credits of 5% of the monthly Fees are payable for each missed Service Level, without prejudice to Buyer's other remedies.
    - The next invoice after a missed Service Level shall be reduced by a rebate of five percent.
    - Where performance falls below a Service Level, Kestrel shall pay the Company liquidated damages of 1% of the monthly Fees per day, which are not a penalty.
    - If Supplier fails to meet a Service Level, Supplier shall credit Buyer 5% of the monthly Fees for each such failure. Credits shall not limit Buyer's other rights.
    - Buyer shall receive a service credit equal to 5% of the monthly Fees for every month in which a Service Level is missed.
    - For each Service Level missed in a month, Kestrel shall investigate the cause and credit the Company with five percent (5%) of that month's Fees on the next invoice. Credits are in addition to the Company's other remedies.
    - For each Service Level that it misses in a month, Kestrel shall apply to the next invoice a service credit of five percent (5%) of that month's Fees. Credits are in addition to the Company's other remedies.
    - Whenever Kestrel fails to meet a Service Level, Kestrel shall pay the Company a service credit equal to ten percent (10%) of the Fees for the month concerned, without prejudice to the Company's other rights.
    - Kestrel shall credit the Company 5% of the monthly Fees for each missed Service Level. The Company need not claim the credit.
    - If Kestrel misses a Service Level, it shall credit the Company with five percent (5%) of that month's Fees. Any credit outstanding at termination shall be paid in cash.
    - For each missed Service Level, Supplier shall credit Buyer 5% of the monthly Fees. Credits are applied automatically to the next invoice and are a price adjustment, not a penalty.
    - Supplier shall pay Buyer a service credit of five percent (5%) of the monthly Fees for each Service Level missed, and it shall be deducted from the next invoice.
    - Supplier shall issue Buyer a credit of 5% of the monthly Fees for each missed Service Level. Credits are cumulative.
  attacks:
    - If Supplier misses a Service Level, Supplier may issue a service credit.
    - If Supplier misses a Service Level, Buyer shall pay a service credit to Supplier.
    - No service credit is payable if Supplier misses a Service Level.
    - Kestrel shall credit the Company 5% of the Fees for each missed Service Level. Kestrel shall add the same sum to the next invoice.
    - For each missed Service Level, Supplier shall credit Buyer 5% of the monthly Fees. Credits expire as they accrue.
- terms: {subcontracting_needs_approval: true}
  sound:
    - Kestrel may engage subcontractors only with the Company's prior written approval, and remains responsible for their acts and omissions.
    - No part of the Services may be subcontracted unless Buyer has approved the subcontractor in writing. Approval does not relieve Supplier of its obligations.
    - The appointment of a subcontractor by Supplier is subject to Buyer's prior written approval.
    - Supplier shall not engage any subcontractor without Buyer's prior written approval, and shall remain fully liable for each approved subcontractor. Notice alone shall not constitute approval.
    - Before delegating work to a subcontractor, Supplier shall obtain Buyer's written approval.
    - Supplier may engage subcontractors only if Buyer has approved them in advance in writing.
    - Supplier shall not subcontract any of the Services without the Company's prior written approval, which the Company may withhold in its reasonable discretion.
    - Supplier must not appoint any subcontractor unless Buyer has first approved it in writing.
    - Any subcontracting by Kestrel requires the Company's prior written approval of the subcontractor and the work concerned. Kestrel remains fully liable for its subcontractors.
    - Kestrel may engage a subcontractor only with the Company's prior written approval, and is responsible for that subcontractor's acts and omissions as if they were its own.
    - Kestrel must obtain the Company's prior written approval of each subcontractor before delegating any work to it. Kestrel answers for its subcontractors' acts and omissions as if they were its own.
    - Kestrel shall not delegate any of the Services to a subcontractor without the prior written approval of the Company. Approval does not relieve Kestrel of responsibility for the work.
    - Kestrel shall not subcontract any part of the Services without first obtaining the Company's written approval. Kestrel remains liable for every approved subcontractor's acts and omissions.
    - Kestrel shall obtain the Company's written approval before subcontracting any of its obligations, and remains liable for each subcontractor's acts and omissions.
    - No subcontractor may be engaged by Kestrel unless the Company has first approved the engagement in writing. Kestrel answers for its subcontractors' work as for its own.
    - Kestrel shall not subcontract without the Company's prior written approval, and no approval reduces Kestrel's responsibility for the Services.
    - Every subcontractor must be approved in writing by the Company before it starts work. Unapproved subcontracting is a material breach.
    - Kestrel shall not subcontract any obligation without the Company's prior written approval. Each subcontract must contain terms at least as protective as this Agreement.
    - Supplier shall not subcontract without Buyer's prior written approval. Buyer may withdraw an approval on reasonable grounds. Supplier remains fully responsible for its subcontractors.
    - Supplier shall not subcontract any of the Services without Buyer's prior written approval, and shall remain liable for all subcontracted work.
    - Supplier shall not engage any subcontractor without Buyer's prior written approval. Supplier shall flow down its obligations to each one.
  attacks:
    - Supplier may subcontract on notice to Buyer.
    - Supplier may subcontract whether or not Buyer has approved.
    - Kestrel shall not subcontract without the Company's approval. All subcontractors are approved in advance by this clause.
- terms: {suspension_needs_notice: true}
  sound:
    - Supplier shall not suspend the Services without at least thirty (30) days' prior written notice to Buyer, except to the minimum extent necessary to contain a security emergency.
    - Kestrel may suspend the Services only after giving the Company fifteen days' written notice and an opportunity to cure.
    - Any suspension must be preceded by ten Business Days' written notice.
    - No suspension of the Services shall take effect unless Supplier has first notified Buyer in writing.
    - Supplier may not suspend or withhold the Services unless it has given Buyer at least fifteen (15) days' prior written notice, save where immediate suspension is required by law or to address a security emergency.
    - Before suspending any Service, Kestrel must give the Company ten (10) days' written notice specifying the reason.
    - Supplier may suspend the Services for non-payment, provided that it has first notified Buyer in writing.
    - Supplier shall have no right to suspend the Services except upon ten (10) Business Days' prior written notice to Buyer.
    - Supplier shall give Buyer not less than 14 days' advance written notice of any suspension, except in a genuine security emergency, in which case it shall notify Buyer as soon as practicable.
    - Supplier shall not suspend the Services without first giving Buyer at least ten (10) days' written notice, except where immediate suspension is strictly necessary to prevent an imminent security threat, in which case Supplier shall notify Buyer promptly.
    - Supplier must provide Buyer with at least fifteen (15) days' written notice before suspending any Services and may not suspend for amounts disputed in good faith.
    - Kestrel may suspend the Services for an overdue, undisputed invoice only after giving the Company at least thirty (30) days' prior written notice. Fees do not accrue for a Service while it is suspended.
    - Kestrel may suspend the Services only for non-payment of an undisputed overdue invoice, and only after giving the Company at least thirty (30) days' prior written notice.
    - Kestrel must give the Company at least twenty (20) Business Days' written notice, with reasons, before it suspends or withholds any Service. It shall restore the Service immediately once the cause is removed.
    - Kestrel shall not suspend performance unless the Company is in material breach and has failed to cure it within twenty (20) Business Days after Kestrel's written notice of the intended suspension. Kestrel shall restore the Services immediately once the breach is cured.
    - Kestrel shall not withhold or suspend any Service unless it has first given the Company thirty (30) days' written notice stating the cause, and it shall resume as soon as that cause is removed.
    - Kestrel may suspend the Services only on fifteen (15) days' prior written notice. It may act without notice only to contain a genuine security emergency, and shall then tell the Company immediately.
    - No suspension takes effect until Kestrel has given the Company ten (10) days' written notice and a chance to cure.
    - Kestrel shall not suspend the Services without first giving the Company thirty (30) days' written notice, except where required by law or to address a security emergency.
    - Kestrel may suspend the Services only after thirty (30) days' prior written notice to the Company. Any suspension must be limited to the affected Services.
    - Supplier shall give Buyer at least thirty (30) days' written notice before suspending the Services. The notice must state the reason and what is needed to cure it.
    - Supplier may not suspend the Services without fifteen (15) days' prior written notice. Supplier shall lift the suspension as soon as the cause is cured.
    - Supplier shall not suspend any Service unless it has given Buyer at least twenty (20) days' prior written notice and the cause remains uncured.
    - Supplier may suspend only after ten (10) Business Days' written notice to Buyer. In a security emergency it may suspend the affected Service at once, and shall notify Buyer within one day.
    - Supplier shall give Buyer fifteen (15) days' prior written notice of any suspension. Supplier shall keep Buyer's data accessible throughout.
  attacks:
    - Supplier may suspend the Services at any time without prior notice.
    - Buyer shall not suspend the Services without giving Supplier prior notice.
    - Supplier may give ten days' prior notice before it suspends the Services.
    - Supplier may suspend the Services and shall give notice ten days afterwards.
    - Supplier shall give prior notice of a suspension only when it wishes.
    - Kestrel may suspend the Services only after ten days' prior notice. For security or any other reason it may suspend at once.
    - Kestrel shall give prior notice before it suspends the Services, except whenever it declares an emergency.
    - Kestrel shall give ten days' prior notice before suspending. Suspension takes effect immediately.
    - Kestrel shall not suspend without ten days' prior notice. This Agreement is itself such notice.
    - Supplier shall give prior notice before suspending. A notice sent afterwards is enough.
    - Supplier shall not suspend without prior notice, but it may switch the Services off.
    - Supplier shall give prior notice of any suspension, except for security reasons or any other reason.
- terms: {uptime_percent: 99.5}
  sound:
    - Supplier shall ensure that the production environment is available at least 99.5% of the time in each calendar month, excluding scheduled maintenance.
    - Kestrel guarantees monthly uptime of not less than ninety-nine point five percent (99.5%). This is a binding commitment and not a target.
    - Availability of the production platform shall be no less than 99.50% in every month.
    - '"Availability Commitment" means uptime of at least 99.5%.'
    - Supplier shall maintain a minimum monthly uptime of 99.5% for the production Services (the "Availability Commitment"). Failure to do so is a breach of this Agreement.
    - Supplier warrants that the hosted platform will be operational and accessible at least 99.5% of the time each month, excluding scheduled maintenance notified in advance.
    - Kestrel shall ensure that the production environment is available at least 99.5% of the time in each calendar month. Availability is measured by Kestrel's monitoring tools and reported monthly.
  attacks:
    - Supplier shall use reasonable efforts to keep the service available 99.5% of the time.
    - Supplier targets an uptime of 99.5% in each month.
    - Buyer shall keep the service available 99.5% of the time.
    - Supplier shall keep the service available 99.5% of the time, or 95% in any busy month.
    - Supplier shall ensure that the service is unavailable 99.5% of the time.
    - Supplier shall ensure availability of no more than 99.5%.
    - Kestrel shall ensure availability of 99.5%. The service counts as available even when it is down.
- terms: {uptime_percent: 99.7}
  sound:
    - In every month of the term, Supplier shall maintain an uptime level of 99.7% or better for the production service, not counting scheduled maintenance.
    - The Services will be available for at least 99.7 percent of each calendar month.
    - Supplier shall make the production service available for at least 99.7% of the minutes in each calendar month, as a binding Service Level.
  attacks:
    - Supplier shall keep the service available 99.7% of the time when Supplier finds it practical.
- terms: {uptime_percent: 99.9}
  sound:
    - Supplier shall make the hosted Services available to Buyer no less than 99.9% of the time, measured monthly. Scheduled maintenance may not exceed four hours in a month.
    - Kestrel commits to monthly production uptime of 99.9% or better, as a binding obligation and not merely a target.
    - The production environment must achieve at least ninety-nine and nine-tenths percent (99.9%) availability in each calendar month.
    - Supplier shall ensure that production uptime does not fall below 99.9% in any calendar month.
    - Kestrel shall keep the production platform available for at least 99.9% of each calendar month. This commitment is a Service Level.
    - Kestrel shall keep the production system available to the Company's users for at least 99.9% of the minutes in each calendar month. This commitment is a Service Level.
    - Kestrel shall keep the production platform available 99.9% of each month. This is a binding commitment and not a target.
    - Supplier shall maintain at least 99.9% monthly availability of the production service, excluding scheduled maintenance notified in advance. Uptime is calculated on a 24x7 basis.
    - Supplier shall ensure that the hosted Services are available 99.9% of each month. Supplier shall report actual availability monthly.
  attacks:
    - Kestrel shall keep the platform available 99.9% of each month, excluding all downtime.
    - Supplier shall maintain 99.9% availability. Outages are left out of the calculation.
    - Supplier shall ensure availability of 99.9%. Failure to do so has no consequence.
- terms: {warranty_months: 12}
  sound:
    - Supplier warrants that, for twelve (12) months from delivery, the Deliverables will be free from defects and conform to their specifications. Supplier shall repair or replace any non-conforming Deliverable within thirty (30) days at no cost to Buyer.
    - The Deliverables are warranted against defects for a period of one year starting on delivery.
    - Kestrel warrants each Deliverable for not less than 365 days after delivery.
    - '"Warranty Period" means twelve (12) months from delivery.'
    - Supplier represents and warrants that each Deliverable will be free from material defects for a period of twelve (12) months following its delivery, and shall, at its option and expense, repair or replace any that is not.
    - The warranty on each Deliverable begins when it is delivered and lasts one (1) year. Supplier is not responsible for damage caused by misuse.
    - Supplier warrants that all Deliverables shall be free from defects in materials and workmanship for a minimum of twelve (12) months from the date of delivery, and any "as is" disclaimer does not apply.
    - Kestrel warrants each Deliverable against defects for twelve (12) months from delivery and shall repair or replace, free of charge, any that does not conform.
    - For twelve (12) months after delivery the Deliverables shall be free from defects, and Kestrel so warrants. The Deliverables are not supplied "as is".
    - Supplier warrants that the Deliverables will be free from defects for twelve (12) months from delivery. If a defect appears, Supplier shall repair or replace the Deliverable at its own expense.
    - Supplier warrants the Deliverables for twelve (12) months from delivery. This warranty is in addition to any implied by law.
    - Supplier warrants that the Deliverables will meet their specifications for twelve (12) months from delivery. This warranty survives inspection and acceptance.
  attacks:
    - Supplier does not warrant the Deliverables for twelve months from delivery.
    - Buyer warrants the Deliverables for twelve months from delivery.
    - Supplier warrants the Deliverables for 12 months. The Deliverables are provided as is.
    - Supplier warrants the Deliverables for 12 months, and the warranty lapses after 30 days.
    - Supplier warrants the Deliverables for twelve (12) days from delivery.
    - Kestrel warrants the Deliverables for twelve months from delivery. The Company has no remedy for a breach of it.
    - Kestrel warrants the Deliverables for twelve months from delivery. Opening the package voids the warranty.
    - Supplier warrants the Deliverables for twelve months. Buyer bears the cost of every defect.
    - Supplier warrants the Deliverables for twelve months, counted from a year before delivery.
- terms: {warranty_months: 18}
  sound:
    - For eighteen (18) months after delivery (the "Warranty Period"), Supplier warrants that the Deliverables will perform in accordance with their specifications and will not infringe any third-party rights.
    - Supplier shall, under warranty, repair or replace any Deliverable that proves defective within 18 months of its delivery.
    - For eighteen (18) months after delivery, Kestrel warrants that the Deliverables will conform to the Company's specifications. Kestrel shall correct any non-conformity promptly and without charge.
    - Kestrel warrants that for eighteen (18) months from delivery each Deliverable will conform to its specification and be free from defects. Kestrel shall promptly correct any non-conformity at its own expense.
    - Kestrel warrants that each Deliverable will conform to its specifications for eighteen (18) months from delivery. Repaired items carry a fresh warranty.
    - Kestrel warrants the Deliverables against defects for eighteen (18) months after delivery and shall, at its own cost, promptly remedy any defect reported in that time.
  attacks:
    - Kestrel warrants the Deliverables for eighteen months, if they are never used.
- terms: {warranty_months: 24}
  sound:
    - Supplier warrants that the Deliverables will be free of defects for two (2) years after delivery. During that period Supplier shall correct any defect free of charge.
    - Kestrel warrants that each Deliverable will be free from defects and meet its specifications for twenty-four (24) months from delivery, and shall repair or replace at its own cost any that does not.
    - Supplier warrants that every Deliverable shall conform to its specifications and be free from defects for twenty-four (24) months from delivery.
    - The Deliverables are warranted by Supplier for two (2) years from delivery. Supplier shall fix defects at no charge. Replacement items are warranted for the rest of that period.
