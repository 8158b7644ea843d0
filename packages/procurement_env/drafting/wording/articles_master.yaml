# Articles of a long master agreement. See articles_common.yaml.
personnel:
  headings: [Personnel, Service Personnel, Staff]
  extra:
    Qualifications: $S shall use enough suitably trained and experienced Personnel to perform the Services on time. It
      shall keep their skills current at its own expense, and time spent on their general training shall not be charged
      to $B.
    Screening: Before an individual is given access to a Site or to $B's systems, $S shall verify that person's
      identity, right to work and employment history for the previous [three (3)|five (5)] years, so far as local law
      allows, and shall confirm to $B that it has done so.
    Removal: $B may ask $S to remove an individual from the Services if it reasonably considers that person's conduct or
      performance to be unsatisfactory. $S shall do so within [five (5)|ten (10)] Business Days, or at once in a case of
      serious misconduct, and shall provide a replacement of equal ability.
    Employer Responsibilities: $S alone is responsible for the wages, benefits, payroll taxes and supervision of its
      Personnel. None of them becomes an employee of $B by reason of $A, and $S shall not suggest to any of them that
      they will.
    Non-Solicitation: During the term, neither party shall approach an employee of the other who is engaged in the
      Services with an offer of employment. Hiring someone who answers a public advertisement without prompting is not a
      breach of this clause.
    Turnover: $S shall try to keep annual turnover among the Personnel who work mainly on the Services below
      [fifteen|twenty] percent. If turnover is higher, $S shall explain the reasons and present a plan for retaining
      staff at the next quarterly meeting.
    Work Permits: $S shall obtain and pay for any visa or work permit that its Personnel need. A delay in obtaining one
      does not entitle $S to additional Fees, and $S shall provide cover from other staff in the meantime.
    Handover Between Staff: When an individual leaves the account, $S shall arrange an overlap of at least ten (10)
      Business Days with the successor, during which only one of them is chargeable, and shall see that working notes
      and open tasks are passed on in writing.
governance:
  headings: [Governance, Contract Management, Relationship Management]
  extra:
    Account Managers: Each party shall appoint an account manager who has authority to deal with day-to-day matters
      under $A, and shall tell the other before replacing that person. The account managers may agree operating
      procedures but may not vary $A.
    Monthly Meetings: The account managers shall meet each month, in person or by video, to review performance, open
      actions, forecast demand and risks. $S shall circulate an agenda three (3) Business Days beforehand and draft
      minutes within five (5) Business Days afterwards.
    Annual Planning: Once in each Contract Year, $S shall present its view of developments in technology and practice
      that could improve the Services or reduce their cost. $B is not obliged to adopt any proposal, and the
      presentation is made without charge.
    Procedures Manual: Within [sixty (60)|ninety (90)] days after the Effective Date, $S shall prepare a manual that
      describes how the Services are run, who does what and how requests are logged. $S shall take account of $B's
      comments and shall keep the manual up to date.
    Risk Register: $S shall maintain a register of the operational risks to the Services, giving for each its
      likelihood, its probable effect, its owner and the steps being taken. New entries rated as high shall be brought
      to $B's attention within two (2) Business Days.
    Satisfaction Surveys: Twice a year, $S shall survey a representative sample of Authorised Users, using questions
      agreed with $B. It shall share the full results and, where scores have fallen, propose specific improvements with
      dates for making them.
    Forecasts: $B shall give $S a rolling forecast of its expected demand for the next [three (3)|six (6)] months.
      Forecasts are given in good faith to help $S plan, and are neither orders nor a promise of any minimum volume.
    Financial Standing: $S shall send $B its published annual accounts within thirty (30) days after they are filed, and
      shall tell $B promptly of any event that is likely to have a serious effect on its ability to pay its debts.
    Benchmarking: After the first Contract Year, $B may engage an independent firm to compare the Fees with the prices
      of comparable services, using published market data. The parties shall discuss the findings in good faith, but
      neither is bound to change the Fees.
