"""Fitting a ghost to a player's recorded decisions."""
