"""What happened, as data for whoever shows or studies a game."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from gwent_cli.cards.card import UNKNOWN, Pile, Row

EventKind = Literal[
    "cancelled",  # this seat's leader does nothing
    "opens",  # this seat opens round one; the cause is "coin" or "choice"
    "dealt",
    "redrew",  # the card returned, then the card drawn
    "round_started",  # this seat moves first
    "played",  # from the hand
    "leader",
    "passed",  # the cause is "empty_hand" for an automatic pass
    "summoned",  # entered play other than from the hand
    "drew",
    "took",  # into this seat's hand
    "destroyed",  # from this seat's side of the board
    "discarded",  # from this seat's hand or deck
    "cleared",  # weather
    "transformed",  # the berserker, then what it became
    "peeked",  # at the other seat's hand
    "shuffled",  # into this seat's deck
    "moved",  # to this row
    "kept",  # on the board for the next round
    "stopped",  # the card's effect reached a limit, and went no further
    "round_ended",  # the seat is the winner, or None
    "conceded",
    "game_ended",  # the seat is the winner, or None
]


class Event(NamedTuple):
    kind: EventKind
    seat: int | None
    cards: Pile = ()
    row: Row | None = None
    cause: str = ""  # the ability, leader ability or faction behind it
    secret: bool = False  # only `seat` may see the cards


def seen_by(seats: Collection[int | None], events: Iterable[Event]) -> list[Event]:
    """The events with every card that none of these seats may see turned face down."""
    return [
        event._replace(cards=(UNKNOWN,) * len(event.cards))
        if event.secret and event.seat not in seats
        else event
        for event in events
    ]
