# Articles that any lead document may have, with clauses that speak to no rule. `core` clauses are always there.
# A clause that names Deliverables, personal data, Service Levels, Services or Fees is used only where those exist.
definitions:
  headings: [Definitions, Defined Terms]
  core:
    Business Day: a day other than a Saturday, a Sunday or a public holiday at $B's office.
  extra:
    Affiliate: an entity that controls, is controlled by or is under common control with a party, control being the
      power to direct its management through voting shares or by contract.
    Applicable Law: every statute, regulation and binding order that applies from time to time to a party or to its
      activities under $A.
    Authorised User: an employee or contractor of $B whom $B permits to use the Services.
    Business Hours: the hours from [8:00|9:00] a.m. to [5:30|6:00] p.m., local time at $B's office, on a Business Day.
    Contract Year: a period of twelve (12) months that starts on the Effective Date or on an anniversary of it.
    Documentation: the manuals, technical descriptions and operating instructions that $S makes available for the
      Services, as updated from time to time.
    Good Industry Practice: the skill, care and foresight that would reasonably be expected of an experienced provider
      of similar services in similar circumstances.
    Malicious Code: any virus, worm, ransomware or other program that is designed to damage, disable or gain
      unauthorised entry to a computer system.
    Personnel: the directors, employees and individual agents through whom a party performs its obligations under $A.
    Regulator: a government department, agency or other public body that has authority over a party or over any part of
      its business.
    Site: each of the premises that $B occupies and at which, or for the benefit of which, the Services are performed.
    Taxes: value added tax, goods and services tax, sales tax and any similar levy, but not a tax on a party's income or
      property.
scope:
  headings: [Services, Scope of Services, Engagement]
  core:
    Provision of Services: $S shall [provide|perform] for $B the $service services described in $A (the "Services")
      [with reasonable skill and care|in a professional manner].
  extra:
    Incidental Tasks: The Services include any task that is not expressly described but is an inherent or customary part
      of those that are. $S shall provide the labour, tools and facilities needed to perform them, except for any that
      $A says $B will provide.
    Standard of Performance: $S shall perform the Services in accordance with Good Industry Practice, and shall keep the
      methods and tools that it uses in line with those generally adopted by leading providers.
    No Exclusivity: Nothing in $A prevents $B from obtaining the same or similar services from another source or from
      performing them itself. $S may serve other customers, including those in $B's industry.
    Cooperation: $B shall give $S the information, decisions and access that $S reasonably requests in order to perform
      the Services. $S shall tell $B promptly if anything that it needs has not been provided, and shall explain the
      likely effect on the timetable.
    Affiliates: $B may use the Services for the benefit of its Affiliates. $B remains the single point of contact for
      instructions and invoices, and is answerable for each Affiliate's use as if that use were its own.
    Other Providers: $S shall work constructively with the other providers that $B engages, and shall share the
      technical information that they reasonably need to connect their services to the Services. Where a fault may lie
      with more than one provider, $S shall help to fix it first and allocate responsibility afterwards.
    Due Diligence: $S confirms that, before signing, it had the opportunity to examine $B's requirements and operating
      environment and to ask whatever questions it thought relevant. It may not seek extra payment because of a matter
      that such an examination would have revealed.
    Documentation: $S shall keep the Documentation accurate and complete enough for a suitably trained person to use the
      Services without help. Updated versions shall be issued within [ten (10)|twenty (20)] Business Days after any
      material change.
    Divested Businesses: If $B sells a business that uses the Services, $S shall on request continue to serve that
      business for up to [six (6)|nine (9)] months on the same terms, while the purchaser makes its own arrangements.
service_levels:
  headings: [Service Levels, Performance, Service Standards]
  extra:
    Monitoring: $S shall use suitable tools to measure its performance against the Service Levels, and shall give $B a
      report within [five (5)|ten (10)] Business Days after the end of each month showing the results and the trend over
      the previous six months.
    Review of Measures: The parties shall review the Service Levels once in each Contract Year in the light of changes
      in technology and in $B's business. A change to them takes effect only when it is recorded in writing and signed.
    Root Cause Analysis: After any critical incident, $S shall establish its underlying cause and send $B a written
      account of what happened, which users were affected and what has been done to prevent it from happening again.
