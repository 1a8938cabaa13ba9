"""The error that bad input raises, and its few kinds."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

INTERRUPTED = 130  # the exit code after Ctrl-C
# How alike two words must be for one to pass for a typo of the other. A typo seldom hits the first letter.
TYPO_SIMILARITY = 0.75
FIRST_LETTER_TYPO_SIMILARITY = 0.82


class GwentError(Exception):
    """Something a user gave us is wrong. The message names the file and line, where there is one."""

    def __init__(self, cause: str, file: str | Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        return placed(self.cause, self.file, self.line)


class UnreadableError(GwentError):
    """The system would not give us the file, so nothing is known of what it holds."""


class IllegalMoveError(GwentError):
    """The rules do not allow this move now."""


def placed(text: str, file: str | Path | None, line: int | None) -> str:
    """The text after its file and line, as far as they are known."""
    place = [str(file)] if file else []
    if line:
        place.append(f"line {line}")
    return f"{', '.join(place)}: {text}" if place else text


@contextmanager
def errors_at_line(file: Path, line: int | None) -> Iterator[None]:
    """Places any error of the block at this file and line."""
    try:
        yield
    except GwentError as error:
        raise GwentError(error.cause, file, line) from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, with the nearest names; empty when none is near."""
    names, word = {name.casefold(): name for name in known}, word[:100].casefold()
    near = near_words(word, names) or [name for name in names if len(word) > 2 and word in name][:3]
    return f" Did you mean {' or '.join(names[name] for name in near)}?" if near else ""


def near_words(typed: str, known: Iterable[str]) -> list[str]:
    """Up to three known words that `typed` may be a typo of, the likeliest first."""
    close = difflib.get_close_matches(typed, known, n=10, cutoff=TYPO_SIMILARITY)
    similarity = {word: difflib.SequenceMatcher(None, word, typed).ratio() for word in close}
    near = [
        word for word in close if word[:1] == typed[:1] or similarity[word] >= FIRST_LETTER_TYPO_SIMILARITY
    ]
    return [word for word in near[:3] if similarity[word] > similarity[near[0]] - 0.1]
