"""Redlines: proposing one, reading its wording, and judging its effect on the facts."""
