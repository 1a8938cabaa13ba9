"""`gwent campaign`: from the starter deck to High Stakes."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gwent_cli.cli import completion, options
from gwent_cli.cli.parsing import one_of
from gwent_cli.errors import GwentError
from gwent_cli.ui.printing import command

if TYPE_CHECKING:
    from gwent_cli.career.campaign.playthrough import Playthrough

app = typer.Typer()


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


@app.command(epilog="Example: gwent campaign Ciri --difficulty hard")
def campaign(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME",
            autocompletion=completion.campaigns,
            help="A saved campaign, or a new one.",
            show_default="the latest",
        ),
    ] = None,
    difficulty: Annotated[
        Level | None,
        typer.Option(
            metavar="|".join(Level),
            parser=one_of(Level),
            autocompletion=completion.words(Level),
            help="Of a new campaign.",
            show_default="normal",
        ),
    ] = None,
    seed: options.Seed = None,
    file: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Begin the campaign that this file describes."),
    ] = None,
    status: Annotated[bool, typer.Option("--status", help="Say where it stands, and do not play.")] = False,
    listing: Annotated[bool, typer.Option("--list", help="List the saved campaigns.")] = False,
    as_json: options.Json = False,
    speed: options.Speed = None,
    plain: options.Plain = False,
) -> None:
    """Win cards and crowns, from the starter deck to High Stakes.

    Everything is saved as it happens. A match that you quit goes on where it stopped, for the same wager.
    """
    from gwent_cli.career.campaign.saves import campaign_path, saved_campaigns

    if as_json and not status:
        raise typer.BadParameter("--json goes with --status.")
    path = campaign_path(name) if name is not None else next(iter(saved_campaigns()), None)
    if listing:
        _list_campaigns()
    elif status:
        _show_status(path, name, as_json=as_json)
    else:
        from gwent_cli.ui.campaign.start import play_campaign

        playthrough = _open(path, name, difficulty, seed, file)
        play_campaign(playthrough, options.chosen_speed(speed), plain=plain)


def _open(
    path: Path | None, name: str | None, level: Level | None, seed: int | None, file: Path | None
) -> "Playthrough":
    """Without a name, other terms than the latest campaign's begin a new one."""
    from gwent_cli.career.campaign.definition import DIFFICULTIES
    from gwent_cli.career.campaign.loading import load_journey
    from gwent_cli.career.campaign.playthrough import Playthrough
    from gwent_cli.career.campaign.reader import read_source
    from gwent_cli.career.campaign.saves import free_campaign_name

    source = read_source(file) if file else ""
    if path and path.exists():
        progress = load_journey(path).progress
        terms = {
            "difficulty": (level, progress.difficulty),
            "seed": (seed, progress.seed),
            "from": (source or None, progress.source),
        }
        if not (changed := [flag for flag, (given, own) in terms.items() if given not in (None, own)]):
            return Playthrough(path)
        if name is not None:
            fault = f"{progress.name} has begun, and keeps its own --{changed[0]}."
            raise GwentError(f"{fault} For a new campaign, give a new name.")
    difficulty = next(one for one in DIFFICULTIES if one == (level or Level.NORMAL))
    return Playthrough.begin(
        free_campaign_name() if name is None else name, difficulty, options.seed_or_random(seed), file
    )


def _show_status(path: Path | None, name: str | None, *, as_json: bool) -> None:
    from gwent_cli.ui.campaign.status import look_at, status_lines, status_values
    from gwent_cli.ui.plain.lines import say

    if not (path and path.exists()):
        named = [] if name is None else [name]
        called = "yet" if name is None else f"called {name!r:.40}"
        raise GwentError(f"there is no campaign {called}. Begin one with: {command('campaign', *named)}")
    if as_json:
        print(json.dumps(status_values(look_at(path))))
    else:
        say(*status_lines(look_at(path)))


def _list_campaigns() -> None:
    from gwent_cli.career.campaign.saves import saved_campaigns
    from gwent_cli.ui.campaign.status import line_for
    from gwent_cli.ui.plain.lines import say

    lines = [": ".join(line_for(path)) for path in saved_campaigns()]
    say(*lines or ["There is no campaign yet. Begin one with: gwent campaign"])
