"""The verbs of the effect language. An effect is a tuple of actions, which run in order."""

from __future__ import annotations

from collections import Counter
from enum import Enum
from functools import cached_property
from operator import attrgetter

from msgspec.structs import replace

from gwent_cli.cards.card import ROWS, Card, Row
from gwent_cli.engine import board
from gwent_cli.engine.events import Event, EventKind
from gwent_cli.engine.filters import Word
from gwent_cli.engine.scoring import strength_on_arrival, strengths
from gwent_cli.engine.selectors import Choose, Copy, Selector
from gwent_cli.engine.state import EffectStep, Pick, Spot, State
from gwent_cli.engine.zones import Zones


class Recipient(Enum):
    OWN = "own"
    OPPONENT = "opponent"
    HOLDER = "holder"  # whoever's zone the card is in

    def __repr__(self) -> str:
        return self.name

    def seat(self, step: EffectStep, spot: Spot | None = None) -> int:
        if self is HOLDER and spot:
            return spot.seat
        return 1 - step.seat if self is OPPONENT else step.seat


OWN, OPPONENT, HOLDER = Recipient


class Action(Word, frozen=True, dict=True):
    def perform(self, state: State, step: EffectStep) -> None:
        """Run the action, or stop the game for the pick that it needs first."""
        choice = self.choice
        if choice and not step.picked and (options := choice.cards.select(state, step)):
            if not choice.by_chance(state, step):
                state.pick = Pick(step, _on_offer(options))
                return
            step = replace(step, picked=tuple(state.chance.sample(options, 1)))
        self.run(state, step)

    def run(self, state: State, step: EffectStep) -> None:
        raise NotImplementedError

    @cached_property
    def choice(self) -> Choose | None:
        """The pick that a player must make before this can run."""
        return next((word for word in self.walk() if isinstance(word, Choose)), None)

    def __mul__(self, times: int) -> Action:
        return Repeat(self, times)


Effect = tuple[Action, ...]


def _on_offer(spots: list[Spot]) -> tuple[Spot, ...]:
    """One of each card. Those of a deck come sorted and unnumbered, so that its order stays hidden."""
    offered: dict[Card, Spot] = {}
    in_deck = []
    for spot in spots:
        if spot.zone == "deck":
            in_deck.append(replace(spot, position=0))
        else:
            offered.setdefault(spot.card, spot)
    for spot in sorted(in_deck, key=attrgetter("card.id", "seat")) if in_deck else ():
        offered.setdefault(spot.card, spot)
    return tuple(offered.values())


class Repeat(Action, frozen=True):
    """`Action(Random(X)) * 2` picks twice, afresh each time."""

    action: Action
    times: int

    def __repr__(self) -> str:
        return f"{self.action} * {self.times}"

    @cached_property
    def choice(self) -> None:
        return None

    def run(self, state: State, step: EffectStep) -> None:
        state.agenda = (replace(step, action=self.action),) * self.times + state.agenda


class Draw(Action, frozen=True):
    count: int
    player: Recipient = OWN

    def run(self, state: State, step: EffectStep) -> None:
        seat = self.player.seat(step)
        if drawn := board.draw(state, seat, self.count):
            state.events.append(Event("drew", seat, drawn, None, step.cause, True))


class CardAction(Action, frozen=True):
    """Takes the selected cards from where they lie, all at once, and puts them somewhere else."""

    cards: Selector

    def run(self, state: State, step: EffectStep) -> None:
        if spots := self.cards.select(state, step):
            board.lift(state, spots)
            self.put(state, step, spots)

    def put(self, state: State, step: EffectStep, spots: list[Spot]) -> None:
        raise NotImplementedError

    def is_secret(self, spot: Spot) -> bool:
        """Whether the card came unseen out of a hand or deck, or copies one that may lie there."""
        return spot.zone in board.HIDDEN_ZONES if spot.zone else self._copies_hidden_cards

    @cached_property
    def _copies_hidden_cards(self) -> bool:
        sources = [word for copy in self.walk() if isinstance(copy, Copy) for word in copy.walk()]
        zones = [zone for word in sources if isinstance(word, Zones) for _, zone in word.zones]
        return any(zone in board.HIDDEN_ZONES for zone in zones)


