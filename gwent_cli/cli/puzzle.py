"""`gwent puzzle`: a position with one way to win."""

import json
from datetime import date
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.errors import GwentError
from gwent_cli.grammar import within

if TYPE_CHECKING:
    from gwent_cli.career.puzzles.attempt import Attempt

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent puzzle --daily
  gwent puzzle 42"""


@app.command(epilog=EXAMPLES)
def puzzle(
    puzzle_id: Annotated[
        str | None, typer.Argument(metavar="ID", help="A puzzle's number.", show_default="the next unsolved")
    ] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's, which is the same for everyone.")] = False,
    mine: Annotated[bool, typer.Option("--mine", help="The costly moves of your own matches.")] = False,
    listing: Annotated[bool, typer.Option("--list", help="List them all, or the one that is named.")] = False,
    speed: options.Speed = None,
    plain: options.Plain = False,
    as_json: options.Json = False,
) -> None:
    """Solve a puzzle: both hands are open, and one move wins."""
    from gwent_cli.career.puzzles.progress import load_progress
    from gwent_cli.career.puzzles.proven import ProvenAttempt
    from gwent_cli.coach.puzzles.collection import daily_puzzle, find_puzzle, puzzles
    from gwent_cli.ui import play as table
    from gwent_cli.ui.puzzles.listing import puzzle_values, show_puzzles

    if (puzzle_id is not None) + daily + mine > 1:
        raise typer.BadParameter("give only one of ID, --daily and --mine.")
    if as_json and not listing:
        raise typer.BadParameter("--json goes with --list.")
    if mine and listing:
        raise typer.BadParameter("--list is of the shipped puzzles, so it takes no --mine.")
    named = daily_puzzle(date.today()) if daily else None if puzzle_id is None else find_puzzle(puzzle_id)
    progress, listed = load_progress(), [named] if named else list(puzzles().values())
    if as_json:
        print(json.dumps([puzzle_values(one, progress) for one in listed]))
    elif listing:
        show_puzzles(listed, progress)
    else:
        attempt = _own_attempt() if mine else ProvenAttempt(named or progress.next_puzzle())
        table.solve(attempt, options.chosen_speed(speed), plain=plain)


def _own_attempt() -> "Attempt":
    from gwent_cli.career.puzzles.own import MOST_REVIEWS, OwnAttempt, own_puzzles
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.ui.puzzles.words import NONE_OF_YOURS

    with progress_bar(MOST_REVIEWS, "matches at most") as update:
        if not (found := own_puzzles(update)):
            raise GwentError(within(NONE_OF_YOURS))
    return OwnAttempt(found)
