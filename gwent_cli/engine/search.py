"""The engine as an agent searches it. A `Scenario` is made from a view, so it holds no hidden card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Pile, Row, without
from gwent_cli.engine import masking, phases, sampling, scoring
from gwent_cli.engine.abilities import cards_drawn, mustered
from gwent_cli.engine.actions import better_rows
from gwent_cli.engine.board import avengers_token, transformed
from gwent_cli.engine.chance import BranchingChance, Chance, UnknowableError, UnscriptedError
from gwent_cli.engine.events import Event
from gwent_cli.engine.game import Game, View
from gwent_cli.engine.leaders import LEADERS, depends_on_deck, leader_usable, may_still_act
from gwent_cli.engine.moves import Move
from gwent_cli.engine.player_state import PlayerState
from gwent_cli.engine.scoring import Rows, ScoredRow, rows_since
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply, legal_moves, redraws_left

__all__ = [
    "PlayerState",
    "Rows",
    "Scenario",
    "ScoredRow",
    "avengers_token",
    "cards_drawn",
    "mustered",
    "transformed",
]

MOST_OUTCOMES: Final = 12


class PendingPick(NamedTuple):
    cause: str
    steps_after: int  # of the effect that asks for it


class Scenario:
    """What a seat knows, played on in its imagination. It never changes: trying a move gives another."""

    __slots__ = ("_board", "_parent", "_state", "cards", "me", "opponent", "phase", "round", "seat", "sides")

    def __init__(self, state: State, seat: int, parent: Scenario | None = None) -> None:
        """`parent` is the scenario that a move was tried in, whose unchanged rows need no scoring."""
        self._state, self.seat, self._parent = state, seat, parent
        self._board: tuple[Rows, Rows] | None = None
        self.cards, self.phase, self.round = state.cards, state.phase, state.round
        self.sides: tuple[PlayerState, PlayerState] = state.sides
        self.me, self.opponent = self.sides[seat], self.sides[1 - seat]

    @classmethod
    def of(cls, view: View, seed: int | None = None) -> Scenario:
        """`seed` settles the random picks of the moves tried. Without one, a move stops short of them."""
        return cls(view._state if seed is None else view._state.copy(Chance(seed)), view.seat)

    # The table

    @property
    def to_move(self) -> int:
        return self._state.to_move

    @property
    def opener(self) -> int | None:
        return self._state.opener

    @property
    def winner(self) -> int | None:
        return self._state.winner

    @property
    def covered(self) -> frozenset[Row]:
        """The rows under weather."""
        return self._state.covered

    @property
    def pick(self) -> PendingPick | None:
        state = self._state
        return PendingPick(state.pick.step.cause, len(state.agenda)) if state.pick else None

    @property
    def events(self) -> list[Event]:
        """Of the move that led here."""
        return self._state.events

    @property
    def used_chance(self) -> bool:
        """Whether a random pick was made on the way here."""
        return self._state.chance.count > 0

    def key(self) -> Hashable:
        """The same for every order of play that leads to this table."""
        return self._state.key()

    # Questions of the rules

    def legal_moves(self) -> tuple[Move, ...]:
        return legal_moves(self._state)

    def board(self) -> tuple[Rows, Rows]:
        """The own rows, and the opponent's."""
        if self._board:
            return self._board
        state, seat = self._state, self.seat
        if parent := self._parent:
            own, theirs = parent.board()
            earlier = parent._state
            self._board = rows_since(state, seat, earlier, own), rows_since(state, 1 - seat, earlier, theirs)
        else:
            self._board = scoring.rows(state, seat), scoring.rows(state, 1 - seat)
        return self._board

    def lead(self) -> int:
        (close, ranged, siege), theirs = self.board()
        return close.total + ranged.total + siege.total - theirs[0].total - theirs[1].total - theirs[2].total

    def empty_rows(self) -> Rows:
        """The own rows as a new round would find them."""
        return scoring.empty_rows(self._state, self.seat)

    def lives_after(self, winner: int | None) -> tuple[int, int]:
        """By seat, if the round ended with this winner."""
        return phases.lives_after(self._state, winner)

    def draws_for_winning(self, seat: int) -> int:
        return phases.draws_for_winning(self._state.sides[seat])

    def sits_out(self, seat: int) -> bool:
        """Whether the seat, as it stands, would take no part in a new round."""
        return phases.sits_out(self._state.sides[seat])

    def tie_winner(self) -> int | None:
        return scoring.round_winner(self._state, (0, 0))

    def redraws_left(self) -> int:
        return redraws_left(self._state, self.seat)

    def leader_usable(self) -> bool:
        return leader_usable(self._state, self.seat)

    def leader_is_uncertain(self) -> bool:
        """Whether the own leader looks in a deck from which unknown cards have been drawn."""
        if not (self.me.blind_draws and self.me.ability):
            return False
        ability = LEADERS[self.me.ability]
        return ability.reads_deck or ability.takes_from_deck

    def opponent_may_act(self) -> bool:
        """Whether the opponent could take another turn in this round."""
        return may_still_act(self._state, 1 - self.seat)

    def better_rows(self) -> list[tuple[Card, Row, Row]]:
        """Each own agile unit that would be stronger elsewhere, with its row and the better one."""
        return better_rows(self._state, self.seat)

    def unseen_cards(self) -> Counter[Card]:
        """The copies that the opponent could still be hiding."""
        return masking.unseen_cards(self._state, 1 - self.seat)

    def own_cards(self) -> Pile:
        """The deck that this seat began with, as far as the table tells."""
        return sampling.own_cards(self._state, self.seat)

    # Trying moves, which must be legal

    def after_effects(self, move: Move) -> Scenario:
        """Straight after a move, up to any pick. The turn does not change hands."""
        state = self._state.copy()
        state.imagined = True
        try:  # noqa: SIM105 - `suppress` would cost a twentieth of the move
            apply(state, move)
        except UnknowableError:
            pass
        return Scenario(state, self.seat, self)

    def after_phases(self, move: Move, seed: int | None = None) -> Scenario:
        """After a move and the phases that follow, for as long as no hidden card could change them."""
        return self._run_phases(move, None if seed is None else Chance(seed))

    def outcomes(self, move: Move) -> list[tuple[float, Scenario]]:
        """`after_phases` for each way that chance could fall, with its odds; none if there are too many."""
        found: list[tuple[float, Scenario]] = []
        pending: list[tuple[float, tuple[int, ...]]] = [(1.0, ())]
        while pending and len(found) + len(pending) <= MOST_OUTCOMES:
            odds, script = pending.pop()
            try:
                found.append((odds, self._run_phases(move, BranchingChance(script))))
            except UnscriptedError as branch:
                if branch.ways > MOST_OUTCOMES:
                    return []
                pending += [(odds / branch.ways, (*script, way)) for way in range(branch.ways)]
        return [] if pending else found

    def _run_phases(self, move: Move, chance: Chance | None) -> Scenario:
        state = self._state.copy(chance)
        state.imagined, waiting = True, 1 - state.to_move
        apply(state, move)
        while not state.pick and (phase := phases.PHASES.get(state.phase)):
            if state.phase == "turn_start" and state.turn == waiting and depends_on_deck(state, waiting):
                break
            phase(state)
        return Scenario(state, self.seat, self)

    # Supposing

    def at_turn(self) -> Scenario:
        """With the player whose turn it is about to move, even if they have just moved."""
        if self._state.pick or self.phase not in ("handover", "turn_start"):
            return self
        state = self._state.copy()
        state.begin_turn()
        return Scenario(state, self.seat, self)

    def holding(self, seat: int, card: Card) -> Scenario:
        """With this card for one that the seat holds face down. An own card comes out of the deck."""
        state = self._state.copy()
        side = state.sides[seat]
        side.hand = sampling.filled(side.hand, [card])
        if seat == self.seat:
            side.deck, side.blind_draws = without(side.deck, card), 0
        return Scenario(state, self.seat)

    def with_own_cards(self, hand: Pile, deck: Pile) -> Scenario:
        """With this hand and deck, and no own card on the board or in the graveyard."""
        state = self._state.copy()
        side = state.sides[self.seat]
        side.hand, side.deck = hand, deck
        side.graveyard = side.close = side.ranged = side.siege = ()
        return Scenario(state, self.seat)

    def with_own_deck_guessed(self, rng: Random) -> Scenario:
        """A typed position may give the own deck as a count. This fills it with cards of its faction."""
        return Scenario(sampling.with_own_deck_guessed(self._state, self.seat, rng), self.seat)

    def deal(self, opposing_hand: list[Card], opposing_deck: list[Card], seed: int) -> Game:
        """A whole game in which these are the opponent's hidden cards, with both decks shuffled."""
        state = sampling.dealt(self._state, self.seat, opposing_hand, opposing_deck, seed)
        state.imagined = True
        return Game(state)
