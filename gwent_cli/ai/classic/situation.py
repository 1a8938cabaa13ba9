"""What the classic agent looks at when its turn comes."""

from contextlib import suppress
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import ROWS, Card, Pile, Row
from gwent_cli.engine import board, scoring
from gwent_cli.engine.chance import UnknowableError
from gwent_cli.engine.moves import Move
from gwent_cli.engine.state import Side, State
from gwent_cli.engine.turns import apply

ABILITIES: Final = attrgetter("abilities")


class BoardUnit(NamedTuple):
    """A non-hero unit on the board."""

    card: Card
    row: Row
    strength: int


Units = tuple[BoardUnit, ...]


@lru_cache(maxsize=scoring.CACHED_ROWS)
def _units_of(cards: Pile, row: Row, strengths: tuple[int, ...]) -> Units:
    return tuple(
        [BoardUnit(card, row, points) for card, points in zip(cards, strengths, strict=True) if card.is_plain]
    )


@lru_cache(maxsize=scoring.CACHED_ROWS)
def _boosters_in(cards: Pile) -> Pile:
    return tuple([card for card in cards if "morale" in card.abilities or "horn" in card.abilities])


def _calm_rows(state: State, side: Side) -> list[Row]:
    """The rows in which a unit would count as printed."""
    if state.in_force("double_spies"):
        return []
    rows = zip(ROWS, (side.close, side.ranged, side.siege), strict=True)
    return [
        row
        for row, cards in rows
        if not (row in state.covered or row in side.specials or (cards and _boosters_in(cards)))
    ]


class Situation:
    """One decision's facts, and the questions that its rules and estimates share."""

    def __init__(self, state: State, seat: int, lead: int, rng: Random) -> None:
        self.state, self.seat, self.lead, self.rng = state, seat, lead, rng
        self.own, self.opponent = state.sides[seat], state.sides[1 - seat]
        self.hand = self.own.hand
        self.won = self.opponent.lives == 1
        self.critical = self.own.lives == 1
        self.held = set(chain.from_iterable(map(ABILITIES, self.hand)))
        self._units: dict[int, Units] = {}
        self.calm = _calm_rows(state, self.own)

    def chance(self, part: float, whole: float = 1) -> bool:
        return not whole or self.rng.random() < part / whole

    def units(self, seat: int) -> Units:
        """A side's non-hero units, in board order."""
        if seat not in self._units:
            self._units[seat] = self.row(seat, "close") + self.row(seat, "ranged") + self.row(seat, "siege")
        return self._units[seat]

    def row(self, seat: int, row: Row) -> Units:
        cards = getattr(self.state.sides[seat], row)
        return _units_of(cards, row, scoring.strengths(self.state, seat, row)) if cards else ()

    def worth(self, card: Card, row: Row, state: State | None = None) -> int:
        """The strength that a unit would have in an own row, but for its tight bond."""
        if not card.is_plain or (row in self.calm and not state):
            return card.power
        boosters = _boosters_in(getattr(self.own, row))
        return scoring.strengths(state or self.state, self.seat, row, (*boosters, card))[-1]

    def under(self, weather: Card) -> State:
        """The table as it would be with this weather on it."""
        state = self.state.copy()
        board.lay_weather(state, self.seat, weather)
        return state

    def swing(self, move: Move) -> int:
        """The true change in the lead, as far as this seat can foresee it."""
        state = self.state.copy()
        with suppress(UnknowableError):
            apply(state, move)
        return scoring.lead(state, self.seat) - self.lead
