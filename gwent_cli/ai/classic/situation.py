"""What the classic agent looks at when its turn comes. Whatever follows from a row alone is cached by it."""

from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import ROWS, Card, Row
from gwent_cli.engine import Move
from gwent_cli.engine.search import Rows, Scenario, ScoredRow

ROW_SCORCH_TOTAL: Final = 10  # the least that a row must total for its scorch to burn
CACHED_ROWS: Final = 1 << 13
ABILITIES_OF: Final = attrgetter("abilities")
NOTHING: Final[frozenset[str]] = frozenset()
PLACE: Final = {row: place for place, row in enumerate(ROWS)}


class BoardUnit(NamedTuple):
    """A non-hero unit on the board."""

    card: Card
    row: Row
    strength: int


Units = tuple[BoardUnit, ...]


@lru_cache(maxsize=CACHED_ROWS)
def units_in(scored: ScoredRow, row: Row) -> Units:
    pairs = zip(scored.cards, scored.strengths, strict=True)
    return tuple([BoardUnit(card, row, points) for card, points in pairs if card.is_plain])


def units_on(rows: Rows) -> Units:
    """A side's non-hero units, in board order."""
    close, ranged, siege = rows
    return units_in(close, "close") + units_in(ranged, "ranged") + units_in(siege, "siege")


@lru_cache(maxsize=CACHED_ROWS)
def _boosts(row: ScoredRow) -> ScoredRow:
    """The row with only those cards that strengthen every newcomer."""
    return row.with_cards(
        tuple([card for card in row.cards if "morale" in card.abilities or "horn" in card.abilities])
    )


@lru_cache(maxsize=CACHED_ROWS)
def worth_among(boosts: ScoredRow, card: Card) -> int:
    """The strength that a unit would have beside these, and so without its tight bond."""
    return boosts.with_cards((*boosts.cards, card)).strengths[-1]


class Situation:
    """One decision's facts, and the questions that its rules and estimates share."""

    def __init__(self, scenario: Scenario, rng: Random) -> None:
        self.scenario, self.seat, self.rng = scenario, scenario.seat, rng
        self.own, self.opponent, self.hand = scenario.me, scenario.opponent, scenario.me.hand
        self.must_win = self.own.lives == 1
        self.can_finish = self.opponent.lives == 1  # winning this round wins the match
        self.held = NOTHING.union(*map(ABILITIES_OF, self.hand))  # the abilities in hand
        self.rows, self.their_rows = scenario.board()
        close, ranged, siege = self.rows
        self.lead = scenario.lead()
        self.boosts = {"close": _boosts(close), "ranged": _boosts(ranged), "siege": _boosts(siege)}
        self._swings: dict[Card, dict[Move, int]] = {}
        self.trying = ""  # the rule that any dice are now thrown for
        self.dice: list[tuple[str, float, float]] = []  # each as a `Roll`

    def chance(self, part: float, whole: float = 1) -> bool:
        """Throw the dice, which come up true `part` times in `whole`."""
        if not whole:
            return True
        odds, rolled = part / whole, self.rng.random()
        if self.trying:
            self.dice.append((self.trying, odds, rolled))
        return rolled < odds

    def units(self) -> Units:
        """The own non-hero units."""
        return units_on(self.rows)

    def row(self, row: Row) -> ScoredRow:
        return self.rows[PLACE[row]]

    def their_row(self, row: Row) -> ScoredRow:
        return self.their_rows[PLACE[row]]

    def worth(self, card: Card, row: Row) -> int:
        return worth_among(self.boosts[row], card)

    def swing(self, move: Move) -> int:
        """The true change in the lead, as far as this seat can foresee it."""
        return self.scenario.after_effects(move).lead() - self.lead

    def swings(self, card: Card) -> dict[Move, int]:
        """For each way to play a card. A hand may hold thousands of its copies."""
        if card not in self._swings:
            moves = [move for move in self.scenario.legal_moves() if move.card == card.id]
            self._swings[card] = {move: self.swing(move) for move in moves}
        return self._swings[card]
