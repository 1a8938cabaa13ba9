"""Solving puzzles: a try at one, the player's own, and what is kept of them."""
