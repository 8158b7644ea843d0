"""One reader for each term. They see sentences with parties marked and numbers in figures: see `Sentence.plain`."""