class Give(CardAction, frozen=True):
    """Into a hand."""

    player: Recipient = OWN

    def put(self, state: State, step: EffectStep, spots: list[Spot]) -> None:
        for spot in spots:
            seat = self.player.seat(step, spot)
            board.give(state, seat, spot.card, step.cause, secret=self.is_secret(spot))


class Summon(CardAction, frozen=True):
    """Into play, as if the player had played them."""

    player: Recipient = OWN

    def put(self, state: State, step: EffectStep, spots: list[Spot]) -> None:
        for seat in (step.seat, 1 - step.seat) if self.player is HOLDER else (self.player.seat(step),):
            if arrivals := [(spot.card, None) for spot in spots if self.player.seat(step, spot) == seat]:
                board.summon(state, seat, arrivals, step.cause)


class Rally(CardAction, frozen=True):
    """Like Summon, but an agile unit takes its front row (R8.5)."""

    def put(self, state: State, step: EffectStep, spots: list[Spot]) -> None:
        board.summon(state, step.seat, [(spot.card, spot.card.rows[0]) for spot in spots], step.cause)


class Destroy(CardAction, frozen=True):
    """Into the graveyard of whoever holds them."""

    def put(self, state: State, step: EffectStep, spots: list[Spot]) -> None:
        for spot in spots:
            board.bury(state, spot.seat, (spot.card,))
            row = spot.zone if spot.zone in ROWS else None
            kind: EventKind = "destroyed" if row else "discarded"
            state.events.append(Event(kind, spot.seat, (spot.card,), row, step.cause))
        board.avenge(state, [(spot.seat, spot.card) for spot in spots if spot.zone in ROWS])


class Shuffle(CardAction, frozen=True):
    """Each into a random place in a deck, whose other cards keep their order."""

    player: Recipient = OWN

    def put(self, state: State, step: EffectStep, spots: list[Spot]) -> None:
        for spot in spots:
            seat = self.player.seat(step, spot)
            side = state.sides[seat]
            # A view does not know the deck's order, so any place will do there.
            place = 0 if state.masked else state.chance.below(len(side.deck) + 1)
            side.deck = (*side.deck[:place], spot.card, *side.deck[place:])
            state.events.append(Event("shuffled", seat, (spot.card,), None, step.cause, self.is_secret(spot)))


class Peek(Action, frozen=True):
    """Show cards of the opposing hand to the player."""

    cards: Selector

    def run(self, state: State, step: EffectStep) -> None:
        opponent = state.sides[1 - step.seat]
        shown = tuple(spot.card for spot in self.cards.select(state, step))
        known = Counter(opponent.revealed) | (Counter(shown) & Counter(opponent.hand))
        opponent.revealed = tuple(known.elements())
        state.events.append(Event("peeked", step.seat, shown, None, step.cause, True))


class ClearWeather(Action, frozen=True):
    def run(self, state: State, step: EffectStep) -> None:
        if cleared := tuple(weather.card for weather in state.weather):
            state.events.append(Event("cleared", step.seat, cleared, None, step.cause))
            board.clear_weather(state)


class SoundHorn(Action, frozen=True):
    """A new Commander's Horn in an own special slot (R10.5)."""

    row: Row

    def run(self, state: State, step: EffectStep) -> None:
        horn = state.cards.horn
        state.events.append(Event("summoned", step.seat, (horn,), self.row, step.cause))
        board.fill_slot(state, step.seat, horn, self.row)


class Regroup(Action, frozen=True):
    """Move each plain agile unit to the row where it would be stronger (R9.19)."""

    def run(self, state: State, step: EffectStep) -> None:
        side = state.sides[step.seat]
        for unit, old_row, new_row in better_rows(state, step.seat):
            board.take(side, old_row, unit)
            side[new_row] += (unit,)
            state.events.append(Event("moved", step.seat, (unit,), new_row, step.cause))
        for row in ROWS:
            board.transform_berserkers(state, step.seat, row)


def better_rows(state: State, seat: int) -> list[tuple[Card, Row, Row]]:
    """Each plain agile unit that would be stronger elsewhere, with its row and the better one."""
    moves = []
    for row in ROWS:
        for position, unit in enumerate(state.sides[seat][row]):
            if unit.is_agile and unit.is_plain:
                worth = {to: strength_on_arrival(state, seat, to, unit) for to in unit.rows if to != row}
                best = max(worth, key=worth.__getitem__)
                if worth[best] > strengths(state, seat, row)[position]:
                    moves.append((unit, row, best))
    return moves
