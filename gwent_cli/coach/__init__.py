"""Hints, advice, reviews and puzzles."""
