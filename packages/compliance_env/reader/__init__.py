"""Reading claims, papers and search results from text alone. Nothing here imports the generator."""
