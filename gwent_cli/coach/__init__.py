"""Hints, advice and reviews."""
