"""The tactic agent as it should have been: named rules over true results, and a table of odds."""
