"""`gwent review`: where a game was won or lost."""

import json
from typing import TYPE_CHECKING

import typer

from gwent_cli.cli import options
from gwent_cli.errors import GwentError

if TYPE_CHECKING:
    from gwent_cli.records.reader import Record

app = typer.Typer()


@app.command(epilog="Example: gwent review games/game-0007-lost.jsonl --seat 1")
def review(
    record: options.Record = None,
    seat: options.Seat = None,
    as_json: options.Json = False,
) -> None:
    """Have the master find the costliest moves of a match.

    It charts the chance of winning. Each move is judged only by what its player could know.
    Without --seat, the moves are yours.
    """
    from gwent_cli.career.saves import latest_record
    from gwent_cli.coach.review import review_moves
    from gwent_cli.records.reader import read_record
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.ui.review import review_page, review_values
    from gwent_cli.ui.tables import show

    game = read_record(record or latest_record())
    chosen = _seat(game, seat)
    with progress_bar(game.moves_of(chosen), "moves") as update:
        judged = review_moves(game, chosen, update)
    if as_json:
        print(json.dumps(review_values(chosen, judged)))
    else:
        show(review_page(game, chosen, judged))


def _seat(game: "Record", wanted: str | None) -> int:
    from gwent_cli.records.setup import HUMAN
    from gwent_cli.ui.log.reading import Filter

    seats = Filter(seat=wanted or HUMAN).seats(game)
    if wanted and not seats:
        names = " or ".join(player.name for player in game.setup.players)
        raise GwentError(f"has no seat {wanted!r}. Give 0, 1, {names}.", game.path)
    return seats[0] if seats else 0
