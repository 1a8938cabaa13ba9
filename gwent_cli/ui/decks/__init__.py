"""Decks and cards on the screen: lists to read, and the deck editor."""
