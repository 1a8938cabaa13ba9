"""Generating, countering and tuning decks."""
