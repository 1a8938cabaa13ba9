"""`gwent review`: where a game was won or lost, and which rules lose the most."""

import json
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import completion, options
from gwent_cli.cli.parsing import one_of
from gwent_cli.errors import GwentError

if TYPE_CHECKING:
    from gwent_cli.coach.rule_costs import Grouping, SeatCosts
    from gwent_cli.records.folders import RecordFiles
    from gwent_cli.records.reader import Record

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent review games/game-0007-lost.jsonl --seat 1
  gwent review games --seat veteran --by rule"""


class By(StrEnum):
    RULE = "rule"
    TACTIC = "tactic"


@app.command(epilog=EXAMPLES)
def review(
    records: options.Records = None,
    seat: options.Seat = None,
    by: Annotated[
        By | None,
        typer.Option(
            metavar="|".join(By),
            parser=one_of(By),
            autocompletion=completion.words(By),
            help="Rank these by the win chance that they lose.",
        ),
    ] = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Find a match's costliest moves, or an agent's costliest rules.

    The master charts the chance of winning. Each move is judged only by what its player could know.
    Without --seat, the moves are yours; with --by, they are those of each agent that names its rules.
    """
    files = options.record_files(records)
    if by:
        _rank(files, seat, "rule" if by is By.RULE else "tactic", jobs, as_json=as_json)
        return
    for record in files:
        _review(record, _seat(record, seat), is_titled=len(files) > 1, as_json=as_json)


def _review(record: "Record", seat: int, *, is_titled: bool, as_json: bool) -> None:
    from gwent_cli.coach.review import costliest, review_moves
    from gwent_cli.ui.printing import command, printable
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.ui.review import review_page, review_values
    from gwent_cli.ui.tables import show

    with progress_bar(record.moves_of(seat), "moves") as update:
        judged = review_moves(record, seat, update)
    if as_json:
        print(json.dumps({"record": str(record.path), **review_values(seat, judged)}))
    elif is_titled:
        show(printable(str(record.path)), review_page(record, seat, judged), "")
    else:
        show(review_page(record, seat, judged))
        for slip in costliest(judged, 1):
            show(printable(f"On the board: {command('replay', record.path, '--move', slip.number)}"))


def _seat(record: "Record", wanted: str | None) -> int:
    from gwent_cli.records.setup import HUMAN
    from gwent_cli.ui.log.reading import Filter

    seats = Filter(seat=wanted or HUMAN).seats(record)
    if wanted and not seats:
        names = " or ".join(player.name for player in record.setup.players)
        raise GwentError(f"has no seat {wanted!r}. Give 0, 1, {names}.", record.path)
    return seats[0] if seats else 0


def _rank(
    files: "RecordFiles", wanted: str | None, by: "Grouping", jobs: int | None, *, as_json: bool
) -> None:
    from gwent_cli.coach.rule_costs import total_costs
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.ui.rule_costs import costs_report, costs_values
    from gwent_cli.ui.tables import show
    from gwent_cli.workers.pool import Pool

    seats = list(_seats_to_rank(files, wanted, by))
    with Pool(jobs) as pool, progress_bar(len(seats), "games") as update:

        def reviewed() -> Iterator["SeatCosts"]:
            for done, costs in enumerate(pool.map(partial(_costs, by), seats), 1):
                yield costs
                update(done)

        players = total_costs(reviewed())
    if as_json:
        print(json.dumps(costs_values(players, by)))
    else:
        show(*costs_report(players, by))


def _seats_to_rank(files: "RecordFiles", wanted: str | None, by: "Grouping") -> Iterator[tuple[Path, int]]:
    from gwent_cli.ui.log.reading import Filter

    names, is_any = set[str](), False
    for record in files:
        naming = {step.seat for step in record.steps if getattr(step.decision, by)}
        names.update(record.setup.players[seat].name for seat in naming)
        for seat in sorted(naming.intersection(Filter(seat=wanted).seats(record))):
            is_any = True
            yield record.path, seat
    if not is_any:
        others = f" These do: {', '.join(sorted(names))}." if names else ""
        raise GwentError(f"no move{f' of {wanted!r}' if wanted else ''} names a {by}.{others}")


def _costs(by: "Grouping", task: tuple[Path, int]) -> "SeatCosts":
    from gwent_cli.coach.rule_costs import seat_costs
    from gwent_cli.records.reader import read_record

    path, seat = task
    return seat_costs(read_record(path), seat, by)
