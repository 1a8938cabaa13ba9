"""`gwent review`: where a game was won or lost."""

from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.errors import GwentError

if TYPE_CHECKING:
    from gwent_cli.flow.replay import Record

HELP: Final = """Have the master review a game: the win chance, and the costliest moves.

Each move is judged only by what its player could know."""
EXAMPLE: Final = "Example: gwent review games/000007-lost.jsonl --seat 1"


def review(
    record: options.Record = None,
    seat: Annotated[
        str | None,
        typer.Option(
            "--seat", metavar="SEAT", help="Whose moves: 0, 1 or a player's name.", show_default="yours"
        ),
    ] = None,
    json: options.Json = False,
) -> None:
    import json as jsonlib

    from gwent_cli.flow.replay import read_record
    from gwent_cli.flow.review import verdicts
    from gwent_cli.flow.saves import latest_record
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.ui.review import review_page, review_values
    from gwent_cli.ui.sheet import show

    game = read_record(record or latest_record())
    chosen = _seat(game, seat)
    with progress_bar(game.moves_of(chosen), "moves") as update:
        judged = verdicts(game, chosen, update)
    if json:
        print(jsonlib.dumps(review_values(chosen, judged)))
    else:
        show(review_page(game, chosen, judged))


def _seat(game: "Record", wanted: str | None) -> int:
    from gwent_cli.flow.record import HUMAN
    from gwent_cli.ui.log.reading import Filter

    seats = Filter(seat=wanted or HUMAN).seats(game)
    if wanted and not seats:
        names = " or ".join(player.name for player in game.setup.players)
        raise GwentError(f"has no seat {wanted!r}. Give 0, 1, {names}.", game.path)
    return seats[0] if seats else 0
