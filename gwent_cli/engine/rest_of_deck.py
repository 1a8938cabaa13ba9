"""What is left of a known deck, worked out from the table of a typed position."""

from collections import Counter
from typing import NamedTuple

from gwent_cli.cards.card import NEUTRAL, Card, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.engine.masking import shown_cards
from gwent_cli.engine.state import State


class Rest(NamedTuple):
    cards: Pile
    surplus: Pile  # on the player's side or in their hand, though the list has no such card left


def rest_of_deck(state: State, seat: int, deck: Deck) -> Rest:
    """A spy across the table is taken to be from this deck, and one on this side from theirs if it may be."""
    side, listed = state.sides[seat], Counter(deck.top + deck.cards)
    berserker_of = {state.cards.card(card.links[0]): card for card in listed if "berserker" in card.abilities}
    shown = Counter(berserker_of.get(card, card) for card in shown_cards(state, seat))
    theirs = NEUTRAL, state.sides[1 - seat].leader.faction
    on_this_side = side.graveyard + side.close + side.ranged + side.siege
    shown.update(card for card in on_this_side if "spy" in card.abilities and card.faction not in theirs)
    if side.leader_used and side.ability.startswith("horn"):
        shown -= Counter([state.cards.horn])
    surplus = [card for card in (shown - listed).elements() if _cannot_change_hands(card)]
    if side.leader_used and side.ability == "take_enemy_discard":
        del surplus[:1]
    return Rest(tuple((listed - shown).elements()), tuple(surplus))


def _cannot_change_hands(card: Card) -> bool:
    return bool(card.copies) and "spy" not in card.abilities
