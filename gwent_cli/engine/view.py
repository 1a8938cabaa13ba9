"""What one seat may know of a game. A view holds no hidden card, so it cannot leak one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from gwent_cli.cards.card import Card, Leader, Pile, Row
from gwent_cli.engine import scoring
from gwent_cli.engine.chance import UnknowableError
from gwent_cli.engine.events import Event, seen_by
from gwent_cli.engine.leaders import LEADERS
from gwent_cli.engine.masking import dealt_afresh, masked
from gwent_cli.engine.moves import Move
from gwent_cli.engine.state import Question, State, Turn
from gwent_cli.engine.turns import apply, checked, legal_moves, why_illegal

if TYPE_CHECKING:
    from gwent_cli.engine.game import Game

LeaderStatus = Literal["ready", "spent", "passive", "cancelled"]


class PlayerView:
    """One player as a view shows them. A card that the viewer may not see is `UNKNOWN`."""

    __slots__ = ("_side", "_state", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._side, self.seat = state, state.sides[seat], seat

    @property
    def leader(self) -> Leader:
        return self._side.leader

    @property
    def faction(self) -> str:
        return self._side.leader.faction

    @property
    def leader_status(self) -> LeaderStatus:
        if not self._side.ability:
            return "cancelled"
        if not LEADERS[self._side.ability].effect:
            return "passive"
        return "spent" if self._side.leader_used else "ready"

    @property
    def lives(self) -> int:
        return self._side.lives

    @property
    def passed(self) -> bool:
        return self._side.passed

    @property
    def hand(self) -> Pile:
        return self._side.hand

    @property
    def deck(self) -> Pile:
        """Sorted by id: nobody knows a deck's order."""
        return self._side.deck

    @property
    def graveyard(self) -> Pile:
        return self._side.graveyard

    @property
    def score(self) -> int:
        return scoring.score(self._state, self.seat)

    def row(self, row: Row) -> Pile:
        return self._side[row]

    def strengths(self, row: Row) -> tuple[int, ...]:
        return scoring.strengths(self._state, self.seat, row)

    def special(self, row: Row) -> Card | None:
        return self._side.specials.get(row)


class Choice(NamedTuple):
    """A follow-up pick: what will be done with the card, what asks for it, and the cards on offer."""

    action: str  # "summon", "give", "destroy" or "shuffle"
    cause: str  # "medic", a leader's ability, or "effect" for a custom card's
    options: Pile


class Preview(NamedTuple):
    view: View
    events: list[Event]
    certain: bool  # False if it stops short, where a random pick or a hidden card decides the rest


class View:
    __slots__ = ("_legal", "_state", "me", "opponent", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state = masked(state, seat)
        self._legal: tuple[Move, ...] | None = None
        self.seat = seat
        self.me = PlayerView(self._state, seat)
        self.opponent = PlayerView(self._state, 1 - seat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.seat, self._state) == (other.seat, other._state)

    @property
    def question(self) -> Question | None:
        """What this seat is asked: "opener", "redraw", "turn", "pick", or None if it is not its move."""
        return self._state.question if self._state.to_move == self.seat else None

    @property
    def choice(self) -> Choice | None:
        pick = self._state.pick
        if not pick or pick.step.seat != self.seat:
            return None
        cards = tuple(spot.card for spot in pick.options)
        return Choice(type(pick.step.action).__name__.lower(), pick.step.cause, cards)

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def round_scores(self) -> tuple[tuple[int, int], ...]:
        """The totals of finished rounds, by seat."""
        return self._state.round_scores

    @property
    def weather(self) -> Pile:
        return tuple(weather.card for weather in self._state.weather)

    @property
    def history(self) -> tuple[Turn, ...]:
        """Each turn so far as (round, seat, move), without follow-up picks and automatic passes."""
        return self._state.history

    @property
    def lead(self) -> int:
        """Own score less the opponent's."""
        return scoring.lead(self._state, self.seat)

    def card(self, card_id: str) -> Card:
        return self._state.cards.card(card_id)

    def legal_moves(self) -> tuple[Move, ...]:
        if self._legal is None:
            self._legal = legal_moves(self._state) if self.question else ()
        return self._legal

    def why_not(self, move: Move) -> str | None:
        """Why a move is illegal, or None if it is legal."""
        legal = self.legal_moves()
        return None if move in legal else why_illegal(self._state, move, legal)

    def preview(self, move: Move | str) -> Preview:
        """The table straight after a move, before the turn changes hands. Drawn cards stay unknown."""
        state, certain = self._after(move)
        return Preview(View(state, self.seat), seen_by(self.seat, state.events), certain)

    def swing(self, move: Move | str) -> int:
        """How much a move changes the lead, before any follow-up pick."""
        return scoring.lead(self._after(move)[0], self.seat) - self.lead

    def sample(self, *, seed: int) -> Game:
        """A whole game that fits this view, with the unseen cards dealt afresh."""
        from gwent_cli.engine.game import Game

        return Game(dealt_afresh(self._state, self.seat, seed))

    def _after(self, move: Move | str) -> tuple[State, bool]:
        state = self._state.copy()
        try:
            apply(state, checked(state, move, self.legal_moves()))
        except UnknowableError:
            return state, False
        return state, True


def known_state(view: View) -> State:
    """The masked state behind a view, for our own agents and screens. Copy it before changing it."""
    return view._state