changes:
  headings: [Change Control, Changes, Change Management]
  extra:
    Change Requests: Either party may propose a change to the Services by sending the other a written request that
      describes the change and the reason for it. $S shall number each request and keep a log of its status.
    Impact Assessment: Within [ten (10)|fifteen (15)] Business Days after a change is requested, $S shall set out in
      writing its effect on the timetable, the Fees and the rest of the Services, with the assumptions behind each
      estimate. The assessment remains open for acceptance for thirty (30) days.
    Approval of Changes: Neither party is bound by a change until both have signed a change order. Until then $S shall
      continue to perform as before, and any work that it starts in anticipation is at its own risk.
    Urgent Changes: Where a change is needed at once to keep the Services running, $S may make it with the oral
      agreement of $B's account manager. It shall document the change on the next Business Day and reverse it if $B so
      requires.
    Pricing of Changes: A change shall be priced on the same basis as the existing Services, and shall take account of
      any cost that it saves as well as any that it adds. No charge is made for a change that is needed to correct $S's
      own error.
    Technical Releases: $S shall try out each technical release in a separate environment before putting it into use,
      and shall have a tested means of reversing it. No release may be made during a freeze period of which $B has given
      twenty (20) Business Days' notice.
premises:
  headings: [Sites and Equipment, Premises, Access and Equipment]
  extra:
    Access to Sites: $B shall admit $S's Personnel to the Sites during Business Hours so far as they need to be there to
      perform the Services. Admission is a personal permission only and gives $S no tenancy or right of occupation.
    Site Rules: While at a Site, $S's Personnel shall wear identification, follow the safety and security rules that
      have been notified to them and obey the reasonable directions of the site manager. They shall leave their work
      areas clean and safe at the end of each day.
    Loaned Equipment: Equipment that $B lends to $S remains $B's property and shall be marked as such. $S shall use it
      only for the Services, keep it in good condition apart from fair wear and tear, and hand it back on request.
    Tools of the Trade: $S brings its own tools and devices to a Site at its own risk. It shall not connect any of them
      to $B's network until $B's technical staff have confirmed that the device meets their configuration standard.
    Accidents: $S shall report to the site manager, on the day that it happens, any accident or near miss at a Site that
      involves its Personnel, and shall cooperate with any investigation that follows.
    Relocation: $B may add, close or move a Site on [sixty (60)|forty-five (45)] days' notice. If that materially
      changes the cost of providing the Services, the parties shall record a fair adjustment through a change order.
    Asset Register: $S shall keep a register of the hardware and software used mainly for the Services, showing the
      location, age and support status of each item, and shall reconcile it with $B's own records every six months.
security:
  headings: [Information Security, Security, Systems Security]
  extra:
    Security Programme: $S shall maintain a written information security programme that is consistent with [ISO/IEC
      27001|a recognised industry standard] and is overseen by a named officer. It shall review the programme every year
      and after any significant change in its systems.
    Credentials: Each of $S's Personnel who uses $B's systems shall have an individual account protected by multi-factor
      authentication. Accounts may not be shared, and $S shall ask for an account to be closed within one (1) Business
      Day after its holder no longer needs it.
    Patching: $S shall apply security updates to the systems that it uses for the Services within [seven (7)|fourteen
      (14)] days of their release if they are rated critical, and within sixty (60) days otherwise. It shall not use
      software that its maker no longer supports.
    Penetration Tests: At least once a year, $S shall have its external systems tested by a qualified independent firm.
      It shall correct serious findings promptly and have the corrections tested again.
    Logging: $S shall log administrative access to the systems used for the Services, protect the logs against
      alteration and keep them for at least twelve (12) months. Alerts raised from the logs shall be looked at by
      trained staff on every day of the year.
    Disposal of Media: Before a disk or other storage device that has held $B's information is reused or discarded, $S
      shall erase it by a method that makes recovery impracticable, or destroy it, and shall record the serial number
      and the date.
    Awareness Training: $S shall train its Personnel, when they join and each year afterwards, to recognise phishing, to
      handle information according to its classification and to report anything suspicious.
    Remote Working: Personnel who work away from an office shall use devices that $S manages, with encrypted storage and
      an automatic screen lock, and shall connect through a secured channel. They shall not print $B's information at
      home or in a public place.
