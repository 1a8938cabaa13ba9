"""What became of a seat's cards in one game."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from gwent_cli.cards.card import Card, Pile
from gwent_cli.engine import Event


class CardUses(NamedTuple):
    """Each counts copies."""

    dealt: Counter[Card]  # before the redraw
    redrawn: Counter[Card]
    drawn: Counter[Card]  # in the redraw or later
    played: Counter[Card]  # from the hand, so twice if a Decoy took it back
    left: Counter[Card]  # in hand at the end


def card_uses(events: Iterable[Event], seat: int, last_hand: Pile) -> CardUses:
    uses = CardUses(Counter(), Counter(), Counter(), Counter(), Counter(last_hand))
    by_kind = {"dealt": uses.dealt, "drew": uses.drawn, "played": uses.played}
    for event in events:
        if event.seat == seat and event.kind == "redrew":
            uses.redrawn.update(event.cards[:1])
            uses.drawn.update(event.cards[1:])
        elif event.seat == seat and event.kind in by_kind:
            by_kind[event.kind].update(event.cards)
    return uses
