# Clauses that describe the deal. Each goes to the first of its articles that the package has.
custom_work:
  articles: [project, scope]
  headings: [Deliverables, Work to Be Created]
  phrasings:
    - $S shall design and develop $work specifically for $B (the "Deliverables").
    - The Services include the creation for $B of $work (the "Deliverables").
    - $S shall build and deliver to $B, to $B's specifications, $work (the "Deliverables").
  near_misses:
    - The Services are standard services, and $S will not create or supply any deliverables or goods for $B.
goods_or_deliverables:
  articles: [order, scope]
  headings: [Goods, Items Ordered]
  phrasings:
    - $S shall supply and deliver to $B $goods from its standard catalogue (the "Deliverables").
    - $B orders, and $S shall deliver, $goods, all being standard products (the "Deliverables").
background_ip:
  articles: [project, scope]
  headings: [Existing Components, Pre-Existing Tools]
  phrasings:
    - The Deliverables will incorporate tools and libraries that $S owned before the Effective Date ("Background IP").
    - $S will embed certain of its pre-existing materials ("Background IP") in the Deliverables.
  near_misses:
    - The Deliverables will be written from scratch and will contain none of $S's pre-existing materials.
hosted_service:
  articles: [project, scope]
  headings: [Hosting, Hosted Platform]
  phrasings:
    - $S shall host and operate the production platform through which $B uses the Services.
    - The Services include a hosted, software-as-a-service platform that $S runs for $B.
  near_misses:
    - Any system used for the Services runs on $B's own equipment, and $S hosts nothing.
service_levels:
  articles: [service_levels]
  headings: [Service Levels, Performance Standards]
  phrasings:
    - $S shall respond to a critical incident within [one (1) hour|two (2) hours] and to any other within one (1)
      Business Day (with any other measure in this Section, the "Service Levels").
    - The "Service Levels" are the measures in this Section, including that $S shall resolve [90%|95%] of support
      requests within [two (2)|three (3)] Business Days.
personal_data:
  articles: [processing, data]
  headings: [Personal Data, Data Processed]
  phrasings:
    - $S will process personal data on behalf of $B, namely $records.
    - In performing its obligations, $S will receive and store personal data, including $records.
    - $B will share with $S personal data consisting of $records, which $S will process for $B.
  near_misses:
    - $S will not receive or process any personal data on behalf of $B under $A.
    - The parties confirm that no personal data will be shared with $S under $A.
annual_value:
  articles: [charges, fees]
  headings: [Contract Value, Annual Fees, Fees]
  phrasings:
    - The annual contract value, being the total charges for each contract year (the "Fees"), is $annual.
    - $B shall pay $S charges (the "Fees") of $annual per year, which is the annual contract value.
    - The charges for the Services (the "Fees") total $annual for each year of the term.
precedence:
  articles: [general]
  headings: [Order of Precedence, Conflicts, Priority of Documents]
  phrasings:
    - If the documents that make up $A conflict, $higher prevails over $lower.
    - In the event of any inconsistency between them, $higher takes precedence over $lower.
    - Where a term of $lower conflicts with a term of $higher, the term of $higher controls.
    - Conflicts shall be resolved in the following order of precedence, highest first - (a) $higher; and (b) $lower.
