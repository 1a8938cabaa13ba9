"""Many games: pairing, statistics, ratings and runs that can be resumed."""