continuity:
  headings: [Business Continuity, Resilience, Continuity Planning]
  extra:
    Continuity Plan: $S shall maintain a plan for continuing the Services if one of its offices or systems is lost. The
      plan shall identify the critical activities, the people responsible for them and the alternative facilities from
      which they would be carried on.
    Exercises: $S shall rehearse its continuity plan at least once in each Contract Year and send $B a summary of the
      outcome within twenty (20) Business Days. Any weakness that the exercise reveals shall be corrected before the
      next one.
    Recovery Objectives: The plan shall be designed to restore critical activities within [eight (8)|twenty-four (24)]
      hours and to lose no more than [one (1) hour|four (4) hours] of work. $S shall tell $B if a change in its systems
      puts either objective in doubt.
    Communication: When it puts its continuity plan into action, $S shall inform $B's account manager within two (2)
      hours and give a progress report at least twice a day until normal working resumes.
    Equal Treatment: If $S has to ration people or capacity among its customers during a recovery, it shall treat $B no
      less favourably than any other customer that takes similar services.
conduct:
  headings: [Responsible Business, Business Conduct, Corporate Responsibility]
  extra:
    Environment: $S shall take practical steps to reduce the energy, water and materials used in the Services, and shall
      dispose of electronic waste only through licensed recyclers. It shall give $B each year an estimate of the
      greenhouse gas emissions attributable to the Services.
    Health and Safety: $S shall provide a safe workplace for its Personnel, assess the hazards of their work and give
      them the protective equipment and instruction that the assessment calls for.
    Diverse Sourcing: $S is encouraged to give small and local businesses a fair opportunity to sell to it, and shall on
      request tell $B what share of its purchasing went to such businesses in the previous year.
    Speaking Up: $S shall let its Personnel know that they may use $B's reporting line to raise a concern about safety
      or working conditions, anonymously if they wish, and shall not penalise anyone who does so in good faith.
    Automated Tools: $S shall tell $B before it uses a machine-learning tool to make decisions in the Services, shall
      describe what the tool does, and shall see that a competent person checks its output before $B is asked to rely on
      it.
exit:
  headings: [Exit Management, Transition, Exit Assistance]
  extra:
    Exit Plan: Within six (6) months after the Effective Date, $S shall prepare a plan for the orderly transfer of the
      Services to $B or to another provider. The plan shall list the tasks, the information to be handed over and the
      time that each step is expected to take.
    Transition Assistance: During the last [ninety (90)|one hundred and twenty (120)] days of the term, $S shall give $B
      and any incoming provider the help that they reasonably request to take over the Services, at the day rates then
      in force. The quality of the Services shall not fall during that time.
    Knowledge Transfer: $S shall explain its working methods to the people who will take over, allow them to observe its
      Personnel at work and answer their questions. It need not reveal its costs or information about its other
      customers.
    Tender Information: If $B invites bids for the Services, $S shall provide volumes, inventories and other factual
      information that bidders reasonably need, within fifteen (15) Business Days of a request. $S may itself take part
      in the bidding.
    Work in Progress: On the last day of the term, $S shall give $B a list of open requests and unfinished tasks, with
      the status of each, together with all keys, passes and credentials that $B issued to its Personnel.
    Stability Before Exit: In the final six (6) months of the term, $S shall not move experienced Personnel off the
      account or alter the way in which the Services are organised, except in the ordinary course of business or with
      $B's agreement.
