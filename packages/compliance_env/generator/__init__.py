"""Making tasks: facts are staged, the engine rules on them, and documents are rendered from them."""
