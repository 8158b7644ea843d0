# Clauses that state a term, by topic. templates.py explains the marks. The last phrasing of each is for test only.
# `tails` are sentences that may follow and change nothing; `near_misses` may stand where the contract is silent.
payment_days:
  article: fees
  headings: [Payment Terms, Payment, Time for Payment, Due Date]
  phrasings:
    - $B shall pay each [undisputed|correctly rendered|valid] invoice within $n [of its receipt|after receiving it|of
      the invoice date].
    - Invoices are [due and payable|payable in full] within $n [from|after] the date on which $B receives them.
    - Payment of the Fees shall be made by [electronic transfer|wire transfer] no later than $n [after|following]
      receipt of $S's invoice.
    - $S shall invoice monthly in arrears, and $B shall settle all undisputed amounts within $n of the date
      of the invoice.
    - All sums properly invoiced under $A fall due $n after [the invoice is received|delivery of the invoice to $B].
    - Payment terms are $n from [the date of invoice|receipt of a correct invoice], in cleared funds to the account that
      $S nominates.
    - $B has $n, counted from the day on which an invoice reaches its accounts payable team, in which to [pay|settle]
      that invoice.
  net: [Payment terms are $n from the date of invoice., All invoices are payable $n from receipt.]
  defined:
    name: Payment Period
    uses: [$B shall pay each undisputed invoice within the Payment Period., Invoices fall due at the end of the Payment
      Period.]
    meanings: [the period of $n from receipt of an invoice., $n after the date of the relevant invoice.]
  tails:
    - $B may deduct a discount of $discount from any invoice that it chooses to pay within ten (10) days.
    - $B shall raise any query on an invoice within [fifteen (15)|twenty (20)|ninety (90)] days of receiving it.
    - $S shall submit each invoice within [ten (10)|thirty (30)|sixty (60)] days after the end of the month to which it
      relates.
late_payment_charge:
  article: fees
  values: [true, false]
  headings: [Late Payment, Overdue Amounts, Delay in Payment]
  phrasings:
    - Any undisputed amount that is not paid when due <shall bear interest at $interest until it is paid~shall not bear
      interest or attract any other charge>.
    - If $B fails to pay an invoice by its due date, $S <may charge interest on the overdue sum at $interest~may send a
      reminder but may not charge interest or a late fee>.
    - <A late payment charge of $interest accrues~No late payment charge or interest of any kind accrues> on
      [overdue|past-due] Fees, whether before or after judgment.
    - $S <is entitled to interest at $interest~waives any right to interest or other compensation> on sums that remain
      unpaid after the due date.
    - Overdue invoices <carry interest, calculated daily, at $interest~carry no interest, however long they remain
      outstanding>.
    - Where payment is late, $B shall pay the outstanding balance <together with a finance charge of $interest~alone,
      without any finance charge or other addition>.
  tails:
    - $S shall send a statement of overdue items to $B's accounts payable team each month.
    - An amount disputed in good faith is not overdue while the dispute continues.
currency_risk:
  article: fees
  values: [shared, supplier, buyer]
  headings: [Currency, Exchange Rates, Currency Fluctuation]
  phrasings:
    - Any gain or loss caused by a movement in exchange rates after the Effective Date shall be <shared equally between
      the parties~borne by $S alone~borne by $B alone>.
    - <The parties shall bear in equal shares~$S shall bear the whole of~$B shall bear the whole of> any increase in the
      cost of performance that results from currency fluctuation.
    - If the exchange rate between the invoice currency and $S's local currency moves by more than [three|five] percent,
      <each party shall absorb half of the difference~$S shall absorb all of the difference~$B shall absorb all of the
      difference>.
    - Foreign exchange risk under $A <is divided evenly between $B and $S~rests solely with $S~rests solely with $B>,
      and invoices shall be prepared on that basis.
    - The Fees were set at the exchange rates in force on the Effective Date, and the effect of any later change in
      those rates is <for the account of both parties equally~entirely for the account of $S~entirely for the account of
      $B>.
    - Should a currency conversion produce a shortfall, <the parties shall split that exchange loss equally~that
      exchange loss falls on $S and no one else~that exchange loss falls on $B and no one else>.
  tails: [Rates shall be taken from the closing figures published on the last Business Day of the month.]
