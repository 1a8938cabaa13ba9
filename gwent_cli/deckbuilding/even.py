"""A deck brought to the level of a rival's, with as few changes as will do."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Final

from gwent_cli.cards.card import Card, Pile
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.cards.random_decks import collection, fetched, grouped
from gwent_cli.deckbuilding.level import edge

# All in points of level.
CLOSE_ENOUGH: Final = 8
EVEN: Final = 50  # at this gap, equal players score 57% and 43%
LEAST_GAIN: Final = 2

CHOICES: Final = 8  # changes that help, of which the best is made
PATIENCE: Final = 150  # changes tried before it is taken that none helps
MOST_EXTRA: Final = 3  # times over that a unit may pass its limit of copies
USUAL_SPECIALS: Final = 6  # a deck is not weakened by filling it with weather
ADDS_A_CARD: Final = 0.85  # the share of changes that bring cards in
ONLY_ADDS: Final = 0.15  # the share of those that take none out


def is_even(deck: Deck, other: Deck) -> bool:
    return abs(edge(deck, other)) <= EVEN


def evened(
    deck: Deck, rival: Deck, rng: Random, signature: Collection[str] = (), *, legal: bool = False
) -> Deck:
    """At the rival's level, with its own leader and the cards with these ids.

    With those kept, no legal deck may reach a very strong or a very weak rival's level. Only then does it
    take more copies of a unit than a player may, and never if it must be `legal`.
    """
    kept = [card for card in deck.cards if card.id in signature]
    kept += [card for card in fetched(deck.leader, list(deck.cards))[:1] if card not in kept]
    owned = _on_offer(deck)
    deck = _brought_to(rival, deck, kept, owned, rng)
    loners = tuple(card for card in owned if card.is_unit and not {"bond", "muster"} & {*card.abilities})
    for extra in range(1, MOST_EXTRA + 1):
        if legal or abs(edge(deck, rival)) <= EVEN / 2:
            break
        deck = _brought_to(rival, deck, kept, owned + extra * loners, rng)
    return deck


def _on_offer(deck: Deck) -> Pile:
    """A custom card has no measured worth, and a Mardroeme is no use alone, so neither is brought in."""
    owned = tuple(
        card for card in collection(deck.card_set, deck.faction) if card.abilities != ("mardroeme",)
    )
    standard = tuple(card for card in owned if standard_cards().cards.get(card.id) is card)
    return standard or owned


def _brought_to(rival: Deck, deck: Deck, kept: list[Card], owned: Pile, rng: Random) -> Deck:
    while (gap := abs(edge(deck, rival))) > CLOSE_ENOUGH:
        tried = (
            (abs(edge(changed, rival)), changed)
            for changed in islice(_changes(deck, kept, owned, rng), PATIENCE)
        )
        better = list(islice((one for one in tried if one[0] <= gap - LEAST_GAIN), CHOICES))
        if not better:
            break
        deck = min(better, key=lambda one: one[0])[1]
    return deck


def _changes(deck: Deck, kept: list[Card], owned: Pile, rng: Random) -> Iterator[Deck]:
    """Random changes, without end. Cards that bond or muster come in together."""
    held = Counter(deck.cards)
    loose = list((held - Counter(kept)).elements())
    spare = grouped(tuple((Counter(owned) - held).elements()))
    units = sum(card.is_unit for card in deck.cards)
    specials = len(deck.cards) - units
    while True:
        new = rng.choice(spare) if spare and rng.random() < ADDS_A_CARD else ()
        is_unit = new[0].is_unit if new else rng.random() < 0.5
        alike = [card for card in loose if card.is_unit == is_unit]
        if not new:
            going = 0 if is_unit and units <= MIN_UNITS else 1
        elif rng.random() < ONLY_ADDS and (is_unit or specials < USUAL_SPECIALS):
            going = 0
        else:
            going = len(new)
        if going > len(alike):
            yield deck
        else:
            cards = held - Counter(rng.sample(alike, going)) + Counter(new)
            yield replace(deck, cards=tuple(cards.elements()))
