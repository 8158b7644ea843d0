# The types of document. `own` articles go wherever the document goes; the lead document adds `opening` and `closing`.
opening: [definitions, scope]
closing: [service_levels, fees, term, ip, confidentiality, data, warranties, indemnity, liability, compliance, disputes,
  general]
documents:
  MSA:
    title: Master Services Agreement
    own: [ordering, onboarding, responsibilities, personnel, governance, changes, quality, premises, security,
      continuity, communications, capacity, learning, conduct, sustainability, schedules, exit]
    recital: $B wishes to obtain $service services, and $S has agreed to supply them to $B on the terms that follow.
  SOW:
    title: Statement of Work
    own: [project, plan, acceptance, staffing, charges, special]
    recital: $S will supply $service services to $B for the project described below.
  SLA:
    title: Service Level Agreement
    own: [service_levels, support, measurement]
    recital: $S supplies $service services to $B, and the parties wish to record the standards that apply to them.
  DPA:
    title: Data Processing Agreement
    own: [processing, safeguards, individuals, incidents, retention]
    recital: $S supplies $service services to $B, and the parties wish to record how personal data is handled in them.
  PO:
    title: Purchase Order
    own: [order, delivery]
    recital: $S will supply to $B the items ordered below, with related $service services.
  NDA:
    title: Mutual Non-Disclosure Agreement
    opening: [definitions]
    own: [purpose, confidentiality, handling]
    closing: [term, data, indemnity, liability, compliance, disputes, general]
    recital: $S will supply trial $service software and services to $B for evaluation, and each will disclose
      information to the other.
preambles:
  - This $title (this "Agreement") is made on $date (the "Effective Date") between $first, and $second.
  - This $title (the "Agreement") is entered into as of $date (the "Effective Date") by and between $first, and $second.
  - $first, and $second, enter into this $title (this "Agreement") with effect from $date (the "Effective Date").
annex_preambles:
  - This $title is made between $S and $B under their Master Services Agreement dated $date (the "Agreement") and forms
    part of it.
  - $B and $S agree this $title as part of the Master Services Agreement between them dated $date (the "Agreement"),
    whose definitions apply here.
amendment_preambles:
  - This $title, dated $later, amends the Master Services Agreement dated $date (the "Agreement") between $S and $B, and
    has been signed by both.
  - By this $title, signed on $later, $B and $S agree to change their Master Services Agreement dated $date (the
    "Agreement") as follows.
signatures:
  - "Signed for $supplier by $supplier_signatory\nSigned for $buyer by $buyer_signatory"
  - "AGREED by the parties' authorised representatives.\n$buyer: /s/ $buyer_signatory\n$supplier: /s/
    $supplier_signatory"
exhibit_titles: [Commercial Terms, Additional Terms, Negotiated Terms]
# How an article is headed, and how page breaks are marked. The last of each is for test only.
article_styles: ["{number}. {upper}", "ARTICLE {number} - {upper}", "Section {number}. {heading}", "{number}.
  {heading}", "Article {number}: {heading}"]
footers: ["Page {page} of {pages}", "Confidential | Page {page}", "Execution Version - Page {page} of {pages}"]
