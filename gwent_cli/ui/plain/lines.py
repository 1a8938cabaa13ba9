"""Saying lines, and reading the answers."""

import io
import sys
from typing import Final

from gwent_cli.ui.printing import printable
from gwent_cli.ui.terminal.glyphs import in_ascii, unicode_works

LONGEST_ANSWER: Final = 1_000
# A screen reader would name these signs, or skip them.
SPOKEN: Final = {" → ": " to ", "→": " to ", " ×": " x", " · ": ", "}
QUITTING: Final = ("quit", "q", "exit")


def say(*lines: str) -> None:
    for line in lines:
        print(spoken(line, unicode=unicode_works()), flush=True)


def spoken(line: str, *, unicode: bool) -> str:
    for sign, word in SPOKEN.items():
        line = line.replace(sign, word)
    return printable(line) if unicode else in_ascii(printable(line))


def ask(prompt: str) -> str | None:
    """None at the end of the input."""
    show_prompt(prompt)
    return read_answer()


def show_prompt(prompt: str) -> None:
    print(prompt, end=" " if is_attended() else "\n", flush=True)


def read_answer() -> str | None:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    answer = rest = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ANSWER)
    return answer.strip("\ufeff \t\r\n") if answer else None


def is_attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def goes_on(what: str) -> bool:
    """Give a person time to read, before the next board pushes the words away."""
    answer = ask(f"Press Enter to {what}.") if is_attended() else ""
    return answer is not None and answer.lower() not in QUITTING
