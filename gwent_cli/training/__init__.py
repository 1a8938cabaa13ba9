"""Training the master by self-play."""
