"""Card sets and decks as records and runs store them, so that those open without the files that made them."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Kind, Leader, Row
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.validation import check_card, check_leader
from gwent_cli.errors import GwentError

# What the base "standard" means in a stored set. It must never change, whatever becomes of xml/.
STANDARD_BASE: Final = Path(__file__).with_name("standard_1.json")


class StoredCard(Struct, omit_defaults=True):
    id: str
    name: str
    short_name: str
    faction: str
    kind: Kind
    power: int
    rows: tuple[Row, ...]
    abilities: tuple[str, ...]
    links: tuple[str, ...]
    copies: int
    effect: str
    text: str
    picture: str = ""
    flavour: str = ""


class StoredLeader(Struct, omit_defaults=True):
    id: str
    name: str
    short_name: str
    faction: str
    ability: str
    picture: str = ""
    flavour: str = ""


class StoredCardSet(Struct, omit_defaults=True):
    """Cards and leaders laid over a base."""

    base: Literal["standard", "none"]
    cards: Annotated[list[StoredCard], Meta(max_length=limits.CARDS_IN_A_SET)] = []
    leaders: Annotated[list[StoredLeader], Meta(max_length=limits.CARDS_IN_A_SET)] = []


class StoredDeck(Struct, omit_defaults=True, kw_only=True):
    name: str = ""
    leader: str
    cards: dict[str, Annotated[int, Meta(ge=1)]]
    top: list[str] = []


def store_cards(cards: CardSet, decks: Collection[Deck] = ()) -> StoredCardSet:
    """Store the cards that differ from the base, and those that a match between these decks can use."""
    standard, used = standard_base(), _used_by(decks, cards)
    whole = standard.cards.keys() <= cards.cards.keys() and standard.leaders.keys() <= cards.leaders.keys()
    implied = {*standard.cards.values(), *standard.leaders.values()} - used if whole else set()
    own_cards = [card for card in cards.cards.values() if card not in implied]
    own_leaders = [leader for leader in cards.leaders.values() if leader not in implied]
    return StoredCardSet(
        "standard" if whole else "none",
        msgspec.convert(own_cards, list[StoredCard], from_attributes=True),
        msgspec.convert(own_leaders, list[StoredLeader], from_attributes=True),
    )


def restore_cards(stored: StoredCardSet) -> CardSet:
    """Its effects are text that the engine has still to check."""
    base = standard_base() if stored.base == "standard" else CardSet((), ())
    cards = _laid_over(base, stored)
    if (cards.cards, cards.leaders) == (base.cards, base.leaders):
        return base
    for card in cards.cards.values():
        check_card(card, cards.cards)
    for leader in cards.leaders.values():
        check_leader(leader)
    return cards


def store_definition(card: Card | Leader) -> StoredCard | StoredLeader:
    if isinstance(card, Card):
        return msgspec.convert(card, StoredCard, from_attributes=True)
    return msgspec.convert(card, StoredLeader, from_attributes=True)


def store_deck(deck: Deck) -> StoredDeck:
    counts = dict(Counter(card.id for card in deck.cards))
    return StoredDeck(name=deck.name, leader=deck.leader.id, cards=counts, top=[card.id for card in deck.top])


def restore_deck(stored: StoredDeck, cards: CardSet) -> Deck:
    if sum(stored.cards.values()) + len(stored.top) > limits.CARDS_IN_A_DECK:
        raise GwentError(f"a deck is past the limit of {limits.CARDS_IN_A_DECK:,} cards.")
    return Deck(
        stored.name[: limits.NAME_LENGTH],
        cards.leader(stored.leader),
        tuple(map(cards.card, Counter(stored.cards).elements())),
        cards,
        tuple(map(cards.card, stored.top)),
    )


@cache
def standard_base() -> CardSet:
    return _laid_over(CardSet((), ()), msgspec.json.decode(STANDARD_BASE.read_bytes(), type=StoredCardSet))


def _laid_over(base: CardSet, stored: StoredCardSet) -> CardSet:
    return CardSet(
        [*base.cards.values(), *(Card(**msgspec.structs.asdict(card)) for card in stored.cards)],
        [*base.leaders.values(), *(Leader(**msgspec.structs.asdict(one)) for one in stored.leaders)],
    )


def _used_by(decks: Collection[Deck], cards: CardSet) -> set[Card | Leader]:
    """The decks' cards and leaders, and every card that those can bring into play."""
    used: set[Card | Leader] = {deck.leader for deck in decks}
    pending = [card for deck in decks for card in (*deck.top, *deck.cards, cards.horn)]
    while pending:
        if (card := pending.pop()) not in used:
            used.add(card)
            named = (*card.links, *re.findall(r"\w+", card.effect))
            pending += [cards.cards[name] for name in named if name in cards.cards]
    return used
