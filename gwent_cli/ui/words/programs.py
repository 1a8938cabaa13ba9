"""What is said before a stored match or run starts a program."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.ui.printing import printable

WARNING: Final = "A program can do whatever you can, so agree only if you know it."


def commands_in_words(commands: Sequence[str], folder: str) -> list[str]:
    where = f", in {folder}" if folder else ""
    return [printable(line) for line in (f"To go on, this must be run{where}:", *commands, WARNING)]
