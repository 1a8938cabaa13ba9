"""Puzzles on the full screen, and line by line."""
