"""The state machines that run a match, and its record."""
