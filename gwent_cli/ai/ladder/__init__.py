"""Opponents with character: a brain, weakened on purpose, that learns the habits of its player."""
