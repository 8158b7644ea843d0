# The wording that we propose for each term. {S} and {B} are the parties and {n} is the figure.
cap_multiple: The total liability of each party under this Agreement shall not exceed {n} times the annual contract value.
payment_days: "{B} shall pay each undisputed invoice within {n} days of receiving it."
renewal_notice_days: >-
  This Agreement renews automatically for one-year terms unless either party gives {n} days' written notice of non-renewal.
governing_law: This Agreement is governed by the laws of {n}.
deliverables_owner: "{S} hereby assigns to {B} all right, title and interest in the Deliverables."
indemnity_given_by: Each party shall indemnify the other against third-party claims caused by its own negligence.
convenience_notice_days: Either party may terminate this Agreement for convenience on {n} days' written notice.
dpa_incorporated: The parties' Data Processing Agreement is attached to and incorporated into this Agreement.
uptime_percent: "{S} shall keep the production service available at least {n}% of the time in each month."
warranty_months: "{S} warrants that the Deliverables will conform to their specifications for {n} months from delivery."
dispute_forum: Any dispute arising out of this Agreement shall be finally settled by binding arbitration.
late_payment_charge: An undisputed amount that is overdue shall bear interest at 1% per month until it is paid.
currency_risk: The parties shall share equally any gain or loss caused by a movement in exchange rates.
background_licence: "{S} grants to {B} a perpetual licence to use the Background IP embedded in the Deliverables."
exclusion_protects: Neither party shall be liable to the other for any indirect or consequential loss.
data_breach_indemnity: "{S} shall indemnify {B} against all losses arising from a breach of the security of personal data."
service_credits: "{S} shall pay {B} a service credit of 5% of the monthly Fees for each Service Level that it misses."
suspension_needs_notice: "{S} shall not suspend the Services without giving {B} ten days' prior written notice."
confidentiality_months: The obligations of confidentiality shall continue for {n} months after this Agreement ends.
executive_escalation: Senior executives of the parties shall meet to try to settle a dispute before any proceedings begin.
force_majeure: Neither party shall be liable for a delay caused by events beyond its reasonable control.
assignment_needs_consent: "{S} shall not assign this Agreement without the prior written consent of {B}."
buyer_may_audit: "{B} may audit the records and systems of {S} on reasonable notice."
insurance_usd: "{S} shall maintain liability insurance of at least USD {n} for each claim."
key_clauses_survive: The provisions on confidentiality, indemnity and liability shall survive the end of this Agreement.
subcontracting_needs_approval: "{S} shall not subcontract any of its obligations without the prior written approval of {B}."
export_controls: "{S} shall comply with all export control laws that apply to its performance of this Agreement."
anti_corruption: "{S} shall comply with all anti-corruption laws that apply to its performance of this Agreement."
