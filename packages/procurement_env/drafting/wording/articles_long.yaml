# Articles that only a long master agreement has. See articles_common.yaml.
onboarding:
  headings: [Transition In, Mobilisation, Start of Services]
  extra:
    Mobilisation Plan: Within [fifteen (15)|twenty (20)] Business Days after the Effective Date, $S shall give $B a plan
      for taking on the Services. The plan shall identify the knowledge to be gathered, the systems to which access is
      needed, the order in which activities will move and the test by which each move will be judged complete.
    Outgoing Provider: $B shall ask its present provider to cooperate with $S and to hand over current procedures,
      inventories and open requests. $S shall tell $B within two (2) Business Days if that cooperation is not
      forthcoming, and shall meanwhile proceed with whatever does not depend on it.
    Parallel Running: For the first [four (4)|six (6)] weeks, $S shall perform each activity alongside those who perform
      it now, and shall compare results with theirs every day. Differences shall be explained in writing before $S takes
      sole charge of the activity.
    Readiness Review: Before each activity moves, the account managers shall confirm that the people, access rights and
      instructions needed for it are in place. $B may postpone a move by up to ten (10) Business Days if it would
      otherwise fall in a period of peak trading or financial close.
    Baseline Volumes: During the first three (3) months, $S shall count the transactions, users and requests that it
      actually handles and compare them with the figures that $B gave in its invitation to tender. The counted figures
      then become the baseline against which later growth is measured.
    Avoiding Disruption: $S shall carry out the transition so as to disturb $B's business as little as possible. Any
      step that will interrupt a system used by $B's customers shall be announced a week ahead and carried out outside
      Business Hours.
    User Communications: The parties shall agree the messages by which $B's staff are told what is changing, when it
      will change and where to go for help. $S shall draft those messages, and $B shall send them in its own name.
    End of Transition: When every activity has moved, $S shall send $B a report that lists what was done, what remains
      open and who is dealing with it. The transition is complete when $B's account manager countersigns that report.
ordering:
  headings: [Ordering, Work Orders, Requests for Work]
  extra:
    Requests for Estimates: $B may at any time ask $S to estimate additional work. $S shall reply within ten (10)
      Business Days with a description of the work, the people who would do it, the time that it would take and the
      price, or else with the questions that it needs answered first.
    Authority to Order: Only the people whom $B has named in writing for the purpose may place an order. $S shall not
      act on a request from anyone else, and shall refer any such request to $B's account manager on the day that it is
      made.
    Procurement System: $S shall register on $B's electronic procurement system and use it to receive orders and submit
      invoices. Any terms that a user must click through in order to use that system, or one of $S's, have no effect
      between the parties.
    Catalogue: $S shall maintain a catalogue of the standard items that Authorised Users may request, showing for each a
      plain description, the lead time and the unit price. Items may be added or withdrawn by agreement of the account
      managers.
    Estimates Exceeded: Where work is charged by time, $S shall warn $B when [seventy-five|eighty] percent of the
      estimate has been used, and shall say whether the remainder will be enough. Time beyond the estimate is chargeable
      only if $B approved it before it was worked.
    Priorities Among Orders: If $B has requested more work than $S can staff at one time, $S shall say so promptly and
      $B shall decide the order in which the work is done. Dates shall be adjusted to reflect that decision.
    Local Orders: An Affiliate of $B in another country may ask for work to be invoiced locally. The parties shall then
      record the local entities, the address for invoices and any wording that local tax rules require, without
      otherwise changing the commercial terms.
