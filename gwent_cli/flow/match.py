"""The one state that the flow and both controllers share."""

from collections.abc import Callable
from typing import Self

from gwent_cli.ai.decision import Decision
from gwent_cli.engine import Chance, Event, View, phases
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply, checked
from gwent_cli.records import writer as record
from gwent_cli.records.reader import Record
from gwent_cli.records.writer import Setup

Sink = Callable[[str], None]  # takes each line of the record, newline included


class Match:
    """A game that advances one phase at a time, and writes its record as it goes."""

    def __init__(self, setup: Setup, state: State, sink: Sink | None = None) -> None:
        self.setup, self.state, self._sink = setup, state, sink

    @classmethod
    def new(cls, setup: Setup, sink: Sink | None = None, *, coin: int | None = None) -> Self:
        """`coin` fixes which seat wins the opening toss, if there is one."""
        state = phases.new_state(*setup.decks, Chance(setup.seed, coin=coin))
        if sink:
            sink(record.header_line(setup, state))
        return cls(setup, state, sink)

    @classmethod
    def resume(cls, saved: Record, sink: Sink | None = None) -> Self:
        return cls(saved.setup, saved.state.copy(), sink)

    def view(self, seat: int) -> View:
        return View(self.state, seat)

    def advance(self) -> list[Event]:
        phases.advance(self.state)
        return self._news()

    def play(self, decision: Decision) -> list[Event]:
        move = checked(self.state, decision.move)
        if self._sink:
            self._sink(record.move_line(self.state, move, decision))
        apply(self.state, move)
        return self._news()

    def concede(self, seat: int, why: str = "") -> list[Event]:
        """Give the match up. `why` is set for a bot's forfeit."""
        phases.settle(self.state)  # the record has already run this far
        if self.state.phase != "over":
            phases.concede(self.state, seat)
            if self._sink:
                self._sink(record.concession_line(self.state, seat, why))
        return self._news()

    def _news(self) -> list[Event]:
        events, self.state.events = self.state.events, []
        return events
