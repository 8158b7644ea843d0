"""Playing an agent through many tasks, keeping the episodes and summing them up."""
