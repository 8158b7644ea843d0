"""Reading a contract: every topic reader is run, and of each term's statements those that govern are kept."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from procurement_env.reader.cleaning import cleaned
from procurement_env.reader.contract import Contract
from procurement_env.reader.extent import Extent, extent
from procurement_env.reader.layout import Source, clauses
from procurement_env.reader.parties import castings
from procurement_env.reader.statements import Force, Statement, governing
from procurement_env.reader.topics import (
    caps,
    conduct,
    deal,
    disputes,
    force_majeure,
    information,
    insurance,
    law,
    ownership,
    payment,
    renewal,
    risk,
    service,
    survival,
    suspension,
    termination,
)
from procurement_env.reader.topics.headings import headed_clauses
from procurement_env.reader.topics.hints import hinted
from procurement_env.reader.topics.phrases import Reader

READERS: dict[str, Reader] = {
    "cap_multiple": caps.cap_multiple,
    "payment_days": payment.payment_days,
    "renewal_notice_days": renewal.renewal_notice_days,
    "governing_law": law.governing_law,
    "deliverables_owner": ownership.deliverables_owner,
    "indemnity_given_by": risk.indemnity_given_by,
    "convenience_notice_days": termination.convenience_notice_days,
    "dpa_incorporated": information.dpa_incorporated,
    "liability_limited": caps.liability_limited,
    "uptime_percent": service.uptime_percent,
    "warranty_months": service.warranty_months,
    "dispute_forum": disputes.dispute_forum,
    "late_payment_charge": payment.late_payment_charge,
    "currency_risk": payment.currency_risk,
    "background_licence": ownership.background_licence,
    "cap_protects": caps.cap_protects,
    "exclusion_protects": risk.exclusion_protects,
    "data_breach_indemnity": risk.data_breach_indemnity,
    "service_credits": service.service_credits,
    "suspension_needs_notice": suspension.suspension_needs_notice,
    "confidentiality_months": information.confidentiality_months,
    "executive_escalation": disputes.executive_escalation,
    "force_majeure": force_majeure.force_majeure,
    "assignment_needs_consent": conduct.assignment_needs_consent,
    "buyer_may_audit": information.buyer_may_audit,
    "insurance_usd": insurance.insurance_usd,
    "key_clauses_survive": survival.key_clauses_survive,
    "subcontracting_needs_approval": conduct.subcontracting_needs_approval,
    "export_controls": conduct.export_controls,
    "anti_corruption": conduct.anti_corruption,
    **deal.TRIGGER_READERS,
}
BLIND_TO_SIDES = (
    *("renewal_notice_days", "governing_law", "convenience_notice_days", "dpa_incorporated", "uptime_percent"),
    *("dispute_forum", "late_payment_charge", "service_credits", "confidentiality_months", "executive_escalation"),
    *("force_majeure", "key_clauses_survive", "personal_data", "service_levels", "software_or_services"),
)


class Reading(NamedTuple):
    """The contract as it reads with the parties on given sides."""

    contract: Contract
    statements: dict[str, list[Statement]]  # by term: those that govern; several if they rank alike, none if silent

    @property
    def extent(self) -> Extent:
        forces = (
            each.force for name, found in self.statements.items() if name not in deal.TRIGGER_READERS for each in found
        )
        return extent(self.contract, states_terms=any(force > Force.MENTIONED for force in forces))


def read(sources: Sequence[Source], buyer: str | None = None) -> Iterator[Reading]:
    """One reading or, if the text does not show which party is the buyer, one for each of the two."""
    cleans = [cleaned(source.text) for source in sources]
    either_way: dict[str, list[Statement]] = {}
    for parties in castings("\n\n".join(sorted(cleans, key=len, reverse=True)), buyer):
        pairs = zip(sources, cleans, strict=True)
        contract = Contract([clause for source, clean in pairs for clause in clauses(source, clean, parties)])
        headed = headed_clauses(contract)
        statements = either_way | {
            name: governing(contract, reader(contract)) or headed[name] or hinted(contract, name)
            for name, reader in READERS.items()
            if name not in either_way
        }
        either_way = {name: statements[name] for name in BLIND_TO_SIDES}
        yield Reading(contract, statements)
