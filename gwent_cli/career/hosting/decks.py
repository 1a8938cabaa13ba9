"""The decks on offer in a room. All are legal, and of standard cards."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_code import read_code
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import load_deck, read_deck
from gwent_cli.career.shelf import YOURS, shelf
from gwent_cli.errors import GwentError


def hosts_decks() -> list[Deck]:
    """The host's saved decks, and then ours."""
    return [one.deck for one in shelf(standard_cards()) if one.is_playable and one.deck]


@cache
def shipped_decks() -> tuple[Deck, ...]:
    """What a guest may choose from."""
    ours = (one for one in shelf(standard_cards()) if one.group != YOURS)
    return tuple(one.deck for one in ours if one.is_playable and one.deck)


def legal_deck(name_or_path: str | Path) -> Deck:
    """A deck of the host's choice."""
    return _legal(load_deck(name_or_path))


def usual_deck(name: str) -> Deck:
    """The deck with this name if it will do, or else the first of ours."""
    with suppress(GwentError):
        return _legal(read_deck(name, standard_cards()).deck())
    return shipped_decks()[0]


def deck_from_code(code: str) -> Deck:
    """A guest's text is only ever read as a code, and never as a name or a path."""
    return _legal(read_code(code, standard_cards()).deck())


def _legal(deck: Deck) -> Deck:
    if reasons := problems(deck):
        raise GwentError(f"the deck {deck.name} is not legal. {' '.join(reasons[:3])}")
    return deck
