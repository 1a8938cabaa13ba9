"""The way into the engine: a `Game`, and the `View` that a seat has of it. Each can make the other."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple, Self

from gwent_cli.cards.card import Card, Pile
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.engine import phases, scoring
from gwent_cli.engine.chance import Chance, ChanceOutcome, RecordedChance, UnknowableError
from gwent_cli.engine.events import Event, seen_by
from gwent_cli.engine.masking import masked
from gwent_cli.engine.moves import Move
from gwent_cli.engine.player_view import PlayerView, ids, player_values
from gwent_cli.engine.position import dump_position, load_position
from gwent_cli.engine.sampling import sampled
from gwent_cli.engine.state import MOST_PICKS, SEATS, Phase, Question, State, Turn
from gwent_cli.engine.turns import apply, checked, legal_moves, redraws_left, why_illegal
from gwent_cli.errors import GwentError


class Game:
    """A whole match. One made with `new` or `from_position` is always at a decision, or over."""

    __slots__ = ("_legal", "_state")

    def __init__(self, state: State) -> None:
        self._state = state
        self._legal: tuple[Move, ...] | None = None

    @classmethod
    def new(cls, deck_0: Deck, deck_1: Deck, *, seed: int) -> Self:
        return cls(phases.settle(phases.new_state(deck_0, deck_1, Chance(seed))))

    @classmethod
    def from_position(cls, position: Mapping[str, Any], *, seed: int, cards: CardSet | None = None) -> Self:
        return cls(phases.settle(load_position(position, cards or standard_cards(), Chance(seed))))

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
        return scoring.score(self._state, 0), scoring.score(self._state, 1)

    def legal_moves(self) -> tuple[Move, ...]:
        if self._legal is None:
            self._legal = legal_moves(self._state)
        return self._legal

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, and go on until someone must choose again. After an error nothing has changed."""
        state = self._state
        move = checked(state, move, self._legal)
        state.events, self._legal = [], None
        apply(state, move)
        return phases.settle(state).events

    def copy(self) -> Game:
        twin = Game(self._state.copy())
        twin._legal = self._legal
        return twin

    def view(self, seat: int) -> View:
        if seat not in SEATS:
            raise GwentError(f"the seats are 0 and 1, not {seat!r}.")
        return View(self._state, seat)

    # The rest is for the game flow and the records, which stop between phases. It is not public.

    @classmethod
    def unstarted(
        cls, deck_0: Deck, deck_1: Deck, chance: Chance, most_picks: int | None = MOST_PICKS
    ) -> Self:
        """A game before its first phase."""
        state = phases.new_state(deck_0, deck_1, chance)
        state.most_picks = most_picks
        return cls(state)

    @property
    def phase(self) -> Phase:
        """The phase to show. It stays "turn" during a pick, and when the same player will move again."""
        state = self._state
        phase = state.phase
        return "turn" if phase == "handover" and (state.pick or state.sides[1 - state.turn].passed) else phase

    @property
    def question(self) -> Question | None:
        """The decision that the game waits for, if it does."""
        return self._state.question

    def step(self, move: Move | None = None) -> list[Event]:
        """Make the move that the game waits for or, given none, run the phase that is due."""
        state = self._state
        state.events, self._legal = [], None
        if move:
            apply(state, checked(state, move))
        else:
            phases.advance(state)
        return state.events

    def concede(self, seat: int) -> list[Event]:
        """Run on to the next decision, where a record's line ends, and concede unless the game is over."""
        state = self._state
        state.events, self._legal = [], None
        if phases.settle(state).phase != "over":
            phases.concede(state, seat)
        return state.events

    def copy_at_next_decision(self, move: Move | None = None) -> tuple[Game, list[ChanceOutcome]]:
        """A copy played on to the next decision, and how chance fell on the way."""
        state = self._state.copy()
        state.chance = chance = RecordedChance(state.chance)
        if move:
            apply(state, checked(state, move))
        phases.settle(state)
        state.chance = chance.copy()  # a plain `Chance`, which records no outcomes
        return Game(state), chance.outcomes


