"""What bare `gwent` opens: the start menu and its pages."""
