"""Ghosts: small networks that imitate a player."""
