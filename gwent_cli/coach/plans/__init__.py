"""What the coach says of a move. Each claim is a fact that the engine or the search has found."""
