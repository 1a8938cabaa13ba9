"""What `simulate` and `tournament` share: their flags, and the checks on them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, NamedTuple

import typer

from gwent_cli.cli.options import refuse_when_resuming

if TYPE_CHECKING:
    from gwent_cli.arena.pairing import Entrant
    from gwent_cli.cards.card_set import CardSet
    from gwent_cli.cards.deck import Deck

MOST_GAMES: Final = 1_000_000_000
# These fix which games are played, so a resumed run keeps its own.
PLANNED: Final = (
    "games",
    "seed",
    "deck",
    "deck_a",
    "deck_b",
    "cards",
    "record",
    "move_time",
    "sprt",
    "margin",
)

RecordFolder = Annotated[
    Path | None, typer.Option("--record", metavar="DIR", help="Write every game's record into this folder.")
]
Resume = Annotated[
    bool, typer.Option("--resume", help="Go on with a stopped run: the one named after this, or the latest.")
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV, for spreadsheets.")]


class RunFlags(NamedTuple):
    """Where a run is played and how it is reported. None of this changes a result."""

    jobs: int | None
    scheduler: str | None
    trace: bool
    json: bool
    csv: bool
    summary: bool

    def checked(self) -> "RunFlags":
        if self.json and self.csv:
            raise typer.BadParameter("choose either --json or --csv.")
        if self.scheduler is not None and (self.jobs or self.trace):
            raise typer.BadParameter("--jobs and --trace are for this machine, not for --scheduler.")
        return self


def even_games(games: int) -> int:
    from gwent_cli.ui.printing import tell

    if not 0 < games <= MOST_GAMES:
        raise typer.BadParameter(f"must be from 2 to {MOST_GAMES:,}, not {games}.", param_hint="'--games'")
    if games % 2:
        tell(f"Games come in pairs, and {games} is odd: playing {games + 1}.")
    return games + games % 2


def run_to_resume(context: typer.Context, names: list[str]) -> str | None:
    refuse_when_resuming(context, "run", *PLANNED)
    if len(names) > 1:
        raise typer.BadParameter("--resume takes the name of one run, and no agents.")
    return names[0] if names else None


def entrant_of(text: str, cards: "CardSet") -> "Entrant":
    """From `SPEC` or `SPEC@DECK`. A bot's path, options or command may hold an @ of its own."""
    import os

    from gwent_cli.ai.registry import respelt
    from gwent_cli.ai.specs import Spec
    from gwent_cli.arena.pairing import Entrant
    from gwent_cli.cards.library import load_deck, names_a_deck

    spec, _, deck = text.rpartition("@")
    file = Spec.parse(text).named_file
    is_whole = not spec or (os.path.isfile(file) and "@" not in text.partition(file)[2])  # noqa: PTH113
    if is_whole or (Spec.parse(spec).options and not names_a_deck(deck, cards)):
        return Entrant(respelt(text))
    return Entrant(respelt(spec), load_deck(deck, cards=cards))


def load_decks(names: list[str] | None, cards: "CardSet") -> list["Deck"]:
    """The decks named, or else one for each faction. Different lists get different names."""
    from dataclasses import replace

    from gwent_cli.arena.plan import distinct
    from gwent_cli.cards.library import faction_decks, load_deck

    decks = [load_deck(name, cards=cards) for name in names] if names else faction_decks(cards)
    unique = list(dict.fromkeys(decks))
    labels = dict(zip(unique, distinct([deck.name for deck in unique]), strict=True))
    return [replace(deck, name=labels[deck]) for deck in decks]
