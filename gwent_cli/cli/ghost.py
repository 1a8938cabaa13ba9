"""`gwent ghost`: networks that play as somebody does."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.errors import GwentError

if TYPE_CHECKING:
    from gwent_cli.records.folders import RecordFiles
    from gwent_cli.records.reader import Record
    from gwent_cli.training.ghost.examples import PlayedGame

app = typer.Typer(
    name="ghost",
    help="Make an opponent that plays like you, or like anyone in a record.",
    epilog="Example: gwent ghost learn me",
    no_args_is_help=True,
)

EXAMPLES: Final = """\b
Examples:
  gwent ghost learn me
  gwent ghost learn vet games --seat veteran
  gwent play --opponent ghost:of=me"""

MOST_GAMES: Final = 150


@app.command(epilog=EXAMPLES)
def learn(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The ghost plays as ghost:of=NAME.")],
    records: Annotated[
        list[Path] | None,
        typer.Argument(metavar="RECORD", help="Records, or folders of them.", show_default="your matches"),
    ] = None,
    seat: options.Seat = None,
    as_json: options.Json = False,
) -> None:
    """Fit a ghost to one player's decisions. It replaces any ghost of that name.

    Without --seat, they are those of the player called NAME, or else of the one person in each match.
    """
    from gwent_cli.ai.ghost.stored import ghost_path, save_ghost
    from gwent_cli.career.saves import saved_records
    from gwent_cli.notes import note
    from gwent_cli.records.folders import RecordFiles
    from gwent_cli.training.ghost.fitting import learn_ghost
    from gwent_cli.ui.ghosts import ghost_values, show_ghost
    from gwent_cli.ui.progress import progress_bar

    path = ghost_path(name)
    if not (paths := records or saved_records()):
        raise GwentError("no match has been saved yet, so there is nothing to learn from. Try: gwent play")
    files = RecordFiles(paths)
    with progress_bar(min(len(files), MOST_GAMES), "games") as update:
        games = []
        for game in islice(_games(files, name, seat), MOST_GAMES + 1):
            games.append(game)
            update(min(len(games), MOST_GAMES))
        if len(games) > MOST_GAMES:
            note(
                f"a ghost learns from {MOST_GAMES} games, so the {'rest' if records else 'older'} are left out."
            )
        ghost = learn_ghost(games[:MOST_GAMES])
    save_ghost(path, ghost)
    if as_json:
        print(json.dumps(ghost_values(path, ghost)))
    else:
        show_ghost(path, ghost)


@app.command("list", epilog="Example: gwent ghost list")
def list_ghosts(as_json: options.Json = False) -> None:
    """List your ghosts. To add a friend's, put its file in the same folder."""
    from gwent_cli.ai.ghost.stored import readable_ghosts
    from gwent_cli.ui.ghosts import ghost_values, show_ghosts

    ghosts = readable_ghosts()
    if as_json:
        print(json.dumps([ghost_values(path, ghost) for path, ghost in ghosts.items()]))
    else:
        show_ghosts(ghosts)


def _games(files: "RecordFiles", name: str, wanted: str | None) -> Iterator["PlayedGame"]:
    """It is an error if there are none. A copy of a record counts once."""
    from gwent_cli.training.ghost.examples import played_game

    seen, players = set[tuple[int, int]](), set[str]()
    for record in files:
        players.update(player.name for player in record.setup.players)
        for seat in _seats(record, name, wanted):
            key = seat, hash((record.setup.seed, *record.lines[1:]))
            if key not in seen and (game := played_game(record, seat)).examples:
                seen.add(key)
                yield game
    if not seen:
        whose = f"of {wanted!r}" if wanted else "of one person"
        raise GwentError(
            f"these records hold no move {whose} to learn from. Hinted and forced moves do not count. "
            f"To say whose, give --seat with 0, 1 or one of: {', '.join(sorted(players)[:10])}."
        )


def _seats(record: "Record", name: str, wanted: str | None) -> list[int]:
    from gwent_cli.ui.log.reading import Filter

    setup = record.setup
    if wanted:
        return Filter(seat=wanted).seats(record)
    if len(setup.people) == 1:
        return [] if setup.about.tutorial else setup.people
    return [seat for seat, player in enumerate(setup.players) if player.name.casefold() == name.casefold()]
