"""The campaign on the full screen and in plain mode."""
