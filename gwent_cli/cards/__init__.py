"""Cards and decks: their definitions, their files, and drafting."""
