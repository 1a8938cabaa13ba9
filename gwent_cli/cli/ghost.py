"""`gwent ghost`: networks that play as somebody does."""

import json
from pathlib import Path
from typing import Annotated, Final

import typer

from gwent_cli.cli import options

app = typer.Typer(
    name="ghost",
    help="Make an opponent that plays like you.",
    epilog="Example: gwent ghost learn me",
    no_args_is_help=True,
)

EXAMPLES: Final = """\b
Examples:
  gwent ghost learn me
  gwent ghost learn vet games --seat veteran
  gwent play --opponent ghost:of=me"""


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

    Without --seat, they are those of the one person in each match, or else of the player called NAME.
    """
    from gwent_cli.career.ghosts import MOST_GAMES, own_records, teach_ghost
    from gwent_cli.records.folders import RecordFiles
    from gwent_cli.ui.ghosts import ghost_values, show_ghost
    from gwent_cli.ui.log.reading import Filter
    from gwent_cli.ui.progress import progress_bar

    files = RecordFiles(records) if records else own_records()
    with progress_bar(min(len(files), MOST_GAMES), "games") as update:
        path, ghost = teach_ghost(name, files, Filter(seat=seat).seats if seat else None, update)
    if as_json:
        print(json.dumps(ghost_values(path, ghost)))
    else:
        show_ghost(path, ghost)


@app.command("list", epilog="Example: gwent ghost list")
def list_ghosts(as_json: options.Json = False) -> None:
    """List your ghosts. To add a friend's, put its file in the same folder."""
    from gwent_cli.ai.stored_ghost import readable_ghosts
    from gwent_cli.ui.ghosts import ghost_values, show_ghosts

    ghosts = readable_ghosts()
    if as_json:
        print(json.dumps([ghost_values(path, ghost) for path, ghost in ghosts.items()]))
    else:
        show_ghosts(ghosts)
