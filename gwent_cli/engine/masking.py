"""Turning hidden cards face down (R11), and dealing guesses in their place."""

import random
from collections import Counter
from functools import lru_cache
from operator import attrgetter
from typing import Final

from gwent_cli.cards.card import NEUTRAL, UNKNOWN, Card, Pile
from gwent_cli.engine.agenda import resolve
from gwent_cli.engine.chance import Chance, NoChance
from gwent_cli.engine.state import Side, State

NO_CHANCE: Final = NoChance()


@lru_cache(maxsize=256)  # a deck stays the same for turns on end
def _sorted(pile: Pile) -> Pile:
    return tuple(sorted(pile, key=attrgetter("id")))


def masked(state: State, seat: int) -> State:
    """A copy that holds only what this seat may know."""
    copy = state.copy(NO_CHANCE)
    copy.masked = True
    own, opponent = copy.sides[seat], copy.sides[1 - seat]
    own.deck = _sorted(own.deck)
    own.revealed = ()  # a peek does not tell its victim what was seen
    known = opponent.revealed = opponent.revealed and _sorted(opponent.revealed)
    opponent.hand = known + (UNKNOWN,) * (len(opponent.hand) - len(known))
    opponent.deck = (UNKNOWN,) * len(opponent.deck)
    opponent.redrawn = ()
    if copy.pick and copy.pick.step.seat != seat:
        copy.pick = copy.pick._replace(options=())
    return copy


def unseen_cards(state: State, seat: int) -> Counter[Card]:
    """The copies that a legal deck of this seat's faction could hold, less those in sight."""
    factions = (NEUTRAL, state.sides[seat].leader.faction)
    unseen = Counter({card: card.copies for card in state.cards.cards.values() if card.faction in factions})
    unseen.subtract(shown_cards(state, seat))
    return +unseen


def shown_cards(state: State, seat: int) -> Pile:
    """This seat's cards that lie face up outside its deck. A spy is taken to come from across the table."""
    side, other = state.sides[seat], state.sides[1 - seat]
    return (
        *[card for card in side.hand if card is not UNKNOWN],
        *[card for card in _in_sight(side) if "spy" not in card.abilities],
        *[card for card in _in_sight(other) if "spy" in card.abilities],
        *[weather.card for weather in state.weather if weather.owner == seat],
    )


def _in_sight(side: Side) -> Pile:
    return (*side.close, *side.ranged, *side.siege, *side.graveyard, *side.specials.values())


def guessed_cards(state: State, seat: int, rng: random.Random) -> list[Card]:
    """A card of this seat's faction for each of its face-down ones."""
    side = state.sides[seat]
    if not (needed := side.hand.count(UNKNOWN) + side.deck.count(UNKNOWN)):
        return []
    pool = list(unseen_cards(state, seat).elements()) or list(state.cards.cards.values())
    return rng.sample(pool * (1 + needed // len(pool)), needed)


def filled(pile: Pile, cards: list[Card]) -> Pile:
    """The pile with its face-down cards replaced by ones taken off the end of `cards`."""
    return tuple([cards.pop() if card is UNKNOWN and cards else card for card in pile])


def dealt(known: State, seat: int, opposing_hand: list[Card], opposing_deck: list[Card], seed: int) -> State:
    """A playable state from a seat's masked one, whose own deck must be face up. Both decks are shuffled."""
    state = known.copy(Chance(seed))
    state.masked = False
    own, opponent = state.sides[seat], state.sides[1 - seat]
    opponent.hand = filled(opponent.hand, opposing_hand)
    opponent.deck = state.chance.shuffled(opposing_deck)

    bottom = Counter(own.redrawn) & Counter(own.deck)  # R3.4
    deck = [*state.chance.shuffled(list((Counter(own.deck) - bottom).elements())), *bottom.elements()]
    own.hand = tuple([deck.pop(0) if card is UNKNOWN and deck else card for card in own.hand])
    own.deck = tuple(deck)
    own.blind_draws = opponent.blind_draws = 0

    if state.pick and not state.pick.options:  # the opponent's options were hidden, so find them again
        state.agenda, state.pick = (state.pick.step, *state.agenda), None
        resolve(state)
    return state


def with_own_deck_guessed(known: State, seat: int, rng: random.Random) -> State:
    """A typed position may give the seat's own deck as a count. This fills it with cards of its faction."""
    if UNKNOWN not in known.sides[seat].deck:
        return known
    state = known.copy()
    own = state.sides[seat]
    own.deck = filled(own.deck, guessed_cards(known, seat, rng))
    return state
