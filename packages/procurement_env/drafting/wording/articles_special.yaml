# Articles of the other five types of document. See articles_common.yaml.
project:
  headings: [Project Scope, Description of Work, The Project]
  core:
    Objective: The purpose of the project is to $objective. It covers [three|five|eleven] Sites.
  extra:
    Discovery: $S shall begin by interviewing $B's process owners and examining the systems now in use. It shall record
      the requirements that it finds in a document that ranks each as essential, desirable or deferred, for $B to
      confirm.
    Migration: $S shall move $B's reference data and settings to the new arrangements in at least two trial runs and one
      final run. After each run it shall reconcile record counts and control totals with the source and explain every
      difference.
    Training: $S shall hold [four (4)|six (6)] training sessions, each for up to twelve people, and one further session
      for $B's own trainers. $B shall provide the rooms and see that the right people attend.
    Out of Scope: The project does not include $out_of_scope, or
      changes to systems that other providers maintain. $S shall point out any such work that it sees to be
      necessary.
    Assumptions: The estimates in this document assume that $B's existing systems are documented, that no more than
      [eight|twelve] interfaces are needed and that most of the work can be done remotely. If an assumption proves
      wrong, the parties shall discuss a change order.
    Interfaces: $S shall describe each connection between the Deliverables and another system in a short specification
      that gives the fields exchanged, the frequency and the handling of errors. $B shall obtain from the owner of that
      system any test account that is needed.
plan:
  headings: [Timetable, Project Plan, Milestones]
  core:
    Milestones: Planning shall be complete [six (6)|eight (8)] weeks after the Effective Date, trials shall begin in
      week [sixteen|twenty], and live use shall begin by week [twenty-six|thirty].
  extra:
    Detailed Plan: Within ten (10) Business Days after the project starts, $S shall issue a plan that shows each task,
      its owner and the tasks on which it depends. The plan shall be updated weekly, and earlier versions shall be kept
      for comparison.
    Status Reports: Every [Friday|Monday], $S shall send a report of no more than two pages covering progress, the work
      planned for the next week, decisions awaited from $B and any threat to a milestone.
    Delay: As soon as it expects to miss a milestone, $S shall tell $B why and propose a way to recover the time. If the
      cause is $B's lateness in providing something, the milestone moves by the number of days lost.
    Pilot: The new arrangements shall first be used at one Site for [two (2)|four (4)] weeks. The remaining Sites shall
      follow only when the project managers have reviewed the lessons of the pilot and agreed to proceed.
    Cutover: The final switch shall take place over a weekend chosen by $B, following a checklist rehearsed in advance.
      The checklist shall fix a time at which the parties decide whether to continue or to return to the old
      arrangements.
acceptance:
  headings: [Acceptance, Testing and Acceptance, Review of Work]
  extra:
    Criteria: The parties shall agree written acceptance criteria for each of the Deliverables before work on it begins.
      The criteria must be objective and capable of being tested with the data and equipment available.
    Acceptance Testing: $B has [ten (10)|fifteen (15)] Business Days after receiving each of the Deliverables to test it
      and either accept it or list the respects in which it fails the criteria. $S may attend the tests.
    Resubmission: $S shall correct any of the Deliverables that is rejected and submit it again within ten (10) Business
      Days. If it is rejected a third time, $B may allow a further attempt or accept it at a fairly reduced price.
    Minor Faults: $B shall not refuse to accept the Deliverables because of cosmetic faults that do not hinder their
      use. Such faults shall be listed on the acceptance certificate, with a date for correcting each.
    Test Data: $B shall supply test cases for the Deliverables that reflect its ordinary and its peak business. Tests
      shall be run on invented or masked records, in an environment that is kept apart from live operations.
staffing:
  headings: [Project Team, Resources, Roles]
  extra:
    Team: $S's team shall consist of a project manager, a technical lead and [three|four|six] $specialists.
      The project manager and the technical lead shall not be moved to other work before live use begins, except for
      illness or resignation.
    Sponsor and Users: $B shall provide a sponsor, a project manager for at least three days a week and a knowledgeable
      user from each affected department. They shall answer $S's questions within three (3) Business Days.
    Place of Work: Workshops and the cutover shall take place at $B's principal Site. All other work may be done from
      $S's offices, provided that the team's day overlaps with Business Hours by at least four hours.
    Time Records: Each member of the team shall record time daily against the tasks in the plan. $S shall send the
      records to $B's project manager each week, whether or not the work is charged by time.
charges:
  headings: [Charges, Pricing, Project Fees]
  extra:
    Billing Schedule: The Fees for the first year shall be invoiced as to [twenty|fifteen] percent on completion of
      planning, thirty percent at the start of trials and the remainder when live use begins. Later years are invoiced
      in equal quarterly amounts.
    Travel Budget: Travel for the project shall not exceed $budget in total without a change order. $S shall tell $B
      when three quarters of that budget has been spent.
    Third-Party Costs: Any third-party product needed for the project shall be bought by $B directly, on $S's written
      recommendation. $S shall disclose any commission that it would receive on the purchase.
