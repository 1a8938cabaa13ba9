"""The reasons behind moves, as people read them."""
