"""What a seat may know (R11): turning hidden cards face down, and counting those in sight."""

from collections import Counter
from functools import lru_cache
from operator import attrgetter
from typing import Final

from gwent_cli.cards.card import NEUTRAL, UNKNOWN, Card, Pile
from gwent_cli.engine.chance import NoChance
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
