"""The flags that commands share, so that each means one thing everywhere."""

import logging
import secrets
from pathlib import Path
from typing import Annotated

import typer

Cards = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="FILE", help="A card file that adds to or overrides the set. May repeat."
    ),
]
SEED_HELP = "The same seed gives the same result."
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help=SEED_HELP, show_default="random"),
]
Record = Annotated[
    Path | None, typer.Argument(metavar="[RECORD]", help="A game record.", show_default="the latest match")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=1024, help="Worker processes.", show_default="all cores"),
]
Trace = Annotated[bool, typer.Option("--trace", help="Log every transition of the state machines.")]


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(1_000_000_000) if seed is None else seed


def start_trace(handler: logging.Handler) -> None:
    from gwent_cli.flow.machine import TRACE

    handler.setFormatter(logging.Formatter("%(asctime)s.%(msecs)03d %(message)s", "%H:%M:%S"))
    TRACE.addHandler(handler)
    TRACE.setLevel(logging.DEBUG)
