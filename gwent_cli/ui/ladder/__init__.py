"""The ladder and the player's results, as reports and as a page of the menu."""