special:
  headings: [Special Terms, Project-Specific Terms, Additional Terms]
  core:
    Project Contacts: Each party shall name a project manager in writing within five (5) Business Days, to whom routine
      communications about the project shall be sent.
  extra:
    Closure: Within twenty (20) Business Days after live use begins, the project managers shall hold a closing review,
      record what should be done differently next time and hand any open items to the support teams.
support:
  headings: [Support, Help Desk, Incident Handling]
  core:
    Help Desk: $S shall staff a help desk that Authorised Users can reach by telephone, email and web form [at all
      hours|during Business Hours].
  extra:
    Priorities: An incident is critical if it stops a business process for all users at a Site, major if it seriously
      hinders such a process, and minor otherwise. $B sets the priority when it reports the incident, acting reasonably.
    Tickets: Every request shall be given a reference number and acknowledged to the person who made it. A ticket may be
      closed only when that person confirms the solution or has not replied to two reminders.
    Progress Updates: While a critical incident is open, $S shall work on it continuously and report progress every
      [thirty (30)|sixty (60)] minutes. For a major incident it shall report twice in each Business Day.
    Workarounds: A temporary workaround lowers the priority of an incident if it lets users carry on their work without
      unreasonable effort. $S shall still provide a permanent correction in its next scheduled release.
    Known Errors: $S shall keep a searchable record of known errors and their workarounds, and shall review recurring
      incidents each month in order to remove their common causes.
    Maintenance Windows: Planned maintenance shall be carried out between 10:00 p.m. on Saturday and 6:00 a.m. on
      Sunday, and shall be announced five (5) Business Days ahead with a description of what will change.
measurement:
  headings: [Measurement and Reporting, Reporting, Measurement]
  extra:
    Start of the Clock: Time is counted from the moment at which an incident is reported to the help desk or detected by
      $S's monitoring, whichever is earlier. Time spent waiting for information requested from $B is left out.
    Dashboard: $S shall give $B's account manager access to a dashboard that shows open tickets, their age and their
      priority, refreshed at least once an hour.
    Source Data: $S shall keep the measurements behind each monthly report for eighteen (18) months. If a report proves
      to be wrong, $S shall issue a corrected version and explain the error.
    Capacity: $S shall watch the use of storage, processing and network capacity, and shall warn $B when any of them is
      expected to reach eighty percent of its limit within the next quarter.
    Improvement Plan: Each year $S shall propose at least three measurable improvements to the way in which it supports
      $B, and shall report every quarter on those that $B selects.
processing:
  headings: [Details of Processing, Processing, Scope of Processing]
  core:
    Roles: $B is the controller of the personal data and $S is its processor. $S shall act only on $B's documented
      instructions.
  extra:
    Purpose: The personal data shall be collected, stored, consulted and transmitted only so far as is needed to provide
      the Services. $S shall not combine it with information that it holds for itself or for any other customer.
    Unlawful Instructions: $S shall tell $B at once if it believes that an instruction would infringe data protection
      law, giving its reasons, and $B shall then confirm, change or withdraw the instruction.
    Lawful Basis: $B is responsible for having a lawful basis for the processing and for giving individuals the
      information about it that the law requires.
    Sensitive Data: $B shall not send health, biometric or payment card information unless the parties have first agreed
      in writing the additional precautions that will apply to it.
    Record of Processing: $S shall keep a written record of the categories of processing that it carries out for $B, the
      places where it does so and the name of its data protection contact.
    Location: $S shall keep the personal data in the countries that it has notified to $B. Before moving it elsewhere,
      $S shall put in place the transfer mechanism that data protection law requires.
safeguards:
  headings: [Security of Processing, Technical Measures, Protective Measures]
  core:
    Encryption: $S shall encrypt the personal data in transit and at rest, and shall store the keys apart from the data.
  extra:
    Need to Know: Access to the personal data shall be limited to those of $S's Personnel who need it for their work. $S
      shall review the list of such people every [quarter|six months] and remove anyone who no longer qualifies.
    Separation: $S shall keep the personal data logically separate from that of its other customers, and shall not copy
      it into a development or demonstration system.
    Physical Protection: The rooms in which the personal data is stored shall have controlled entry, a record of
      visitors, fire detection and a standby power supply.
    Pseudonymisation: Where a task can be done without knowing whom a record concerns, $S shall replace names and other
      direct identifiers with codes before the task begins.
    Review of Measures: $S shall assess each year whether its measures remain appropriate to the risks, taking account
      of the state of the art. It may change them, provided that the overall protection is not reduced.
individuals:
  headings: [Rights of Individuals, Data Subject Requests, Assistance]
  extra:
    Requests: If an individual asks $S for access to, or correction or erasure of, personal data, $S shall pass the
      request to $B within [two (2)|three (3)] Business Days and shall not answer it except to say that it has done so.
    Help With Responses: $S shall provide the searches, extracts and corrections that $B needs in order to answer an
      individual within the time that the law allows.
    Impact Assessments: $S shall give $B the information about its processing that $B reasonably needs to carry out a
      data protection impact assessment or to consult a Regulator.
    Official Demands: If a public authority demands personal data from $S, $S shall refer it to $B where it lawfully
      can, shall check that the demand is valid and shall hand over only what the demand strictly covers.
