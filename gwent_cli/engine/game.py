"""A game as programs use it: decisions in, events out."""

from collections.abc import Mapping
from typing import Any, Self

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.events import Event
from gwent_cli.engine.moves import Move
from gwent_cli.engine.phases import new_state, settle
from gwent_cli.engine.position import dump_position, load_position
from gwent_cli.engine.scoring import score
from gwent_cli.engine.state import SEATS, State
from gwent_cli.engine.turns import apply, checked, legal_moves
from gwent_cli.engine.view import View
from gwent_cli.errors import GwentError


class Game:
    """Always at a decision, or over. Make one with `new` or `from_position`."""

    __slots__ = ("_legal", "_state")

    def __init__(self, state: State) -> None:
        settle(state)
        self._state = state
        self._legal = legal_moves(state)

    @classmethod
    def new(cls, deck_0: Deck, deck_1: Deck, *, seed: int) -> Self:
        return cls(new_state(deck_0, deck_1, Chance(seed)))

    @classmethod
    def from_position(cls, position: Mapping[str, Any], *, seed: int, cards: CardSet | None = None) -> Self:
        return cls(load_position(position, cards or standard_cards(), Chance(seed)))

    def position(self) -> dict[str, Any]:
        return dump_position(self._state)

    @property
    def to_move(self) -> int:
        return self._state.to_move

    @property
    def is_over(self) -> bool:
        return self._state.phase == "over"

    @property
    def winner(self) -> int | None:
        """The seat that won; None until then, and after a draw."""
        return self._state.winner

    @property
    def scores(self) -> tuple[int, int]:
        return score(self._state, 0), score(self._state, 1)

    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, and go on until someone must choose again. After an error nothing has changed."""
        move = checked(self._state, move, self._legal)
        # Only a custom effect can fail halfway, so only then is the old state worth keeping.
        state = self._state.copy() if self._state.cards.has_effects else self._state
        state.events = []
        apply(state, move)
        settle(state)
        self._state, self._legal = state, legal_moves(state)
        return state.events

    def copy(self) -> "Game":
        twin = Game.__new__(Game)
        twin._state, twin._legal = self._state.copy(), self._legal
        return twin

    def view(self, seat: int) -> View:
        if seat not in SEATS:
            raise GwentError(f"the seats are 0 and 1, not {seat!r}.")
        return View(self._state, seat)
