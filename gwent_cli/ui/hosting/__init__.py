"""The screens of a hosted room, for the host and for a guest alike: the lobby and the table."""
