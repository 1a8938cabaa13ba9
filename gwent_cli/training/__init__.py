"""Training the master by self-play, and fitting ghosts."""
