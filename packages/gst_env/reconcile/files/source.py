"""What reading either side's file yields."""

from functools import lru_cache
from typing import NamedTuple

from auditgym.errors import brief
from gst_env.law.gstin import gstin_fault
from gst_env.reconcile.documents import Document


class Skipped(NamedTuple):
    """A row or record that takes no part in the matching."""

    row: str
    reason: str
    taxable: int | None = None
    tax: int | None = None


class Source(NamedTuple):
    documents: list[Document]
    skipped: list[Skipped]
    warnings: list[str]


@lru_cache(maxsize=2**15)
def gstin_problem(gstin: str | None) -> str | None:
    fault = gstin and gstin_fault(gstin)
    return f"{brief(gstin)} is not a valid GSTIN: {fault}" if fault else None
