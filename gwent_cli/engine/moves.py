"""Moves and their notation."""

import re
from functools import cache
from typing import Final, Literal, NamedTuple, cast

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Row
from gwent_cli.errors import GwentError

Verb = Literal["first", "second", "redraw", "keep", "play", "leader", "pass", "choose"]

NOTATION: Final = re.compile(
    rf"(first|second|keep|leader|pass)|(redraw|choose) (\S+)|play (\S+)(?: ({'|'.join(ROWS)})(?: on (\S+))?)?"
)


class Move(NamedTuple):
    """One decision. Cards go by id, and `str(move)` is the notation."""

    verb: Verb
    card: str | None = None
    row: Row | None = None
    target: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.verb, self.card, self.row, self.target and f"on {self.target}")))

    @staticmethod
    def parse(text: str) -> "Move":
        match = NOTATION.fullmatch(" ".join(text.lower().split()))
        if not match:
            raise GwentError(
                f"{text[:80]!r} is not a move. Moves look like: play ves, play yaevinn ranged, "
                "play decoy close on ves, leader, pass, choose ves, redraw ves, keep, first, second."
            )
        bare, verb, picked, card, row, target = match.groups()
        return Move(cast("Verb", bare or verb or "play"), picked or card, cast("Row | None", row), target)


FIRST: Final = Move("first")
SECOND: Final = Move("second")
KEEP: Final = Move("keep")
LEADER: Final = Move("leader")
PASS: Final = Move("pass")


@cache
def plays_of(card: Card) -> tuple[Move, ...]:
    """Every way to play a card that needs no target, on an empty board."""
    if card is UNKNOWN:
        return ()
    if card.is_agile or (card.kind == "special" and card.rows):
        return tuple(Move("play", card.id, row) for row in card.rows)
    return (Move("play", card.id),)