fees:
  headings: [Fees and Payment, Charges, Financial Terms]
  extra:
    Taxes: The Fees are stated exclusive of Taxes, which $S shall show separately on each invoice at the rate then in
      force. If the law requires $B to withhold tax from a payment, $B shall pay it to the authority concerned and give
      $S the official certificate.
    Expenses: $B shall reimburse travel and lodging at cost, provided that it approved the expense beforehand and $S
      produces receipts. Air travel shall be in economy class, and no mark-up or handling charge may be added.
    Form of Invoices: Each invoice must quote $B's order number, describe the Services to which it relates and state the
      period covered. $B may return an invoice that lacks those details, and $S shall then issue a corrected one.
    Rates for Additional Work: Work that $B requests in writing and that lies outside the Services is charged at $rate
      for each person-day of eight hours. Part days are charged in proportion, and time spent travelling is not
      chargeable.
    Price Review: $S may propose an adjustment to its day rates once in each Contract Year, by [sixty (60)|ninety (90)]
      days' written notice. No increase may exceed $uplift or, if it is lower, the rise in the consumer price index over
      the preceding year.
    Set-Off: $B may set off against the Fees any sum that $S has agreed in writing is owed to $B. $B shall send a
      statement showing how the net amount was calculated.
    Billing Errors: If either party discovers that an invoice was wrong, it shall tell the other promptly, and the error
      shall be corrected on the next invoice. $S may not bill for any item more than [one hundred and eighty (180)|one
      hundred and twenty (120)] days after it could first have done so.
    Bank Details: $B will act on a change to $S's bank details only after confirming it by telephone with a contact
      already known to $B. $S shall never notify such a change by email alone.
    Volume Discount: If $B's orders for additional work in a Contract Year exceed [two hundred (200)|three hundred
      (300)] person-days, a discount of $discount applies to every further day ordered in that year.
term:
  headings: [Term and Termination, Duration and Termination, Term]
  core:
    Initial Term: $A [begins|takes effect] on the Effective Date and continues for [two (2) years|three (3)
      years|thirty-six (36) months] (the "Initial Term").
    Termination for Cause: Either party may terminate $A if the other commits a material breach and fails to cure it
      within [ten (10)|fifteen (15)|thirty (30)|forty-five (45)] days after written notice.
  extra:
    Insolvency: A party may terminate $A immediately by written notice if the other becomes insolvent, stops carrying on
      business, or has a receiver, administrator or liquidator appointed over a substantial part of its assets.
    Accrued Rights: The ending of $A does not affect any right or remedy that had already arisen, including the right to
      claim for an earlier breach.
    Persistent Breach: Three or more breaches of the same obligation in any period of six (6) months, each of which was
      notified in writing, together amount to a material breach even if none would do so alone.
    Final Account: When $A ends, $S shall send a final statement of the Fees earned up to that date and shall repay any
      amount that it received in advance for Services that it has not performed.
ip:
  headings: [Intellectual Property, Proprietary Rights, Intellectual Property Rights]
  core:
    Materials Provided: $B keeps all rights in the data and materials that it provides, and $S may use them only to
      perform $A.
  extra:
    Trade Marks: Neither party acquires any right in the other's names, logos or trade marks. Any use that the owner
      permits must follow its brand guidelines, and the goodwill arising from that use accrues to the owner.
    Open Source: $S shall keep a list of the open source components used in the Deliverables, with the terms that apply
      to each, and shall not use one whose terms would oblige $B to publish its own source code.
    General Skills: Each party's Personnel remain free to use the general skills and experience that they retain in
      unaided memory, so long as they do not disclose the other party's Confidential Information in doing so.
    Infringement Notices: Each party shall tell the other promptly if it learns that a third party is infringing, or
      claims to own, any of the materials used in the Services, and shall preserve the documents that bear on the
      matter.
confidentiality:
  headings: [Confidentiality, Confidential Information, Non-Disclosure]
  core:
    Duty of Confidence: Each party shall protect the non-public information that it receives from the other
      ("Confidential Information") and use it only for the purposes of $A.
  extra:
    Exceptions: Information is not Confidential Information if it is or becomes public through no fault of the
      recipient, was lawfully known to the recipient beforehand, is received from a third party who was free to disclose
      it, or is developed independently.
    Permitted Disclosure: The recipient may share Confidential Information with those of its Personnel and professional
      advisers who need it for the purposes of $A, after making them aware that it is confidential. The recipient is
      responsible for what they do with it.
    Compelled Disclosure: A recipient that is required by law to disclose Confidential Information shall, where it
      lawfully can, tell the discloser first, so that the discloser may object. It shall disclose no more than it is
      advised that it must.
    Standard of Care: The recipient shall guard Confidential Information at least as carefully as it guards its own
      information of a similar kind, and in any case with reasonable care.
    Unauthorised Use: A party that becomes aware of any unauthorised use of the other's Confidential Information shall
      report it without delay and shall help the other to recover the information and to prevent further misuse.
data:
  headings: [Data, Data Protection, Information Handling]
  core:
    Safeguards: $S shall maintain appropriate technical and organisational safeguards for any information of $B's that
      it holds.
  extra:
    No Secondary Use: $S shall not sell, analyse for its own purposes or use for the training of any model the
      information that it receives from $B, whether in its original form or after aggregation.
    Access to Information: $B may ask at any time for a copy of its information held by $S, and $S shall provide it
      within [five (5)|ten (10)] Business Days in a commonly used, machine-readable format.
    Backups: $S shall back up $B's information at least once a day, keep the copies at a separate location and test
      every quarter that they can be restored.
