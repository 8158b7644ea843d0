"""Applying a rulebook to a user's own claims."""

from compliance_env.audit.ledger import Audit, Verdict, audit_file

__all__ = ["Audit", "Verdict", "audit_file"]
