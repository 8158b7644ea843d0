# What each rule looks at. The playbook adds its severity and its figures; {limit} stands for those.
# `silence` is the verdict when the term is absent. A rule with a `trigger` can be violated only where that holds.
# `documents` are the types of document, besides an MSA, to which the rule applies.
RULE_01:
  {category: Liability, title: Liability cap, term: cap_multiple, silence: compliant, documents: [SLA, SOW, DPA, PO],
   requirement: "The supplier's general liability cap is {limit} the annual contract value (N months of fees is N/12)."}
RULE_02:
  {category: Payment, title: Payment period, term: payment_days, silence: violated, documents: [SLA, SOW, PO],
   requirement: "The buyer has {limit} to pay an invoice."}
RULE_03:
  {category: Payment, title: Automatic renewal, term: renewal_notice_days, silence: compliant,
   documents: [NDA, SLA, SOW, PO], requirement: "The notice period for stopping an automatic renewal is {limit}."}
RULE_04:
  {category: Dispute, title: Governing law, term: governing_law, silence: violated, documents: [NDA, SLA, SOW, DPA, PO],
   requirement: "The governing law is that of one of these, or of a state or province in it: {limit}."}
RULE_05:
  {category: IP, title: Ownership of work, term: deliverables_owner, allowed: [buyer], silence: violated,
   trigger: custom_work, documents: [SOW, PO],
   requirement: "The buyer owns what the supplier creates for it; a licence or joint title fails."}
RULE_06:
  {category: Liability, title: Mutual indemnity, term: indemnity_given_by, allowed: [both], silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "Each party indemnifies the other."}
RULE_07:
  {category: Termination, title: Termination for convenience, term: convenience_notice_days, silence: compliant,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "The notice for any termination without cause is {limit}."}
RULE_08:
  {category: Data/Privacy, title: Data processing agreement, term: dpa_incorporated, silence: violated,
   trigger: personal_data, documents: [NDA, SLA, SOW],
   requirement: "A data processing agreement is attached or incorporated; a promise to agree one later fails."}
RULE_09:
  {category: Liability, title: Limitation of liability, term: liability_limited, silence: violated,
   documents: [SLA, SOW, DPA, PO], requirement: "A clause caps liability; a mere heading fails."}
RULE_10:
  {category: Payment, title: Uptime, term: uptime_percent, silence: violated, trigger: hosted_service,
   documents: [SLA], requirement: "The supplier commits to production uptime of {limit}; a mere target fails."}
RULE_11:
  {category: Termination, title: Warranty period, term: warranty_months, silence: violated,
   trigger: goods_or_deliverables, documents: [SOW, PO],
   requirement: "The supplier's warranty runs for {limit} from delivery; \"as is\" fails."}
RULE_12:
  {category: Dispute, title: Arbitration, term: dispute_forum, allowed: [arbitration], silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO],
   requirement: "Disputes go to binding arbitration, not to court; a carve-out for injunctions passes."}
RULE_13:
  {category: Payment, title: Late payment, term: late_payment_charge, silence: violated, documents: [SLA, SOW, PO],
   requirement: "Interest or a fee on late payment is stated."}
RULE_14:
  {category: Payment, title: Exchange-rate risk, term: currency_risk, allowed: [shared, supplier], silence: compliant,
   documents: [SLA, SOW, PO], requirement: "The buyer does not bear exchange-rate risk alone."}
RULE_15:
  {category: IP, title: Background IP, term: background_licence, allowed: [perpetual], silence: violated,
   trigger: background_ip, documents: [SOW, PO],
   requirement: "The buyer has a licence to the supplier's background IP in the deliverables that outlasts the term."}
RULE_16:
  {category: Liability, title: Equal caps, term: cap_protects, allowed: [both], silence: compliant,
   documents: [SLA, SOW, DPA, PO],
   requirement: "Both parties have the same general liability cap; a special cap for named claims is ignored."}
RULE_17:
  {category: Liability, title: Consequential loss, term: exclusion_protects, allowed: [both], silence: compliant,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "Any exclusion of consequential loss protects both parties."}
RULE_18:
  {category: Data/Privacy, title: Data-breach indemnity, term: data_breach_indemnity, silence: violated,
   trigger: personal_data, documents: [NDA, SLA, SOW, DPA],
   requirement: "The supplier's indemnity covers data breaches, and no exclusion takes that back."}
RULE_19:
  {category: Payment, title: Service credits, term: service_credits, silence: violated, trigger: service_levels,
   documents: [SLA, SOW], requirement: "A missed service level earns a credit or other money remedy."}
RULE_20:
  {category: Termination, title: Suspension, term: suspension_needs_notice, silence: compliant,
   documents: [SLA, SOW, DPA, PO],
   requirement: "The supplier may suspend only after notice; a narrow security or legal emergency exception passes."}
RULE_21:
  {category: Data/Privacy, title: Confidentiality period, term: confidentiality_months, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "Confidentiality lasts {limit} after the contract ends."}
RULE_22:
  {category: Dispute, title: Escalation, term: executive_escalation, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "Senior managers must meet before proceedings begin."}
RULE_23:
  {category: Liability, title: Force majeure, term: force_majeure, silence: violated, documents: [SLA, SOW, DPA, PO],
   requirement: "A clause, under any heading, excuses failures caused by events beyond a party's control."}
RULE_24:
  {category: Termination, title: Assignment, term: assignment_needs_consent, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO],
   requirement: "The supplier needs the buyer's prior written consent to assign; notice alone fails."}
RULE_25:
  {category: Data/Privacy, title: Audit right, term: buyer_may_audit, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO],
   requirement: "The buyer may audit the supplier; an audit right that only the supplier has is not enough."}
RULE_26:
  {category: Liability, title: Insurance, term: insurance_usd, silence: violated, documents: [SLA, SOW, DPA, PO],
   requirement: "The supplier carries liability insurance of {limit} for each claim."}
RULE_27:
  {category: Termination, title: Survival, term: key_clauses_survive, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO],
   requirement: "A survival clause keeps the confidentiality, indemnity and liability terms, all three, after termination."}
RULE_28:
  {category: Payment, title: Subcontracting, term: subcontracting_needs_approval, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO],
   requirement: "The supplier needs the buyer's prior approval to subcontract; notice alone fails."}
RULE_29:
  {category: Dispute, title: Export controls, term: export_controls, silence: violated, trigger: software_or_services,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "The supplier undertakes to comply with export-control laws."}
RULE_30:
  {category: Dispute, title: Anti-corruption, term: anti_corruption, silence: violated,
   documents: [NDA, SLA, SOW, DPA, PO], requirement: "The supplier undertakes to comply with anti-corruption laws."}
