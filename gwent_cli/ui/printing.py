"""Printing to the terminal line by line. Users' text stays text."""

import os
import sys
import unicodedata

from rich.console import Console


def printable(text: str, *, keep_lines: bool = False) -> str:
    """The text with every control character, which could steer a terminal, made visible."""
    if text.isprintable():
        return text
    return "".join(
        "?"
        if unicodedata.category(sign) in ("Cc", "Cf", "Cs", "Zl", "Zp")
        and not (keep_lines and sign in "\n\t")
        else sign
        for sign in text
    )


def tell(news: str) -> None:
    """Print a note or an error, to standard error."""
    print(printable(news, keep_lines=True), file=sys.stderr)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    """Results go to standard output, progress to standard error. Strings are never read as markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def has_full_screen() -> bool:
    """Whether input and output are both a terminal, and one that can move its cursor."""
    at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return at_terminal and os.environ.get("TERM") not in ("dumb", "unknown")
