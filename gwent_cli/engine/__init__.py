"""What is legal, what a move does, and who may see it."""
