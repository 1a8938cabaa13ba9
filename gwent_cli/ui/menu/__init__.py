"""What bare `gwent` opens: the start menu, and the page that chooses decks and an opponent."""
