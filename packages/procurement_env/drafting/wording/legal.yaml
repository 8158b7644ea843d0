# Clauses on disputes, transfer and conduct. See commercial.yaml.
governing_law:
  article: disputes
  headings: [Governing Law, Applicable Law, Choice of Law]
  phrasings:
    - $A is governed by [and shall be construed in accordance with |]$n, without regard to conflict-of-laws rules.
    - The validity, interpretation and performance of $A shall be determined under $n.
    - The parties choose $n to govern $A and any non-contractual claim connected with it.
    - $A, and every dispute arising out of it, shall be [interpreted|construed] according to $n.
    - Wherever the parties are incorporated or perform their obligations, $A is subject to $n.
    - Any question about the meaning or effect of $A is to be answered by applying $n.
  tails:
    - The United Nations Convention on Contracts for the International Sale of Goods does not apply.
    - That choice holds although $A was negotiated and signed in $city.
dispute_forum:
  article: disputes
  values: [arbitration, courts]
  headings: [Dispute Resolution, Forum, Determination of Disputes]
  phrasings:
    - Any unresolved dispute arising out of $A shall be <finally settled by binding arbitration under the ICC
      Rules~submitted to the exclusive jurisdiction of the courts> in $city.
    - The parties shall refer every unresolved dispute <to a sole arbitrator under the UNCITRAL Rules, whose award is
      final and binding, sitting~to the competent courts sitting> in $city.
    - Claims under $A shall be decided <by arbitration under the [ICC|UNCITRAL] Rules, with its seat~by litigation in
      the courts that have jurisdiction> in $city.
    - Each party irrevocably agrees that <a tribunal of three arbitrators, appointed under the ICC Rules and seated~the
      commercial courts located> in $city shall finally determine any controversy under $A.
    - Disputes that remain unsettled shall be resolved <by final and binding arbitration under the LCIA
      Rules~exclusively by the courts> in $city.
    - The sole forum for a claim connected with $A is <a binding arbitral proceeding under the SIAC Rules, held~a court
      of competent jurisdiction> in $city.
  tails:
    - <Either party may nevertheless seek an urgent injunction from any competent court~Each party waives any objection
      to that venue>.
    - The proceedings shall be conducted in English.
executive_escalation:
  article: disputes
  values: [true, false]
  headings: [Escalation, Informal Resolution, Executive Discussions]
  phrasings:
    - <Before either party starts proceedings, senior executives of both parties shall meet~Either party may start
      proceedings at once, and senior executives of the parties need not meet> to try to resolve the dispute.
    - A dispute <must first be referred~may, but need not, be referred> to a senior manager of each party for
      negotiation before formal proceedings begin.
    - A meeting between the parties' senior management <is a condition of~is optional and is not a condition of>
      commencing any formal proceedings.
    - <No proceedings may be commenced until~Proceedings may be commenced whether or not> the parties' vice presidents
      have met in good faith to discuss the dispute.
    - The parties <shall escalate~may, but need not, escalate> each dispute to their senior executives for
      [discussion|negotiation] before taking any formal step.
    - Talks between a director of each party <are a mandatory first step~are purely voluntary as a first step> in any
      dispute, ahead of formal proceedings.
  tails: [Anything said in such discussions is without prejudice.]
assignment_needs_consent:
  article: general
  values: [true, false]
  headings: [Assignment, Transfer, Successors and Assigns]
  phrasings:
    - $S <shall not assign or transfer $A without the prior written consent of~may assign or transfer $A at any time on
      written notice to> $B.
    - <Neither party may assign $A unless the other has first consented in writing~Either party may assign $A whether or
      not the other has consented in writing>.
    - Any assignment by $S of its rights or obligations <requires $B's prior written consent~requires only that $B be
      told within thirty (30) days>.
    - $A <may not be assigned by $S except with~may be freely assigned by $S without> the advance written approval of
      $B.
    - <$S must obtain $B's written consent before it assigns~$B must obtain $S's written consent before it assigns, but
      $S needs no consent to assign,> any part of $A.
    - A transfer of $A by $S to a third party is <void unless $B agreed to it beforehand in writing~effective even if $B
      did not agree to it beforehand>.
  tails: [$A binds and benefits the parties' successors and permitted assigns.]
subcontracting_needs_approval:
  article: compliance
  values: [true, false]
  headings: [Subcontracting, Subcontractors, Use of Third Parties]
  phrasings:
    - $S <shall not subcontract any of its obligations without the prior written approval of~may subcontract any of its
      obligations after giving written notice to> $B.
    - $S may engage subcontractors <only if $B has approved them in advance~whether or not $B has approved them in
      advance>.
    - The appointment of a subcontractor by $S <is subject to~is not subject to> $B's prior [approval|written consent].
    - Before delegating work under $A to a subcontractor, $S shall <obtain $B's written approval~inform $B, whose
      approval is not needed>.
    - <No part of $S's obligations may be subcontracted until $B has consented~Any part of $S's obligations may be
      subcontracted as $S sees fit, without $B's consent>.
    - $B <must sign off in advance on~has no say in the choice of> any subcontractor that $S proposes to use.
  tails: [$S is responsible for the acts and omissions of its subcontractors as if they were its own.]
key_clauses_survive:
  article: term
  values: [true, false]
  headings: [Survival, Continuing Provisions, Provisions That Survive]
  phrasings:
    - The parties agree that $n shall survive the expiry or termination of $A.
    - On termination of $A for any reason, $n continue in force.
    - Termination or expiry of $A does not affect $n, which survive.
    - The parties intend $n to remain in effect after $A ends.
    - After $A has expired or been terminated, the parties remain bound by $n.
    - However $A comes to an end, $n outlast it.
# Nobody drafts a refusal to obey these laws, so the next two are broken only by omission.
export_controls:
  article: compliance
  values: [true]
  headings: [Export Controls, Trade Compliance, Export Laws]
  phrasings:
    - $S <shall comply> with the export control and sanctions laws that apply to anything
      it supplies under $A.
    - <Each party shall observe> applicable export control regulations,
      including the U.S. Export Administration Regulations.
    - Compliance with export laws in respect of software and technical data supplied under $A <is an obligation of $S>.
    - $S <undertakes not to> export or re-export any software, service or technology
      in breach of export control laws.
    - $S <warrants> that its performance will conform to all applicable export restrictions
      and trade sanctions.
    - Obtaining export licences and keeping to export control rules <are duties that $S accepts> under $A.
  near_misses:
    - $B shall not export anything that $S supplies to a country under embargo, and shall obtain any export licence that
      $B needs.
    - $B confirms that it is not named on any list of restricted parties.
anti_corruption:
  article: compliance
  values: [true]
  headings: [Anti-Corruption, Anti-Bribery, Business Ethics]
  phrasings:
    - $S <shall comply> with applicable anti-corruption laws, including the [U.S. Foreign
      Corrupt Practices Act|UK Bribery Act 2010].
    - <Each party shall observe> the anti-bribery laws that apply to it
      in connection with $A.
    - $S <undertakes that it will not> offer, pay or accept a bribe or other
      improper payment in breach of anti-corruption laws.
    - Compliance with the FCPA and equivalent laws against bribery <is an obligation of $S>
      under $A.
    - $S <warrants> that it and its personnel will abide by all laws that prohibit bribery and
      corruption.
    - Keeping to the statutes against corrupt payments and kickbacks <is a duty that $S accepts> under $A.
  near_misses:
    - $S has published a statement of its business values, which is for information and forms no part of $A.
    - $B shall give $S a copy of its policy on gifts and hospitality, which applies to $B's own employees.
