"""Rulebooks: their format, the engine that applies them, and their prose."""