quality:
  headings: [Quality Management, Quality, Standards of Work]
  extra:
    Quality System: $S shall operate a documented quality management system that covers planning, checking, the control
      of documents and the correction of faults. It shall name a quality lead for the account who is not also
      responsible for meeting its delivery dates.
    Peer Review: Every design, script and configuration that $S prepares for the Services shall be checked by a second
      qualified person before it is used. The name of the checker, the date and the points raised shall be recorded with
      the item.
    Version Control: $S shall keep working materials in a repository that records who changed what and when, and from
      which any earlier version can be retrieved. Nothing shall be put into live use except from that repository.
    Complaints: $S shall log every complaint that it receives about the Services, acknowledge it within one (1) Business
      Day and answer it within [five (5)|seven (7)]. A summary of complaints and their causes shall be presented at each
      monthly meeting.
    Corrective Action: Where the same kind of error occurs three times in a quarter, $S shall examine the process that
      produced it, change that process and check after a further month whether the change has worked. It shall share its
      findings with $B.
    House Standards: $S shall follow the naming, architecture and documentation standards that $B has given it. If a
      standard would make the Services less reliable or more costly, $S shall explain why and ask for a written
      dispensation before departing from it.
    Innovation Workshop: Once a year, $S shall host a half-day workshop at which its specialists and $B's managers look
      for manual steps that could be removed or automated. Ideas that $B wishes to pursue shall be taken forward as
      change requests.
responsibilities:
  headings: [Cooperation, Dependencies, Assistance and Access]
  extra:
    Accurate Inputs: $B is responsible for the accuracy of the information and instructions that it gives to $S. $S may
      rely on them, but shall point out any error or gap that would be obvious to a competent provider before acting on
      it.
    Network and Devices: $B shall provide and maintain the local networks, internet connections and devices through
      which its staff use the Services, and shall keep them to the minimum specification that is stated in the
      Documentation.
    User Administration: $B shall tell $S promptly when an Authorised User joins, leaves or changes role. It shall
      require Authorised Users to keep their passwords to themselves and to report at once any suspicion that an account
      has been misused.
    Acceptable Use: $B shall not knowingly use the Services to store or send unlawful material, to interfere with
      another person's systems or to send unsolicited bulk messages, and shall take prompt steps to stop any such use
      that is brought to its attention.
    Third-Party Permissions: Where $S needs to use a product that another vendor has supplied to $B, $B shall obtain
      that vendor's permission and tell $S of any conditions attached to it. $S shall observe those conditions.
    Timely Decisions: Where $A calls for a decision or comment from $B and sets no time for it, $B shall respond within
      ten (10) Business Days. Silence is not agreement, but $S may send a reminder that states the effect of further
      delay.
    Notice of Peaks: $B shall give $S at least four (4) weeks' warning of any promotion, acquisition or other planned
      event that is likely to raise demand for the Services by more than a quarter, so that $S can arrange extra
      capacity.
schedules:
  headings: [Operational Schedules, Service Particulars, Operating Details]
  extra:
    Reports: |-
      $S shall deliver these reports to $B's account manager.
      Report | Contents | Frequency | Due
      Operations summary | Volumes, backlog and notable events | Weekly | Second Business Day
      Service review pack | Results, trends and open actions | Monthly | [Seventh|Tenth] Business Day
      Spend statement | Amounts invoiced against budget, by cost centre | Monthly | Tenth Business Day
      Staffing return | Names, roles, joiners and leavers | Quarterly | Fifteenth Business Day
      Technology outlook | Products nearing the end of their support | Half-yearly | Twentieth Business Day
    Allocation of Tasks: |-
      Recurring tasks are divided as follows.
      Task | Performed by | Consulted
      Approving new users | $B | $S
      Creating and closing accounts | $S | $B
      Keeping reference lists current | $B | $S
      Running overnight jobs and checking their results | $S | None
      Setting the calendar for month-end processing | $B | $S
      Preparing release notes and user guidance | $S | $B
      Booking rooms and equipment for training | $B | None
    Expected Volumes: |-
      The Fees were calculated on these monthly volumes, which are estimates only.
      Measure | First year | Second year | Third year
      Named users | [420|450] | 510 | 600
      Transactions processed | [38,000|41,500] | 46,000 | 52,000
      Requests for help | 310 | 280 | 260
      Standard changes | 12 | 15 | 15
      Storage in use, in gigabytes | 900 | 1,250 | 1,600
    Grades: |-
      People are charged at the grade that their experience supports.
      Grade | Typical duties | Least experience | Share of the standard day rate
      Analyst | Routine tasks under supervision | One year | 70%
      Engineer | Configuration, testing and fault finding | Three years | 100%
      Senior engineer | Design of components and review of others' work | Six years | 125%
      Architect | Overall design and technical direction | Ten years | 150%
    Working Calendar: By the end of each November, the account managers shall agree a calendar for the following year
      that shows the public holidays at each Site, the dates of $B's financial closes and stock counts, and the weekends
      that are available for planned work.
    Contact List: Each party shall keep current a list of the people whom the other may call about operations, invoices
      and security, with a deputy and an out-of-hours telephone number for each. The lists shall be checked at every
      third monthly meeting.
