"""Matching a purchase register to GSTR-2B: one engine under the `expert` task and the `reconcile` command."""
