"""Cards, decks and their files."""
