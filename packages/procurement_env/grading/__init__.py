"""Judging findings against the facts. Nothing here uses the contract reader."""
