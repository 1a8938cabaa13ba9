"""The one policy for an agent that fails: a user's bot forfeits, and a fault in our own code is our bug."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from gwent_cli.errors import GwentError, IllegalMoveError

LONGEST_CAUSE: Final = 300  # letters of a message that a bot may have written


class ForfeitError(GwentError):
    """The agent that was asked loses the game. `cause` says what it did, as in "raised KeyError"."""

    traceback = ""  # for a bot's author


@contextmanager
def reporting_bugs() -> Iterator[None]:
    """Turns a fault of our own agents or rules into an error that says whose fault it is."""
    try:
        yield
    except Exception as error:
        # A bot's move and a person's are checked before they reach the game, so an illegal one is ours.
        if isinstance(error, GwentError | OSError) and not isinstance(error, IllegalMoveError):
            raise
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{'/'.join(Path(frame.filename).parts[-2:])}, line {frame.lineno}"
        raise GwentError(
            f"this is a bug in gwent, not a forfeit: {describe_error(error)} ({place})."
        ) from error


def describe_error(error: BaseException) -> str:
    """Its type, and the first line of its message."""
    return first_line(f"{type(error).__name__}: {error}").removesuffix(": ")


def first_line(message: str) -> str:
    return message.partition("\n")[0][:LONGEST_CAUSE]


def overrun(seconds: float) -> ForfeitError:
    return ForfeitError(f"took more than {seconds:g} s over a move")
