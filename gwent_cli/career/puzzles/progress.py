"""The puzzles solved and the streak, kept in `puzzles.json` in the data folder."""

import os
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta, Struct

from gwent_cli.coach.puzzles.collection import Puzzle, puzzles
from gwent_cli.errors import GwentError, UnreadableError
from gwent_cli.files import home, locked, set_aside, write_atomically
from gwent_cli.formats import LaterFormatError, read_json, to_json

FORMAT: Final = 1
MOST_BYTES: Final = 20_000_000

Day = Annotated[date, Meta(description='a date, such as "2026-12-30"')]


class PuzzleProgress(Struct):
    """A puzzle from one of the player's matches goes by the name of its save and the number of its move."""

    format: int = FORMAT
    solved: dict[str, Day] = {}  # by id, when it last was
    helped: list[str] = []  # those that took a hint or a second try
    days: list[Day] = []  # on which any was solved
    costly: dict[str, list[int]] = {}  # by each save that has been searched, the moves that make puzzles

    def streak(self, today: date) -> int:
        """The days in a row with a puzzle solved. Today's may be still to come."""
        days = set(self.days)
        last = today if today in days else today - timedelta(1)
        return next(count for count in range(len(days) + 1) if last - timedelta(count) not in days)

    def next_puzzle(self, difficulty: str | None = None, after: str = "") -> Puzzle:
        """The first that is not solved, or else the one solved longest ago."""
        fitting = [puzzle for puzzle in puzzles().values() if difficulty in (None, puzzle.difficulty)]
        place = next((place + 1 for place, puzzle in enumerate(fitting) if puzzle.id == after), 0)
        return min(fitting[place:] + fitting[:place], key=lambda puzzle: self.solved.get(puzzle.id, date.min))

    def add_solved(self, puzzle_id: str, today: date) -> None:
        self.solved[puzzle_id] = today
        if today not in self.days:
            self.days.append(today)

    def add_help(self, puzzle_id: str) -> None:
        if puzzle_id not in self.solved and puzzle_id not in self.helped:
            self.helped.append(puzzle_id)


def progress_path() -> Path:
    return home() / "puzzles.json"


def load_progress() -> PuzzleProgress:
    """Empty if it cannot be read. Why is told when there is something to keep."""
    try:
        return _read()
    except GwentError:
        return PuzzleProgress()


def update_progress(change: Callable[[PuzzleProgress], object]) -> list[str]:
    """Returns what the player should be told. If the change cannot be kept, play goes on without it."""
    notices: list[str] = []
    try:
        with locked(progress_path()):
            change(progress := _read_or_set_aside(notices))
            write_atomically(progress_path(), to_json(progress) + "\n")
    except GwentError as error:
        notices.append(f"Your puzzle progress is not being kept. {error}")
    return notices


def _read_or_set_aside(notices: list[str]) -> PuzzleProgress:
    try:
        return _read()
    except (LaterFormatError, UnreadableError):
        raise
    except GwentError as error:
        kept = set_aside(progress_path(), "damaged")
        notices.append(
            f"Your puzzle progress was damaged (line {error.line or 1}). It is kept as {kept.name}."
        )
        return PuzzleProgress()


def _read() -> PuzzleProgress:
    if not os.path.exists(progress_path()):  # noqa: PTH110 (Path raises for a folder that cannot be read)
        return PuzzleProgress()
    return read_json(progress_path(), PuzzleProgress, version=FORMAT, limit=MOST_BYTES)
