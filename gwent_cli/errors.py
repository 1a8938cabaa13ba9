"""The error that bad input raises, and its few kinds."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


class GwentError(Exception):
    """Something a user gave us is wrong. The message names the file and line, where there is one."""

    def __init__(self, cause: str, file: str | Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        place = [str(self.file)] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause


class UnreadableError(GwentError):
    """The system would not give us the file, so nothing is known of what it holds."""


class IllegalMoveError(GwentError):
    """The rules do not allow this move now."""


@contextmanager
def errors_at_line(file: Path, line: int | None) -> Iterator[None]:
    """Places any error of the block at this file and line."""
    try:
        yield
    except GwentError as error:
        raise GwentError(error.cause, file, line) from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, with the nearest names; empty when none is near."""
    names = {name.casefold(): name for name in known}
    near = difflib.get_close_matches(word[:100].casefold(), names, n=3, cutoff=0.55)
    return f" Did you mean {' or '.join(names[name] for name in near)}?" if near else ""
