"""Puzzles: positions with both hands open and one way to win."""