communications:
  headings: [Working Practices, Day-to-Day Communication, Ways of Working]
  extra:
    Shared Workspace: $S shall keep the current version of every plan, report and set of minutes in a workspace that
      both account teams can reach. A document sent by email is a convenience copy, and the one in the workspace is the
      record.
    Minutes: The party that chairs a meeting shall circulate its minutes within [three (3)|five (5)] Business Days,
      showing each decision, each action and the person who owns it. Corrections shall be raised at the next meeting.
    Decision Log: $S shall keep a numbered log of the operational decisions that the account managers take, with the
      date, the options considered and the reason for the choice. An entry in the log does not change the terms of $A.
    Deputies: Each account manager shall name a deputy who can act during leave or illness. The deputy shall be copied
      on routine correspondence and shall attend at least one meeting in each [quarter|half year].
    Induction: When $B appoints a new account manager, $S shall give that person a half-day briefing on the Services,
      the open actions and the history of the relationship, followed by a visit to the team that does the work.
    Plain Reporting: Reports shall open with a summary of one page that a reader with no technical training can follow.
      Abbreviations shall be explained where they first appear, and each chart shall state its source and its period.
    Time Zones: Dates and times in plans and reports are those of $B's principal office. Regular meetings shall be held
      at an hour that falls within the ordinary working day of both account teams wherever that can be arranged.
    Urgent Messages: A message that needs an answer on the same day shall be followed by a telephone call. The sender
      shall not assume that it has been read until a named person has acknowledged it.
    Users' Forum: $S shall invite, [twice|once] a year, a group of users chosen by $B to describe what helps and what
      hinders them in using the Services. $S shall publish its response to each suggestion within a month.
    Visits: $B's senior sponsor and $S's regional head shall each visit the other's team once a year, to hear from the
      people who do the work. Each party bears its own travel costs for those visits.
capacity:
  headings: [Capacity and Planning, Demand Management, Resource Planning]
  extra:
    Capacity Plan: $S shall prepare a plan that compares the people and equipment devoted to the Services with the
      demand expected over the next [twelve (12)|eighteen (18)] months, and shall refresh it each quarter.
    Headroom: $S shall keep enough spare capacity to absorb a rise in demand of [ten|fifteen|twenty] percent over the
      average of the previous quarter. It shall tell $B when half of that margin has been taken up.
    Seasonal Readiness: Six (6) weeks before each busy season that $B has identified, $S shall confirm its rosters, its
      stock of spares and the dates on which it will make no planned changes.
    New Locations: If $B opens a new location, $S shall survey it within twenty (20) Business Days of being asked and
      shall propose a timetable for extending the Services to it, using the designs already proven elsewhere.
    Closed Locations: When $B closes a location, $S shall collect its own equipment, cancel the standing arrangements
      for that location and confirm in writing the date on which work there stopped.
    Idle Resources: $S shall point out any equipment, storage or account that has gone unused for [three (3)|six (6)]
      months, and shall recommend whether it should be kept, moved to other work or retired.
    Skills Plan: $S shall list the skills on which the Services depend and the number of people who have each. Where
      only one person has a skill, $S shall train a second within [ninety (90)|one hundred and twenty (120)] days.
    Ageing Equipment: $S shall keep a schedule of the dates on which the makers of the equipment that it uses will stop
      supporting it, and shall propose replacements in time for $B's annual budget.
    Consumables: $S shall track the use of consumable items, reorder them before the stock falls below one month's
      needs, and report any unusual rise in consumption together with its likely cause.
    Trend Analysis: Each half year, $S shall analyse the requests that it has received by type, location and time of
      day, and shall suggest the three changes that would do most to reduce avoidable demand.
