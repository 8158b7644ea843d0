# Clauses on liability, data and confidentiality. See commercial.yaml.
cap_protects:
  article: liability
  values: [both, supplier, unequal]
  capitals: true
  headings: [Limitation of Liability, Liability Cap, Maximum Liability]
  phrasings:
    - <Each party's~$S's, but not $B's,~$S's> [total|aggregate] liability arising out of $A shall not exceed $n<~~, and
      $B's shall not exceed $other>.
    - In no event shall the aggregate liability of <either party~$S~$S> under $A exceed $n<, whatever the form of
      action~, while the liability of $B is not limited~, nor that of $B exceed $other>.
    - The most that <either party can recover from the other~$B can recover from $S~$B can recover from $S> for all
      claims under $A is $n<, in contract or in tort~, and no limit applies to claims against $B~, and the most that $S
      can recover from $B is $other>.
    - The total liability of <each of $B and $S~$S alone~$S>, whether in contract, tort or otherwise, is [limited
      to|capped at] $n<~~, and that of $B is capped at $other>.
    - <Neither party shall~$S shall not~$S shall not> be liable under $A for more than $n in the aggregate<, for all
      claims together~, but $B has no such protection~, and $B shall not be liable for more than $other>.
    - Damages payable by <one party to the other~$S, though not those payable by $B,~$S> in connection with $A are
      subject to an overall ceiling of $n<~~, and those payable by $B to a ceiling of $other>.
  defined:
    name: Liability Cap
    meanings: ["$n, in the aggregate.", $n.]
  tails:
    - That limit does not apply to death or personal injury caused by negligence, or to fraud.
    - For claims arising from wilful misconduct only, a separate special cap of ten (10) times the annual Fees applies
      instead.
    - The existence of more than one claim does not enlarge that limit.
liability_limited:
  article: liability
  values: [false]
  headings: [Limitation of Liability, Liability Cap, Maximum Liability]
  phrasings:
    - <Nothing in $A places a financial limit on the liability of either party> for direct loss, whatever the form of
      action.
    - The parties have considered the risks of $A and agree that <no cap applies to the liability of either of them>.
    - <Each party's liability for direct damages under $A is unlimited in amount>, whether in contract, tort or
      otherwise.
    - <Neither party's aggregate liability arising out of $A is capped> or otherwise restricted to any sum.
    - Each party may recover its direct losses from the other <in full and without any monetary limit>, for all claims
      together.
    - Damages payable by one party to the other in connection with $A <are subject to no ceiling>.
exclusion_protects:
  article: liability
  values: [both, supplier, buyer]
  capitals: true
  headings: [Consequential Loss, Excluded Damages, Indirect Loss]
  phrasings:
    - <Neither party shall be liable to the other~$S shall not be liable to $B~$B shall not be liable to $S> for any
      indirect, [special|incidental] or consequential [loss|damages] arising out of $A.
    - In no event will <either party~$S~$B> be responsible for consequential or indirect damages, including lost
      profits, even if advised that they might occur.
    - <Each party waives all claims against the other~$B waives all claims against $S~$S waives all claims against $B>
      for consequential, punitive or indirect damages.
    - Indirect and consequential losses, including loss of goodwill, are excluded from <the liability of both
      parties~the liability of $S only~the liability of $B only>.
    - <Neither $B nor $S may recover from the other~$B may not recover from $S~$S may not recover from $B> any
      consequential or indirect loss, however it is caused.
    - Loss that is merely consequential or indirect cannot be claimed <against either party~against $S~against $B> under
      any theory of law.
  tails: [This exclusion applies even if a remedy fails of its essential purpose., This exclusion does not apply to
    fraud.]
