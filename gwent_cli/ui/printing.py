"""Printing to the terminal line by line. Users' text stays text."""

import logging
import re
import shlex
import sys
import unicodedata

from gwent_cli.notes import NOTES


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


class NoteTeller(logging.Handler):
    """Tells each note on a user's input once, however often its file is read."""

    def __init__(self) -> None:
        super().__init__()
        self._told: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (text := record.getMessage()) not in self._told:
            self._told.add(text)
            tell(f"note: {text}")


def tell_notes() -> None:
    """From now on, print the notes on a user's input."""
    NOTES.handlers = [NoteTeller()]


def command(*words: object) -> str:
    """A `gwent` command to suggest, quoted for this system's shell."""
    return " ".join(["gwent", *(quoted(str(word)) for word in words)])


def quoted(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    # Double quotes are the only ones that cmd.exe and PowerShell both take.
    return word if re.fullmatch(r"[\w.:/\\=+-]+", word) else f'"{word}"'