renewal_notice_days:
  article: term
  headings: [Renewal, Extension of Term, Renewal Terms]
  phrasings:
    - $A [renews automatically|shall automatically renew] for successive [twelve (12) month|one-year|two-year] periods
      unless either party gives written notice of non-renewal at least $n before the end of the then-current term.
    - Unless one party notifies the other in writing, not less than $n before expiry, that it does not wish to renew, $A
      shall be extended automatically for a further [year|twelve (12) months].
    - At the end of the Initial Term and of each renewal term, $A shall renew for [one (1) year|twenty-four (24) months]
      without further action, but either party may prevent renewal by giving $n of prior written notice.
    - After the Initial Term, $A continues from year to year until a party opts out by written notice served no later
      than $n before the next anniversary.
    - Each term is followed automatically by a renewal term of [six (6) months|one (1) year]. A party that does not want
      $A to renew must say so in writing at least $n before the current term expires.
    - $A rolls over on each expiry date for another [year|eighteen (18) months], save where written notice to the
      contrary has been delivered $n or more ahead of that date.
  defined:
    name: Non-Renewal Notice Period
    uses:
      - $A renews automatically for successive one-year periods unless either party gives written notice of non-renewal
        of at least the Non-Renewal Notice Period.
    meanings: [$n before the end of the then-current term., a period of $n ending on the last day of the current term.]
  tails:
    - $S shall send its proposed prices for a renewal term [two hundred (200)|two hundred and ten (210)] days before
      that term would begin.
    - The same terms apply during each renewal term.
  near_misses:
    - $A expires at the end of the Initial Term and may be renewed only by a written agreement signed by both parties.
    - $B has the option, but no obligation, to extend $A for one further year by notice given thirty (30) days before
      expiry. It does not renew automatically.
convenience_notice_days:
  article: term
  headings: [Termination for Convenience, Termination Without Cause, Early Termination]
  phrasings:
    - Either party may terminate $A for convenience [on|by giving] not less than $n of written notice to the other.
    - $A may be terminated by either party, [with or without cause|for any reason or no reason], upon $n of prior
      written notice.
    - Each party is entitled to end $A at any time without cause, provided that it notifies the other in writing at
      least $n in advance.
    - A party that wishes to terminate $A for its own convenience shall give the other party written notice of $n, on
      the expiry of which $A ends.
    - Either $B or $S may, without giving a reason, terminate $A with effect from a date at least $n after its written
      notice.
    - Neither party needs grounds to bring $A to an end, so long as the other has had $n of warning in writing.
  defined:
    name: Exit Notice Period
    uses: [Either party may terminate $A for convenience by giving written notice of at least the Exit Notice Period.]
    meanings: [a period of $n., $n from the date on which notice is given.]
  tails:
    - Each party shall return the other's property within [ten (10)|fourteen (14)|forty-five (45)] days after such a
      termination takes effect.
    - No termination charge is payable by either party.
suspension_needs_notice:
  article: term
  values: [true, false]
  headings: [Suspension, Suspension of Services, Right to Suspend]
  phrasings:
    - $S may suspend the Services for non-payment or misuse <only after giving $B [ten (10)|fifteen (15)] days' prior
      written notice~at any time and without giving $B any prior notice>.
    - If $B is in breach of $A, $S may suspend performance, <provided that it has first notified $B in writing~and it
      need not first notify $B that it will do so>.
    - <$S shall not suspend the Services without advance written notice to $B, except to contain an active security
      emergency~$S may suspend the Services without advance notice to $B whenever it considers suspension commercially
      appropriate>.
    - Any suspension of the Services by $S <must be preceded by at least five (5) Business Days' written notice~takes
      effect immediately, and notice may be given afterwards>.
    - $S reserves the right to suspend all or part of the Services while an invoice is overdue, <upon prior written
      notice~with or without notice> to $B.
    - <Before it withholds or suspends any Service, $S must warn $B in writing~When it withholds or suspends any
      Service, $S need give $B no warning>, and it shall resume once the cause has been removed.
  tails: [Fees do not accrue for a Service while it is suspended., $S shall restore the Services within two (2) Business
    Days after the cause is remedied.]
uptime_percent:
  article: service_levels
  values: [stated, 0]
  headings: [Availability, Uptime, Service Availability]
  phrasings:
    - $S <shall ensure~aims, as a target only, to ensure> that the production environment is available at least $n of
      the time in each calendar month.
    - $S <commits to~has a non-binding goal of> monthly uptime of $n for the hosted Services in production.
    - Availability of the production platform, measured [monthly|over each calendar month], <shall be no less than~is
      expected, but not guaranteed, to reach> $n.
    - $S <guarantees~targets, without commitment,> production availability of $n, excluding scheduled maintenance.
    - In every month of the term, $S <shall maintain~will use reasonable efforts, as a target only, to maintain> an
      uptime level of $n or better for the production service.
    - The live system <must be~is designed, as a non-binding target, to be> up and accessible to $B's users for $n of
      the minutes in each month.
  defined:
    name: Availability Commitment
    uses: [$S shall ensure that the production environment meets the Availability Commitment in each calendar month.]
    meanings: [uptime of $n., availability of at least $n of the minutes in a month.]
  tails:
    - Test and development environments are outside this measure and are typically available [95%|98%|99.9%] of the
      time.
    - Scheduled maintenance may not exceed [four (4)|eight (8)] hours in a month.
