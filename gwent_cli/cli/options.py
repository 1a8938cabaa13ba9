"""The flags that commands share, so that each means one thing everywhere."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.career.seeds import random_seed
from gwent_cli.cli import completion
from gwent_cli.cli.parsing import number, one_of, whole_number

if TYPE_CHECKING:
    from gwent_cli.records.folders import RecordFiles

MOST_SECONDS: Final = 86_400


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


Speed = Annotated[
    Pace | None,
    typer.Option(
        "--speed",
        metavar="|".join(Pace),
        parser=one_of(Pace),
        autocompletion=completion.words(Pace),
        help="How long each move is shown.",
        show_default="as in the menu",
    ),
]
Plain = Annotated[
    bool,
    typer.Option("--plain", help="Line by line, for screen readers. Chosen by itself without a terminal."),
]


Cards = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="FILE", help="A card file that adds to or overrides the set. May repeat."
    ),
]
SEED_HELP = "The same seed gives the same result."
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", parser=whole_number(), help=SEED_HELP, show_default="random"),
]
Record = Annotated[
    Path | None, typer.Argument(metavar="RECORD", help="A game record.", show_default="the latest match")
]
Records = Annotated[
    list[Path] | None,
    typer.Argument(metavar="RECORD", help="Records, or folders of them.", show_default="the latest match"),
]
Agent = Annotated[
    str,
    typer.Option(
        "--agent",
        metavar="SPEC",
        autocompletion=completion.agents,
        help="The agent that plays: a name, my_bot.py:MyBot or exec:COMMAND.",
    ),
]
Seat = Annotated[
    str | None,
    typer.Option("--seat", metavar="SEAT", help="Only this seat's moves: 0, 1 or a player's name."),
]
MoveNumber = Annotated[
    int | None,
    typer.Option(
        "--move", metavar="N", parser=whole_number(1), help="A record's move, by its number in the log."
    ),
]
Summary = Annotated[
    bool, typer.Option("--summary", help="Show how often each tactic and rule fired, and with what result.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        metavar="N",
        parser=whole_number(1, 1024),
        help="Worker processes.",
        show_default="all cores",
    ),
]
MoveTime = Annotated[
    float | None,
    typer.Option(
        "--move-time",
        metavar="SECONDS",
        parser=number,
        help="A slower move forfeits the game.",
        show_default="60 for an exec: bot, and else no limit",
    ),
]
Trace = Annotated[bool, typer.Option("--trace", help="Log every transition of the state machines.")]


def seed_or_random(seed: int | None) -> int:
    return random_seed() if seed is None else seed


def positive(value: float | None, flag: str, most: float = MOST_SECONDS) -> float | None:
    if value is not None and not 0 < value <= most:
        raise typer.BadParameter(
            f"must be above 0 and at most {most:,}, not {value:g}.", param_hint=f"'{flag}'"
        )
    return value


def record_files(named: list[Path] | None) -> "RecordFiles":
    from gwent_cli.career.saves import latest_record
    from gwent_cli.records.folders import RecordFiles

    return RecordFiles(named or [latest_record()])


def chosen_speed(speed: Pace | None) -> str:
    from gwent_cli.career.preferences import Preferences

    return speed.value if speed else Preferences.load().speed


def refuse_when_resuming(context: typer.Context, what: str, *names: str) -> None:
    """Refuse these flags if they were given: a resumed match or run keeps its own."""
    for name in names:
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
            raise typer.BadParameter(f"a resumed {what} keeps its own --{name.replace('_', '-')}.")
