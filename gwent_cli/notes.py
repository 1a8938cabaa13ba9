"""Notes on what was guessed or skipped in a user's input. As log warnings, they reach standard error."""

import logging
from pathlib import Path
from typing import Final

from gwent_cli.errors import placed

NOTES: Final = logging.getLogger("gwent.notes")


def note(text: str, file: str | Path | None = None, line: int | None = None) -> None:
    NOTES.warning("%s", placed(text, file, line))
