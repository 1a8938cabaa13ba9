"""The best deck that a collection allows, by rules of thumb that answer at once."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean
from typing import Final

from gwent_cli.cards.card import Card, Leader, Pile, without
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import may_join
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS
from gwent_cli.cards.random_decks import worth
from gwent_cli.deckbuilding.counter_matrix import against_typical, fitted_matrix, unusual
from gwent_cli.deckbuilding.roles import count_traits, leader_is_idle, role_of

PARTNER: Final = {"bond": 0.55, "muster": 0.6}  # what each partner in the deck adds, as a share of its power
# The worth of a special's first copy, its second and its third.
SPECIAL_WORTH: Final = {"horn": (13, 10, 6), "scorch": (12, 9, 6), "decoy": (11, 9, 6)}


def best_deck(deck: Deck, owned: Pile, leaders: Iterable[Leader]) -> Deck:
    """`deck` gives the name and the faction. It is legal if the collection has units enough."""
    usable = Counter(card for card in owned if may_join(card.faction, deck.faction))
    units = tuple(card for card in usable for _ in range(min(usable[card], card.copies)) if card.is_unit)
    while len(units) > MIN_UNITS:
        units = without(units, _weakest(units, units))
    average = fmean([worth_among(card, units) for card in units] or [0])
    specials = [
        card
        for card in sorted(usable, key=lambda card: card.id)
        for value in SPECIAL_WORTH.get(role_of(card), ())[: usable[card]]
        if value > average
    ]
    return _with_best_leader(replace(deck, cards=(*units, *specials[:MAX_SPECIALS]), top=()), leaders)


def _with_best_leader(deck: Deck, leaders: Iterable[Leader]) -> Deck:
    """Under the most promising leader of its faction, by the matrix that counter decks are drafted with."""
    matrix = fitted_matrix()
    traits = unusual(matrix, count_traits(deck.cards))

    def promise(leader: Leader) -> tuple[bool, float]:
        return not leader_is_idle(leader, deck.cards), against_typical(
            matrix["leaders"][leader.ability], traits
        )

    return replace(deck, leader=max((one for one in leaders if one.faction == deck.faction), key=promise))


def with_card(deck: Deck, card: Card) -> tuple[Deck, Card | None]:
    """The deck with the card in it, and the card that made room, since a thin deck draws its best."""
    cards = (*deck.cards, card)
    alike = tuple(other for other in deck.cards if other.is_unit == card.is_unit and other is not card)
    held = sum(other.is_unit == card.is_unit for other in cards)
    is_full = held > (MIN_UNITS if card.is_unit else MAX_SPECIALS)
    out = _weakest(alike, cards) if is_full and alike else None
    return replace(deck, cards=without(cards, out) if out else cards), out


def worth_among(card: Card, cards: Pile) -> float:
    """Roughly the points that a card brings in a deck of these cards, of which it is one."""
    if card.is_plain and (ability := next((name for name in PARTNER if name in card.abilities), None)):
        partners = [other for other in without(cards, card) if other.id in card.links]
        return card.power + PARTNER[ability] * sum(partner.power for partner in partners)
    return worth(card)


def _weakest(candidates: Pile, cards: Pile) -> Card:
    return min(dict.fromkeys(candidates), key=lambda card: (worth_among(card, cards), card.id))