indemnity_given_by:
  article: indemnity
  values: [both, supplier, buyer]
  headings: [Indemnity, Indemnification, Third-Party Claims]
  phrasings:
    - <Each party shall indemnify the other~$S shall indemnify $B~$B shall indemnify $S> against third-party claims
      arising from <the indemnifying party's~$S's~$B's> negligence or [wilful misconduct|breach of law].
    - <$B and $S shall each defend, indemnify and hold harmless the other~$S shall defend, indemnify and hold harmless
      $B and its officers~$B shall defend, indemnify and hold harmless $S and its officers> from all losses caused by
      <the indemnifying party's~$S's~$B's> breach of $A.
    - <Each party shall be indemnified by the other~$B shall be indemnified by $S~$S shall be indemnified by $B> for
      damages and legal costs that result from injury, damage or infringement for which the latter is responsible.
    - If a third party brings a claim because of something that <one party has done, that party shall indemnify the
      other~$S has done, $S shall indemnify $B~$B has done, $B shall indemnify $S> against the resulting liabilities and
      expenses.
    - <The parties agree to indemnify each other~$S agrees to indemnify $B~$B agrees to indemnify $S> against claims
      that <the indemnifying party's~$S's~$B's> acts or omissions bring about.
    - An indemnity against third-party losses flowing from the giver's own fault is hereby given <by each party to the
      other~by $S to $B~by $B to $S>.
  tails: [The indemnity is reduced to the extent that the person indemnified caused the loss.]
data_breach_indemnity:
  article: indemnity
  values: [true, false]
  headings: [Scope of Indemnity, Security Incidents, Data Claims]
  phrasings:
    - $S's indemnity under $A <extends to~does not extend to> losses arising from a data breach or other unauthorised
      access to personal data.
    - The losses against which $S indemnifies $B are all those described in this Section, <including~other than> those
      that result from a [Security Incident|personal data breach].
    - $S <shall also indemnify~has no obligation to indemnify> $B for claims, fines and notification costs caused by a
      breach of data security.
    - Claims that arise from the loss or unauthorised disclosure of personal data are <included in~excluded from> the
      indemnity given by $S.
    - For the avoidance of doubt, a data breach affecting $S's systems <is~is not> an event for which $S must indemnify
      $B.
    - Where personal data in $S's hands is compromised, the resulting costs <fall within~fall outside> $S's duty to
      indemnify $B.
dpa_incorporated:
  article: data
  values: [true, false]
  headings: [Data Processing Agreement, Data Protection Terms, Processing Terms]
  phrasings:
    - Any processing of personal data by $S is <governed by the parties' Data Processing Agreement, which is
      incorporated into $A~left to $S's own practices, and no data processing agreement forms part of $A>.
    - The parties <have signed a Data Processing Agreement, which forms part of $A~may discuss a data processing
      agreement at a later date, but none forms part of $A>.
    - <The Data Processing Agreement of the same date is incorporated by reference and applies~No data processing
      agreement is attached or incorporated, and none applies> to any personal data that $S handles for $B.
    - So far as it processes personal data for $B, $S shall do so <under the Data Processing Agreement executed with and
      made part of $A~under its published privacy notice, in place of any data processing agreement>.
    - A data processing agreement covering any personal data shared under $A <has been executed and is hereby
      incorporated~has not been executed and remains to be negotiated>.
    - The terms on which any personal data is handled <are those of the signed Data Processing Agreement, an integral
      part of $A~are those of $S's standard privacy policy, and no separate data processing agreement is required>.
confidentiality_months:
  article: confidentiality
  values: [stated, .inf]
  headings: [Duration, Period of Confidentiality, Continuing Duty]
  phrasings:
    - The obligations of confidentiality in $A continue during the term and <for $n after it ends~without limit of time
      after it ends>.
    - Each party shall keep the other's Confidential Information secret <until $n after~in perpetuity, despite> the
      expiry or termination of $A.
    - The duty to protect Confidential Information <expires $n after~does not expire and continues indefinitely after>
      termination of $A.
    - <For a period of $n following~At all times, and in perpetuity, following> the end of $A, the recipient shall not
      use or disclose Confidential Information.
    - Confidential Information remains protected under $A <for $n from~indefinitely from> the date of termination or
      expiry.
    - The recipient is <released from its duty of confidence $n after~bound by its duty of
      confidence in perpetuity after> $A comes to an end.
  defined:
    name: Confidentiality Period
    uses: [The obligations of confidentiality in $A continue throughout the Confidentiality Period.]
    meanings: [the term of $A and $n after it ends., the period that ends $n after expiry or termination of $A.]
  tails:
    - The recipient shall return or destroy Confidential Information within [thirty (30)|ten (10)] days of a written
      request.
