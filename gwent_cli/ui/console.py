"""The console that rich draws on, and what the terminal behind it can do."""

import os
import re
import sys
from typing import Any, Final

from rich.console import Console

from gwent_cli.ui.windows_console import escape_sequences

DUMB_TERMS: Final = ("dumb", "unknown")  # they cannot move their cursor
# These have every colour, and say so only in COLORTERM, which SSH does not pass on.
TRUE_COLOUR_TERMS: Final = re.compile(r"alacritty|foot|ghostty|kitty|wezterm|contour|-direct")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False, **overrides: Any) -> Console:
    """Results go to standard output, progress to standard error. Strings are never read as markup."""
    options: dict[str, Any] = {"stderr": stderr, "markup": False, "emoji": False, "highlight": False}
    usual = _Console(**options, **overrides)
    if not overrides and usual.color_system and TRUE_COLOUR_TERMS.search(os.environ.get("TERM", "")):
        return _Console(**options, color_system="truecolor")
    return usual


def has_full_screen() -> bool:
    """Whether input and output are both a terminal, and one that can move its cursor."""
    at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not at_terminal or os.environ.get("TERM") in DUMB_TERMS:
        return False
    with escape_sequences() as are_on:
        return are_on
