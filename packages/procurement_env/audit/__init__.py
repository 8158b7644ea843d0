"""Auditing a user's own contracts."""
