"""Ghosts: small networks that imitate a player."""

import gwent_cli.ai.master  # noqa: F401 (it limits numpy's threads, and so must come first)
