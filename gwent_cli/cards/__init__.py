"""What cards and decks are, and reading and writing their files."""