def run_to_decision(game: Game) -> list[Event]:
    """Run the phases that are due, as in a game that is `unstarted`."""
    game._state.events, game._legal = [], None
    return phases.settle(game._state).events


def transposition_key(game: Game) -> Hashable:
    """The same for every order of play that leads to this table."""
    return game._state.key()


def random_events(game: Game) -> int:
    """How many shuffles, tosses and random picks there have been."""
    return game._state.chance.count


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
    """What one seat may know of a game. It holds no hidden card, so it cannot leak one."""

    __slots__ = ("_legal", "_state", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state = masked(state, seat)
        self._legal: tuple[Move, ...] | None = None
        self.seat = seat

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.seat, self._state) == (other.seat, other._state)

    def __hash__(self) -> int:
        state = self._state
        piles = [(side.hand, side.close, side.ranged, side.siege, side.graveyard) for side in state.sides]
        return hash((self.seat, state.phase, state.turn, state.history, *piles))

    @property
    def me(self) -> PlayerView:
        return PlayerView(self._state, self.seat)

    @property
    def opponent(self) -> PlayerView:
        return PlayerView(self._state, 1 - self.seat)

    def player(self, seat: int) -> PlayerView:
        return self.me if seat == self.seat else self.opponent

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
    def redraws_left(self) -> int:
        return redraws_left(self._state, self.seat)

    @property
    def opener(self) -> int | None:
        """The seat that opens round one, once that is decided."""
        return self._state.opener

    @property
    def is_over(self) -> bool:
        return self._state.phase == "over"

    @property
    def winner(self) -> int | None:
        return self._state.winner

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

    @property
    def card_set(self) -> CardSet:
        return self._state.cards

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
        return Preview(View(state, self.seat), seen_by([self.seat], state.events), certain)

    def swing(self, move: Move | str) -> int:
        """How much a move changes the lead, before any follow-up pick."""
        return scoring.lead(self._after(move)[0], self.seat) - self.lead

    def sample(self, *, seed: int, opponent_deck: Deck | None = None) -> Game:
        """A whole game that fits this view. The unseen cards come from that deck, or else from a guess."""
        return Game(phases.settle(sampled(self._state, self.seat, seed, opponent_deck)))

    def to_dict(self) -> dict[str, Any]:
        """All that the view holds, as JSON values. Cards go by id, and moves by their notation."""
        state, choice = self._state, self.choice
        return {
            "seat": self.seat,
            "question": self.question,
            "choice": choice and choice._asdict() | {"options": ids(choice.options)},
            "legal_moves": [str(move) for move in self.legal_moves()],
            "redraws_left": self.redraws_left,
            "opener": self.opener,
            "round": self.round,
            "round_scores": [list(scores) for scores in self.round_scores],
            "lead": self.lead,
            "is_over": self.is_over,
            "winner": self.winner,
            "weather": [{"card": card.id, "owner": owner} for card, owner in state.weather],
            "history": [turn._asdict() | {"move": str(turn.move)} for turn in self.history],
            "me": player_values(state, self.seat),
            "opponent": player_values(state, 1 - self.seat),
        }

    def _after(self, move: Move | str) -> tuple[State, bool]:
        state = self._state.copy()
        try:
            apply(state, checked_move(self, move))
        except UnknowableError:
            return state, False
        return state, True


# These are functions, not methods, so that they stay out of the public names of `View`.


def checked_move(view: View, move: Move | str) -> Move:
    """The move if this seat may make it; otherwise an error that says why not."""
    return checked(view._state, move, view.legal_moves())


def round_winner(view: View, scores: tuple[int, int]) -> int | None:
    """The seat that takes a round with these totals."""
    return scoring.round_winner(view._state, scores)


def seat_ahead(view: View) -> int | None:
    """The seat that would take the round if it ended now."""
    return round_winner(view, (view.player(0).score, view.player(1).score))


def stopped_cards(view: View) -> Pile:
    """The cards whose effects have been stopped at a limit in this game."""
    return view._state.stopped


def is_open_pick(view: View) -> bool:
    """Whether the seat is picking among cards that the other player can see too."""
    pick = view._state.pick
    return pick is not None and all(spot.zone == "graveyard" for spot in pick.options)