learning:
  headings: [Training and Knowledge, User Training, Training]
  extra:
    Training Needs: At the start of each year, $S shall ask $B's department heads what training their teams need in
      order to use the Services well, and shall propose a calendar of courses that fits around $B's busy periods.
    Course Formats: Courses may be given in a classroom or by video link, as $B prefers. A classroom course shall have
      no more than [twelve|sixteen] places, and each participant shall have time to practise on realistic examples.
    Trainers: Each trainer shall have used the Services in live operation and shall have given the course at least once
      under supervision. $S shall replace a trainer whose courses are repeatedly rated as poor.
    Course Notes: $S shall supply notes for each course in an editable format, and shall revise them within a month
      after any change to the Services that makes them misleading.
    Attendance: $S shall record who attended each course and who completed its exercises, and shall send the totals for
      each department to $B's account manager at the end of each quarter.
    Rescheduling: $B may move a course to another date by telling $S [five (5)|ten (10)] Business Days beforehand. If a
      trainer is unable to attend, $S shall offer a substitute or the earliest other date that suits the participants.
    Practice Area: $S shall provide a practice area, filled with invented examples, in which new users can make mistakes
      without affecting live work. It shall be reset to its starting state each week.
    Local Champions: $B may nominate one person at each location to answer colleagues' everyday questions. $S shall give
      those people an advanced course and a monthly call on common difficulties.
    Quick Guides: For each of the twenty tasks that users perform most often, $S shall keep a guide of one page with
      numbered steps and pictures, and shall test it on someone who has not done the task before.
    Course Feedback: $S shall ask each participant to rate the course and to say what was missing. The results shall be
      discussed at the next review meeting, with the changes that $S proposes to make.
sustainability:
  headings: [Sustainability, Environmental and Social Matters, Responsible Operations]
  extra:
    Energy Use: $S shall estimate each year the energy consumed in providing the Services, explain the method that it
      used and say what it has done to lower the figure since the year before.
    Packaging: $S shall use no more packaging than is needed to protect what it sends to $B, shall prefer materials that
      can be recycled locally, and shall take away the packaging of anything that it installs.
    Travel Choices: $S shall hold routine meetings by video link. Where a journey is needed and takes less than
      [four|five] hours by rail, its staff shall ordinarily travel by rail.
    Retired Equipment: Equipment that is no longer needed shall be offered for reuse before it is recycled. $S shall
      keep the recycler's receipts and shall report the weight sent to landfill, if any.
    Paper: Reports, manuals and forms shall be issued electronically. $S shall print a document only when a user asks
      for it or when it is to be used in a place that has no screen.
    Apprentices: $S shall offer at least [one|two] of the junior posts on the account each year to apprentices or to
      people returning to work, and shall give each of them a mentor.
    Working Hours: $S shall plan its rosters so that no one on the account regularly works more than forty-eight hours a
      week, and shall give time off to those who work through a night or a weekend.
    Annual Statement: $S shall contribute the figures that $B reasonably needs for its own annual sustainability report,
      in $B's template, within [thirty (30)|forty-five (45)] days after the end of $B's financial year.