warranties:
  headings: [Warranties, Representations and Warranties, Assurances]
  core:
    Authority: Each party represents that it is validly organised and has the power to enter into and perform $A.
  extra:
    No Conflict: Each party represents that signing and performing $A will not put it in breach of its constitution or
      of any other contract, and that it knows of no pending action that would prevent it from performing.
    Permits: $S represents that it holds the registrations and permits needed to carry on its business in each place
      where the Services are performed, and it shall tell $B if any of them is withdrawn.
    Accuracy of Proposal: $S represents that the statements of fact in its written proposal to $B were true when they
      were made, and that it has told $B of any material change in them up to the Effective Date.
    Malicious Code: $S shall use current, commercially available tools to screen for Malicious Code in anything that it
      sends to or installs on $B's systems, and shall help to remove any that it introduces.
indemnity:
  headings: [Indemnification, Indemnities, Indemnity]
  extra:
    Notice of Claims: A party that seeks to rely on this Section shall notify the other of the claim promptly and in
      writing. Late notice reduces its recovery only to the extent that the delay made the claim harder to defend.
    Conduct of Defence: The party that is paying for the defence of a claim may choose counsel and direct the defence,
      and the other shall give it reasonable help. No settlement that admits fault on a party's behalf may be made
      without that party's agreement.
liability:
  headings: [Liability, Allocation of Risk, Limitation of Liability]
  core:
    Mitigation: Each party shall take reasonable steps to mitigate any loss for which it intends to claim under $A.
  extra:
    No Double Recovery: A party may not recover more than once for the same loss, even if that loss gives rise to claims
      under several provisions of $A.
    Claims by Affiliates: Any claim that an Affiliate of a party may have in connection with $A shall be brought by that
      party on the Affiliate's behalf, and the Affiliate's loss is treated as the party's own.
compliance:
  headings: [Compliance, Further Obligations, Compliance and Assurance]
  core:
    Records: $S shall keep accurate records of its activities under $A for [five (5)|six (6)|seven (7)] years.
  extra:
    Employment Standards: $S shall pay its Personnel at least the statutory minimum wage, shall observe the limits on
      working hours that apply to them, and shall not use forced or child labour in any part of its business.
    Equal Opportunity: $S shall not discriminate in recruitment, pay or promotion on any ground that is protected where
      its Personnel work, and shall maintain a procedure through which complaints can be raised without reprisal.
    Accessibility: Any user interface that $S provides as part of the Services shall be usable with common assistive
      technologies. $S shall correct reported accessibility faults with the same priority as other faults of similar
      effect.
    Changes in Regulation: Each party shall tell the other when it becomes aware of a change in Applicable Law that is
      likely to affect the Services. $S bears the cost of changes that apply to its business generally, and $B the cost
      of those that apply only to $B.
disputes:
  headings: [Governing Law and Disputes, Disputes, Law and Dispute Resolution]
  core:
    Continued Performance: The parties shall continue to perform $A while a dispute is being resolved.
  extra:
    Notice of Dispute: A party that believes a dispute has arisen shall describe it to the other in writing, stating the
      facts on which it relies and the outcome that it seeks.
    Costs: Each party bears its own legal costs in a dispute, unless the body that decides the dispute orders otherwise.
general:
  headings: [General, Miscellaneous, General Provisions]
  core:
    Notices: Notices under $A must be in writing and sent to the address of the recipient shown at its head.
  extra:
    Entire Agreement: $A, with the documents that form part of it, is the whole agreement between the parties on its
      subject and replaces all earlier discussions. Neither party has relied on a statement that is not recorded in it.
    Variation: A change to $A is effective only if it is made in writing and signed by an authorised representative of
      each party.
    Waiver: A party that delays in exercising a right, or exercises it only in part, does not give it up. A waiver is
      effective only if it is in writing, and only for the occasion on which it is given.
    Severability: If a provision of $A is found to be invalid, it shall be treated as modified to the least extent
      needed to make it valid, and the remaining provisions are unaffected.
    Relationship: The parties are independent contractors. Nothing in $A creates a partnership, joint venture or agency,
      and neither party may make a commitment in the other's name.
    Third Parties: $A is for the benefit of the parties, and no other person has a right to enforce any of its terms.
    Counterparts: $A may be signed in counterparts and by electronic signature, and the counterparts together form one
      instrument.
    Publicity: Neither party shall issue a press release about $A, or name the other in its marketing, until the other
      has approved the text.
    Further Assurance: Each party shall, at its own cost, sign the documents and do the things that the other reasonably
      requests in order to give full effect to $A.
    Construction: Headings are for convenience and do not affect meaning. The word "including" introduces examples and
      does not narrow what precedes it, and a reference to a statute is to that statute as amended.
    Deemed Receipt: A notice is treated as received when it is left at the recipient's address or, if sent by courier,
      on the [second|third] Business Day after dispatch. A party may change its address by notice to the other.
    Language: $A is made in English. If it is translated, the translation is for convenience only, and all notices and
      reports shall be in English.
    Negotiation Costs: Each party bears its own costs of negotiating and signing $A, and confirms that it has had the
      opportunity to take independent legal advice.
