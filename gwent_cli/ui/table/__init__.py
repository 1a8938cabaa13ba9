"""The full-screen table: the board, and the pages on which a match is played, watched or replayed."""
