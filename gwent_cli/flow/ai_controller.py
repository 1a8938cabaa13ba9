"""The state machine that asks an agent for its move, and shows the card before it is played."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from enum import StrEnum

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.decision import Decision
from gwent_cli.engine import Event, View, is_open_pick
from gwent_cli.flow.display import Display
from gwent_cli.flow.machine import Machine


class AI(StrEnum):
    IDLE = "Idle"
    CHOOSING_MOVE = "ChoosingMove"
    SENDING_CARD = "SendingCardToTransaction"
    DELAY = "DelayBetweenActions"
    APPLYING_CARD = "ApplyingCard"


class AIController:
    def __init__(
        self,
        seat: int,
        agent: Agent,
        display: Display,
        *,
        past: Iterable[View | list[Event]] = (),
        delay: Callable[[View], float] | None = None,
    ) -> None:
        """The agent of a resumed match first goes through its `past` events and decisions, for its memory."""
        self.seat, self.agent, self.display = seat, agent, display
        self.answer: Decision | None = None
        self._past, self._delay = list(past), delay
        self._thinking: Future[None] | None = None

        self.machine = machine = Machine[AI](f"ai {seat}")
        machine.add(AI.IDLE)
        machine.add(AI.CHOOSING_MOVE, enter=self._enter_choosing_move, update=self._update_choosing_move)
        machine.add(AI.SENDING_CARD, enter=self._enter_sending_card)
        machine.add(AI.DELAY, enter=self._enter_delay)
        machine.add(AI.APPLYING_CARD, enter=self._enter_applying_card)
        machine.tick()

    def ask(self, view: View) -> None:
        self._view, self.answer = view, None
        self.machine.change(AI.CHOOSING_MOVE)

    def observe(self, events: list[Event]) -> None:
        self._past.append(events)

    def finish(self, view: View) -> None:
        if not self.waiting:
            self._catch_up(decides=False)
            self.agent.finish(view)

    def tick(self) -> None:
        while self.machine.tick() and not self.display.busy():
            pass

    def rest(self) -> None:
        self.machine.change(AI.IDLE)
        self.machine.tick()

    @property
    def waiting(self) -> bool:
        return self._thinking is not None and not self._thinking.done()

    def _enter_choosing_move(self) -> None:
        self._thinking = self.display.think(self._choose, self._delay(self._view) if self._delay else 0)

    def _choose(self) -> None:
        self._catch_up(decides=True)
        self._decision = self.agent.choose(self._view)

    def _catch_up(self, *, decides: bool) -> None:
        while self._past:
            if not isinstance(seen := self._past.pop(0), View):
                self.agent.observe(seen)
            elif decides:
                self.agent.choose(seen)

    def _update_choosing_move(self) -> None:
        if self._thinking:
            if not self._thinking.done():
                return
            self._thinking.result()  # raises what the agent raised
        # A pick from a hand or a deck is hidden, and a pass has no card.
        is_shown = self._decision.move.verb in ("play", "leader") or is_open_pick(self._view)
        self.machine.change(AI.SENDING_CARD if is_shown else AI.APPLYING_CARD)

    def _enter_sending_card(self) -> None:
        self.display.show_card(self.seat, self._decision.move)
        self.machine.change(AI.DELAY)

    def _enter_delay(self) -> None:
        self.display.pause()
        self.machine.change(AI.APPLYING_CARD)

    def _enter_applying_card(self) -> None:
        self.answer = self._decision
