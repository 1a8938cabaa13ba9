"""The opponent of the original game, slips and all."""
