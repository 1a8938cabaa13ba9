"""The card game of The Witcher 3: an engine, agents to play it, and a table in the terminal."""
