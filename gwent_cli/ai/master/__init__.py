"""The master: a learned value of positions, with search on the real engine."""
