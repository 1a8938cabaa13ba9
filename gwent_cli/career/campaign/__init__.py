"""The campaign: its file, its rules, and a player's saved progress through it."""
