"""What the classic agent looks at when its turn comes."""

from random import Random
from typing import NamedTuple

from gwent_cli.cards.card import ROWS, Card, Row
from gwent_cli.engine import scoring
from gwent_cli.engine.chance import UnknowableError
from gwent_cli.engine.moves import Move
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply


class Unit(NamedTuple):
    """A non-hero unit on the board."""

    card: Card
    row: Row
    strength: int


class Situation:
    """One decision's facts, and the questions that its rules and estimates share."""

    __slots__ = ("critical", "hand", "lead", "opponent", "own", "rng", "seat", "state", "won")

    def __init__(self, state: State, seat: int, lead: int, rng: Random) -> None:
        self.state, self.seat, self.lead, self.rng = state, seat, lead, rng
        self.own, self.opponent = state.sides[seat], state.sides[1 - seat]
        self.hand = self.own.hand
        self.won = self.opponent.lives == 1
        self.critical = self.own.lives == 1

    def chance(self, part: float, whole: float = 1) -> bool:
        return not whole or self.rng.random() < part / whole

    def holds(self, ability: str) -> bool:
        return any(ability in card.abilities for card in self.hand)

    def units(self, seat: int, rows: tuple[Row, ...] = ROWS) -> list[Unit]:
        """A side's non-hero units, in board order."""
        side = self.state.sides[seat]
        return [
            Unit(card, row, strength)
            for row in rows
            if (cards := side[row])
            for card, strength in zip(cards, scoring.strengths(self.state, seat, row), strict=True)
            if card.is_plain
        ]

    def worth(self, card: Card, row: Row, state: State | None = None) -> int:
        """The strength that a unit would have in an own row, but for its tight bond."""
        if not card.is_plain:
            return card.power
        others = self.own[row]
        if "bond" in card.abilities:
            others = tuple([other for other in others if other.id not in card.links])
        return scoring.strengths(state or self.state, self.seat, row, (*others, card))[-1]

    def after(self, move: Move) -> State:
        """The table after a legal move, as far as this seat can foresee it."""
        state = self.state.copy()
        try:  # noqa: SIM105 - `suppress` costs more than the move
            apply(state, move)
        except UnknowableError:
            pass
        return state

    def swing(self, move: Move) -> int:
        return scoring.lead(self.after(move), self.seat) - self.lead
