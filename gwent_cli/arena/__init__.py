"""Many games: pairing, workers, statistics, ratings, deck tuning and training."""
