"""Evidence that an environment's rewards cannot be gamed. `runner.check` runs every check on a domain."""
