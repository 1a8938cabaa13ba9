"""What the puzzles' page offers, whether it is drawn or listed."""

from datetime import date
from typing import NamedTuple

from gwent_cli.career.puzzles.progress import PuzzleProgress, load_progress
from gwent_cli.coach.puzzles.collection import DIFFICULTIES, Puzzle, daily_puzzle, puzzles
from gwent_cli.ui.puzzles.words import with_streak


class PuzzleChoice(NamedTuple):
    label: str
    note: str
    puzzle: Puzzle | None  # None for the player's own


def choices(progress: PuzzleProgress) -> list[PuzzleChoice]:
    found = [PuzzleChoice("Today's puzzle", todays_note(progress), daily_puzzle(date.today()))]
    for difficulty in DIFFICULTIES:
        ids = [puzzle.id for puzzle in puzzles().values() if puzzle.difficulty == difficulty]
        note = f"{sum(one in progress.solved for one in ids)} of {len(ids)} solved"
        found.append(PuzzleChoice(f"The next {difficulty} one", note, progress.next_puzzle(difficulty)))
    return [*found, PuzzleChoice("Your own costly moves", "from your latest matches", None)]


def todays_line() -> str:
    """For the menu."""
    progress = load_progress()
    return with_streak(f"Today's puzzle is {todays_note(progress)}", progress)


def todays_note(progress: PuzzleProgress) -> str:
    puzzle = daily_puzzle(today := date.today())
    return "solved" if progress.solved.get(puzzle.id) == today else puzzle.difficulty
