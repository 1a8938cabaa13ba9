"""Printing to the terminal line by line. Users' text stays text."""

import unicodedata

from rich.console import Console


def harmless(text: str, *, keep_lines: bool = False) -> str:
    """The text with every control character, which could steer a terminal, made visible."""
    if text.isprintable():
        return text
    return "".join(
        "?"
        if unicodedata.category(sign) in ("Cc", "Cf", "Cs", "Zl", "Zp") and not (keep_lines and sign == "\n")
        else sign
        for sign in text
    )


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    """Results go to standard output, progress to standard error. Strings are never read as markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
