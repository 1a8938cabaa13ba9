"""The ladder's opponents: an agent, weakened on purpose, that learns the habits of its player."""
