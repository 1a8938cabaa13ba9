"""The list of puzzles, for people and for programs."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from gwent_cli.cards.factions import faction_name
from gwent_cli.career.puzzles.progress import PuzzleProgress
from gwent_cli.coach.puzzles.collection import Puzzle, daily_puzzle
from gwent_cli.ui.puzzles.words import THEMES, standing
from gwent_cli.ui.tables import literal, show, table


def show_puzzles(listed: Iterable[Puzzle], progress: PuzzleProgress) -> None:
    """A theme is a hint, so only a solved puzzle shows its own."""
    sheet, daily = table("Puzzle", "Difficulty", "You play", "", worded=[1, 2, 3]), daily_puzzle(date.today())
    for puzzle in listed:
        remarks = [f"solved: {THEMES[puzzle.theme][0]}"] if puzzle.id in progress.solved else []
        if puzzle is daily:
            remarks.append("today's")
        sheet.add_row(puzzle.id, puzzle.difficulty, faction_name(puzzle.faction), ", ".join(remarks))
    show(sheet, "", literal(f"{standing(progress)}. Today's is {daily.id}: gwent puzzle --daily"))


def puzzle_values(puzzle: Puzzle, progress: PuzzleProgress) -> dict[str, Any]:
    return {
        "id": puzzle.id,
        "difficulty": puzzle.difficulty,
        "theme": puzzle.theme,
        "faction": puzzle.faction,
        "solved": puzzle.id in progress.solved,
        "position": puzzle.position,
    }