incidents:
  headings: [Incident Response, Incident Notification, Reporting of Incidents]
  core:
    Notification: $S shall notify $B within [twenty-four (24)|forty-eight (48)] hours after it learns of any loss of, or
      unauthorised access to, the personal data (a "Security Incident").
  extra:
    Content of Notice: The notice shall say what happened, which kinds of record and roughly how many people are
      affected, and what $S is doing in response. Details that are not yet known shall follow as soon as they are.
    Containment: $S shall act at once to contain a Security Incident, shall preserve the evidence and shall give $B a
      written report of the cause within twenty (20) days.
    Communications: $B decides whether and how to tell individuals and Regulators about a Security Incident. $S shall
      not name $B in any statement about it unless the law requires.
retention:
  headings: [Retention and Deletion, Return of Data, Deletion]
  extra:
    Retention Schedule: $S shall keep each kind of personal data no longer than the schedule that $B gives it allows,
      and shall run a routine at least monthly to delete what has passed its date.
    Return or Deletion: When the processing is finished, $S shall, as $B chooses, return or delete the personal data
      within [thirty (30)|sixty (60)] days and confirm in writing that it has done so.
    Copies Required by Law: If the law obliges $S to keep a copy of any personal data, $S shall tell $B which law and
      for how long, and shall put the copy beyond everyday use.
order:
  headings: [The Order, Order Details, Purchase]
  core:
    Acknowledgement: $S shall acknowledge this order within [two (2)|three (3)] Business Days. Terms printed on $S's
      quotation or delivery note do not apply.
  extra:
    Quantities: $B need not accept more or fewer items than it ordered. Any excess may be returned at $S's expense, and
      any shortfall shall be made up within five (5) Business Days.
    Substitutions: $S shall not substitute a different model or change a specification without $B's written agreement.
      If an item is about to be discontinued, $S shall offer $B the chance to place a last order.
    Spare Parts: $S shall offer spare parts and consumables for the items ordered at its list prices less $discount, and
      shall dispatch those held in stock within two (2) Business Days.
    Origin: $S shall state the country of origin and the tariff classification of each item on its commercial invoice,
      and shall supply a certificate of origin if $B asks for one.
delivery:
  headings: [Delivery, Shipping and Delivery, Delivery and Inspection]
  core:
    Time and Place: Delivery shall be made, carriage paid, to $B's address within [twenty-one (21)|thirty
      (30)|forty-five (45)] days after the Effective Date.
  extra:
    Packing: Items shall be packed to withstand ordinary handling and storage. Each carton shall show the order number,
      its contents and its gross weight, and a packing list shall travel with every consignment.
    Risk in Transit: The risk of loss or damage stays with $S until the items have been unloaded at the place of
      delivery and $B has signed for them.
    Receiving Checks: $B shall check each consignment for quantity and visible damage within [five (5)|ten (10)]
      Business Days. Signing a delivery note shows only that the cartons arrived.
    Instalments: $S may deliver in instalments only if $B agrees. It shall book each delivery with $B's receiving dock
      at least one (1) Business Day ahead.
    Installation: $S shall unpack, install and test the items at the Site, remove the packaging and show $B's staff how
      to operate them safely.
purpose:
  headings: [Purpose, Purpose of Disclosure, The Evaluation]
  core:
    Permitted Purpose: The parties will exchange information solely to decide whether $B should buy $service services
      from $S (the "Purpose").
  extra:
    No Commitment: Neither party is obliged to disclose any particular information or to enter into a further contract.
      Each bears its own costs of the evaluation and may hold similar discussions with others.
    Forms of Information: Information is covered whether it is given in writing, orally, by demonstration or by access
      to a system, and whether or not it is marked, if a reasonable person would understand it to be confidential.
    Existence of Discussions: The fact that the parties are in discussion, and the progress of their discussions, shall
      be treated in the same way as the information that they exchange.
    Accuracy: Information is provided for the Purpose only, and the recipient shall make its own assessment of whether
      it is accurate and complete before acting on it.
handling:
  headings: [Handling of Information, Use of Information, Handling]
  core:
    Copies: The recipient shall make no more copies than the Purpose requires, and shall keep on each any marking that
      appears on the original.
  extra:
    No Reverse Engineering: The recipient shall not take apart, decompile or analyse the composition of any sample,
      prototype or program that it receives, except as the discloser permits in writing.
    Storage: Electronic copies shall be kept in a location to which only the people working on the Purpose have access.
      They shall not be placed in a personal email account or on a public file-sharing service.
    Independent Work: Each party accepts that the other may already be working on similar ideas. Nothing in $A restricts
      such work, so long as it makes no use of the information disclosed.
    Coordinators: Each party shall name one person through whom requests for information are made, and who keeps a list
      of the documents handed over and of the people who have seen them.
    Securities: Each party understands that the information may be price-sensitive, and shall not deal in the other's
      securities on the strength of it.
