"""The flags of the commands that produce a deck, and where that deck then goes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gwent_cli.cli import completion
from gwent_cli.ui.printing import command, printable, tell

if TYPE_CHECKING:
    from gwent_cli.cards.deck import Deck

DeckName = Annotated[
    str,
    typer.Argument(
        metavar="DECK",
        autocompletion=completion.decks,
        help="A shipped or saved deck's name, a deck file or a deck code.",
    ),
]
Faction = Annotated[
    str | None,
    typer.Option(
        "--faction",
        metavar="FACTION",
        autocompletion=completion.factions,
        help="The new deck's faction.",
        show_default="random",
    ),
]
FieldDecks = Annotated[
    list[str] | None,
    typer.Option(
        "--field",
        metavar="DECK",
        autocompletion=completion.decks,
        help="A deck to beat. May repeat.",
        show_default="the factions' decks",
    ),
]
Save = Annotated[
    str | None, typer.Option("--save", metavar="NAME", help="Keep it among your decks, under this name.")
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Write it to a file: .txt, .csv, or .json for gwent-classic."
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace a deck or file that is already there.")]


@dataclass(frozen=True)
class Destination:
    """Where a new deck is to be written. Making one checks its name, before any work."""

    name: str | None
    file: Path | None
    force: bool
    cards: Sequence[Path] | None = None

    def __post_init__(self) -> None:
        from gwent_cli.cards.saving import check_free, check_suffix

        if self.file:
            check_suffix(self.file)
        for path in [] if self.force else self.paths():
            check_free(path)

    def paths(self) -> list[Path]:
        from gwent_cli.cards.saving import saved_path

        return [path for path in (self.name is not None and saved_path(self.name), self.file) if path]

    def named(self, deck: "Deck") -> "Deck":
        from gwent_cli.cards.limits import NAME_LENGTH

        return replace(deck, name=self.name[:NAME_LENGTH]) if self.name else deck

    def write(self, deck: "Deck") -> None:
        from gwent_cli.cards.saving import save_deck

        for path in self.paths():
            save_deck(self.named(deck), path, overwrite=self.force)
            announce(deck, path, self.cards)

    def deliver(self, deck: "Deck", notes: Sequence[str], facts: dict[str, Any], *, as_json: bool) -> None:
        """Print the deck, as a list that reads back with its notes for comments, and write it where asked."""
        from gwent_cli.cards.deck_writer import deck_text
        from gwent_cli.ui.decks.listing import deck_json

        deck = self.named(deck)
        if as_json:
            print(json.dumps(deck_json(deck) | facts), flush=True)
        else:
            print(deck_text(deck), *(f"# {printable(note)}" for note in notes), sep="\n", flush=True)
        self.write(deck)


def announce(deck: "Deck", path: Path, cards: Sequence[Path] | None) -> None:
    from gwent_cli.cards.saving import saved_folder

    if path.parent == saved_folder():
        tell(f"Saved as {path.stem}. {how_to_use(deck, path.stem, cards)}")
    else:
        tell(f"Wrote {path}")


def how_to_use(deck: "Deck", name: str, cards: Sequence[Path] | None) -> str:
    """A command that will take the saved deck."""
    from gwent_cli.cards.legality import problems

    files = [word for file in cards or () for word in ("--cards", file)]
    if not problems(deck):
        return f"Play it with: {command('play', '--deck', name, *files)}"
    mend = f"Mend it with: {command('deck', 'edit', name, *files)}"
    if not (deck.cards or deck.top):
        return f"It has no cards. {mend}"
    against = f"Play against it with: {command('play', '--opponent-deck', name, *files)}"
    return f"It is not legal for a player.\n{mend}\n{against}"