buyer_may_audit:
  article: compliance
  values: [true, false]
  headings: [Audit, Records and Inspection, Verification]
  phrasings:
    - <$B may, on reasonable notice, audit~To protect $S's other customers, $B may not audit> $S's records, systems
      and premises to verify compliance with $A.
    - $S <shall allow~is not required to allow> $B or its appointed auditors to inspect the books and records that
      relate to $A.
    - $B <has the right~has no right> to conduct an audit of $S's performance and controls [during business hours|in any
      contract year].
    - $S's records concerning $A <are open to~are not open to> audit by $B and its professional advisers.
    - $S shall give $B an annual statement of compliance, <in addition to $B's right to audit $S~in place of any right
      of $B to audit $S>.
    - Examination of $S's facilities and accounts by $B's auditors <shall be permitted on request~is not
      permitted, and $B shall rely on $S's own compliance reports>.
  tails: [Each party bears its own costs under this clause.]
  near_misses:
    - $S may audit $B's use of the materials that $S provides, once a year and on [ten (10)|thirty (30)] days' notice.
    - $B shall allow $S to inspect $B's records, during business hours, to verify $B's compliance with $A.
insurance_usd:
  article: compliance
  headings: [Insurance, Insurance Cover, Required Cover]
  phrasings:
    - $S shall maintain [commercial general|professional] liability insurance with a limit of not less than $n per
      [claim|occurrence].
    - Throughout the term, $S shall carry liability insurance of at least $n for each claim with a reputable insurer.
    - $S shall, at its own cost, take out and keep in force insurance against its liabilities under $A for $n per
      occurrence.
    - Liability insurance with cover of $n for any one claim shall be maintained by $S while $A is in force.
    - The limit of the liability insurance that $S is required to hold is $n for each occurrence.
    - $S must stay insured, for no less than $n a claim, against liability arising from the Services.
  defined:
    name: Required Cover
    uses: [$S shall maintain liability insurance with a limit of not less than the Required Cover.]
    meanings: [$n per claim., cover of $n for each occurrence.]
  tails:
    - $S alone bears any deductible under the policy.
    - $S shall provide a certificate from its insurer within ten (10) days of a request.
  near_misses:
    - $B shall keep its own premises and equipment insured for not less than USD 2,000,000.
force_majeure:
  article: general
  values: [true, false]
  headings: [Force Majeure, Events Beyond Control, Excusable Delay, Unforeseen Events]
  phrasings:
    - <Neither party is liable~Each party remains fully liable> for a delay or failure in performance caused by events
      beyond its reasonable control, such as [flood, war or epidemic|fire, earthquake or civil unrest].
    - A party that is prevented from performing by an act of God, war, riot or act of government <is excused~is not
      excused> for as long as the event continues.
    - Force majeure, including natural disaster and armed conflict, <relieves~does not relieve> the affected party of
      its obligations under $A.
    - If fire, storm, strike or another cause outside a party's control delays its performance, the time for performance
      <shall be extended accordingly~shall not be extended on that account>.
    - A failure to perform that results from circumstances which a party could not reasonably control <is not a
      breach~is nonetheless a breach> of $A.
    - Obligations that an earthquake, epidemic or similar unavoidable event makes impossible <are held in
      abeyance~remain binding, and performance is not excused,> while it lasts.
  tails:
    - The affected party shall tell the other of the event within [three (3)|seven (7)] days.
