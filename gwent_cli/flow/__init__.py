"""The three state machines that run a match: the game flow, and a controller for people and for agents."""
