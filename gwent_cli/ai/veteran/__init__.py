"""The veteran: named rules over moves tried in the engine, and a table of odds."""