service_credits:
  article: service_levels
  values: [true, false]
  headings: [Missed Service Levels, Service Level Failures, Remedies]
  phrasings:
    - If $S misses a Service Level in any month, <$B shall receive a service credit of [5%|10%] of that month's Fees~$B
      shall receive a written explanation, but no credit or refund>.
    - For each failure to meet a Service Level, $S shall <credit $B with [two|three] percent of the monthly Fees~prepare
      a corrective plan, which is $B's only remedy>.
    - <Service credits, at [4%|7.5%] of the monthly Fees for each failure, are payable~No service credits, rebates or
      other sums of money are payable> where the Service Levels are not achieved.
    - A failure to achieve the Service Levels <entitles $B to a proportionate refund~does not entitle $B to any refund
      or reduction> of the Fees for the period affected.
    - Where performance falls below a Service Level, $S shall investigate the cause and <shall pay liquidated damages of
      one percent of the monthly Fees for each day affected~shall have no obligation to pay any credit, penalty or
      damages for the days affected>.
    - The next invoice after a missed Service Level <shall be reduced by a rebate of [five|eight] percent~shall be
      payable in full, with no rebate>.
  tails: [$S shall report each failure to $B within five (5) Business Days after the end of the month.]
warranty_months:
  article: warranties
  values: [stated, 0]
  capitals: true
  headings: [Warranty, Quality of Deliverables, Defects]
  phrasings:
    - <$S warrants that the Deliverables will conform to their specifications for $n from delivery~$S supplies the
      Deliverables "as is" and gives no warranty that they will conform to their specifications>.
    - <For $n after delivery, $S warrants that each Deliverable will be~The Deliverables are provided "as is", and $S
      does not warrant that any of them will be> free from defects in materials and workmanship.
    - <The Deliverables are warranted against defects for a period of $n, starting on delivery~The Deliverables are
      accepted "as is", with all faults, and are not warranted against defects>.
    - <$S shall, under warranty, repair or replace any Deliverable that proves defective within $n of its delivery~$S
      disclaims every warranty as to the Deliverables, which $B takes "as is" on their delivery>.
    - <The warranty on each Deliverable begins when it is delivered and lasts $n~No warranty attaches to any
      Deliverable, each being delivered "as is">.
    - <$S stands behind the Deliverables with a warranty, expiring $n after handover, that they work as documented~$S
      hands over the Deliverables "as is", with no warranty that they work as documented>.
  defined:
    name: Warranty Period
    uses: [$S warrants that the Deliverables will conform to their specifications throughout the Warranty Period.]
    meanings: [$n from delivery., the period of $n that starts on delivery of the Deliverable concerned.]
  tails:
    - $B shall inspect each Deliverable within [thirty (30)|ten (10)] days of receiving it.
    - $S is not responsible for damage caused by misuse or by alterations that it did not make.
deliverables_owner:
  article: ip
  values: [buyer, supplier, joint]
  headings: [Ownership of Deliverables, Title to Work Product, Work Product]
  phrasings:
    - All intellectual property rights in the Deliverables <vest in $B~vest in $S~vest in $B and $S jointly> [on
      creation|as soon as they are created].
    - <$S hereby assigns to $B~$S retains, and merely licenses to $B,~The parties shall jointly own> all right, title
      and interest in the work product created under $A.
    - The Deliverables <are works made for hire and are the sole property of $B~are licensed, not sold, and are the sole
      property of $S~are developed in common and are the joint property of both parties>.
    - As between the parties, <$B shall own~$S shall own~$B and $S shall own in equal undivided shares> everything that
      $S creates for $B in performing the Services.
    - Title to the Deliverables, including copyright and any patentable invention, <passes to $B on delivery~remains
      with $S after delivery~is held jointly by the parties>.
    - Whatever $S develops specifically for $B under $A <belongs exclusively to $B~belongs exclusively to $S~belongs to
      the two parties jointly>, in every country and medium.
  tails:
    - Each party shall sign any document reasonably needed to record that position.
    - This does not affect title to anything that either party owned before the Effective Date.
background_licence:
  article: ip
  values: [perpetual, term_only, none]
  headings: [Background IP, Pre-Existing Materials, Embedded Materials]
  phrasings:
    - $S grants $B <a perpetual, royalty-free licence~a licence, for the term of $A only,~no licence or other right> to
      use the Background IP embedded in the Deliverables.
    - Where a Deliverable contains Background IP, $B <may use that Background IP with the Deliverable under a licence
      that survives termination~may use that Background IP with the Deliverable under a licence that ends on
      termination~has no licence to that Background IP and must negotiate one separately>.
    - <An irrevocable and perpetual licence~A licence that expires together with $A~No licence, express or implied,> is
      granted to $B in respect of Background IP needed to use the Deliverables.
    - $B's right to use Background IP as part of the Deliverables <is fully paid and continues indefinitely after $A
      ends~is fully paid but ceases when $A ends~is excluded from $A, and no licence to it is granted>.
    - As to Background IP incorporated in the Deliverables, $S <licenses it to $B in perpetuity~licenses it to $B during
      the term only~reserves all rights and grants $B no licence>.
    - To the extent that the Deliverables depend on Background IP, $B <is licensed to use it without limit of time~is
      licensed to use it until $A expires and no longer~has no licence to use it under $A and must buy one from $S>.
  tails: [$B shall not extract Background IP from a Deliverable in order to sell it separately.]
