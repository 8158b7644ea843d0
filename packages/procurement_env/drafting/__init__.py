"""Making contracts: sample the facts, then word, arrange and lay them out."""
