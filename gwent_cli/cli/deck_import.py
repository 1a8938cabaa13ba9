"""`gwent deck import`: saving the deck of a file, or each of its decks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.reading import Reading
from gwent_cli.cards.saving import save_deck, saved_path
from gwent_cli.cli.deck_output import Destination, how_to_use
from gwent_cli.errors import GwentError
from gwent_cli.grammar import counted
from gwent_cli.notes import note
from gwent_cli.ui.decks.listing import print_deck, print_decks
from gwent_cli.ui.printing import tell


def import_one(
    reading: Reading, name: str | None, file: Path | None, *, force: bool, cards: Sequence[Path] | None
) -> None:
    reading.tell_notes()
    deck = reading.deck()
    if not (deck.cards or deck.top):
        raise GwentError("has a leader and no cards, so there is nothing to import.", reading.path)
    destination = Destination(name if name or file else deck.name, file, force, cards)
    print_deck(destination.named(deck))
    destination.write(deck)


def import_all(readings: list[Reading], *, force: bool, cards: Sequence[Path] | None) -> None:
    """A deck that is empty, has a fault or would replace another is skipped, with a note."""
    saved: dict[str, Deck] = {}
    for reading in readings:
        reading.tell_notes()
        try:
            deck = _under_a_name_of_its_own(reading.deck(), saved)
            if not (deck.cards or deck.top):
                raise GwentError("it has no cards.", reading.path, *reading.leaders.values())
            save_deck(deck, saved_path(deck.name), overwrite=force)
            saved[saved_path(deck.name).stem] = deck
        except GwentError as error:
            note(f"skipped {reading.name[:60]!r}: {error.cause}", error.file, error.line)
    if not saved:
        raise GwentError("none of its decks was imported.", readings[0].path)
    print_decks(saved)
    name, deck = next(iter(saved.items()))
    tell(f"Saved {len(saved):,} of {counted(len(readings), 'deck')}. The first is {name}.")
    tell(how_to_use(deck, name, cards))


def _under_a_name_of_its_own(deck: Deck, saved: dict[str, Deck]) -> Deck:
    """The second deck of one name is numbered 2."""
    names = (deck.name if number == 1 else f"{deck.name[:50]} {number}" for number in count(1))
    return replace(deck, name=next(name for name in names if saved_path(name).stem not in saved))
