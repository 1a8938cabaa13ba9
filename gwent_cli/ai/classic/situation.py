"""What the classic agent looks at when its turn comes."""

from functools import lru_cache
from itertools import chain
from operator import attrgetter
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Pile, Row
from gwent_cli.engine import Move
from gwent_cli.engine.search import Scenario

ABILITIES: Final = attrgetter("abilities")
CACHED_ROWS: Final = 1 << 14


class BoardUnit(NamedTuple):
    """A non-hero unit on the board."""

    card: Card
    row: Row
    strength: int


Units = tuple[BoardUnit, ...]


@lru_cache(maxsize=CACHED_ROWS)
def _units_of(cards: Pile, row: Row, strengths: tuple[int, ...]) -> Units:
    return tuple(
        [BoardUnit(card, row, points) for card, points in zip(cards, strengths, strict=True) if card.is_plain]
    )


@lru_cache(maxsize=CACHED_ROWS)
def _boosters_in(cards: Pile) -> Pile:
    return tuple([card for card in cards if "morale" in card.abilities or "horn" in card.abilities])


def _calm_rows(scenario: Scenario) -> list[Row]:
    """The own rows in which a unit would count as printed."""
    side, covered = scenario.me, scenario.covered
    if "double_spies" in (side.ability, scenario.opponent.ability):
        return []
    rows: tuple[tuple[Row, Pile], ...] = ("close", side.close), ("ranged", side.ranged), ("siege", side.siege)
    return [
        row
        for row, cards in rows
        if not (row in covered or row in side.specials or (cards and _boosters_in(cards)))
    ]


class Situation:
    """One decision's facts, and the questions that its rules and estimates share."""

    def __init__(self, scenario: Scenario, lead: int, rng: Random) -> None:
        self.scenario, self.seat, self.lead, self.rng = scenario, scenario.seat, lead, rng
        self.own, self.opponent = scenario.me, scenario.opponent
        self.hand = self.own.hand
        self.won = self.opponent.lives == 1
        self.critical = self.own.lives == 1
        self.held = set(chain.from_iterable(map(ABILITIES, self.hand)))
        self._units: dict[int, Units] = {}
        self._swings: dict[Card, dict[Move, int]] = {}
        self.calm = _calm_rows(scenario)

    def chance(self, part: float, whole: float = 1) -> bool:
        return not whole or self.rng.random() < part / whole

    def units(self, seat: int) -> Units:
        """A side's non-hero units, in board order."""
        if seat not in self._units:
            self._units[seat] = self.row(seat, "close") + self.row(seat, "ranged") + self.row(seat, "siege")
        return self._units[seat]

    def row(self, seat: int, row: Row) -> Units:
        cards = getattr(self.scenario.sides[seat], row)
        return _units_of(cards, row, self.scenario.strengths(seat, row)) if cards else ()

    def opposing_total(self, row: Row) -> int:
        return sum(self.scenario.strengths(1 - self.seat, row))

    def worth(self, card: Card, row: Row, *, under_weather: bool = False) -> int:
        """The strength that a unit would have in an own row, but for its tight bond."""
        if not card.is_plain or (row in self.calm and not under_weather):
            return card.power
        cards, covered = (
            (*_boosters_in(getattr(self.own, row)), card),
            under_weather or row in self.scenario.covered,
        )
        return self.scenario.strengths_of(cards, self.own.specials.get(row), covered)[-1]

    def swing(self, move: Move) -> int:
        """The true change in the lead, as far as this seat can foresee it."""
        return self.scenario.after_effects(move).lead() - self.lead

    def swings(self, card: Card) -> dict[Move, int]:
        """For each way to play a card. A hand may hold thousands of its copies."""
        if card not in self._swings:
            moves = [move for move in self.scenario.legal_moves() if move.card == card.id]
            self._swings[card] = {move: self.swing(move) for move in moves}
        return self._swings[card]
