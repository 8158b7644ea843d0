"""Evidence that an environment's rewards cannot be gamed. `runner.check` runs every check on a domain."""

CHECKS = ("solvable", "shortcut", "tell", "leak", "fair", "reproducible", "varied")
