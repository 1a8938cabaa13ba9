"""The state machine through which an agent sits at the table."""

from collections.abc import Iterable
from concurrent.futures import Future
from enum import StrEnum

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.decision import Decision
from gwent_cli.engine import PASS, View
from gwent_cli.engine.turns import checked
from gwent_cli.flow.display import Display
from gwent_cli.flow.machine import Machine
from gwent_cli.flow.match import Match
from gwent_cli.records.reader import Entry


class AI(StrEnum):
    IDLE = "Idle"
    CHOOSING_MOVE = "ChoosingMove"
    SENDING_CARD = "SendingCardToTransaction"
    DELAY = "DelayBetweenActions"
    APPLYING_CARD = "ApplyingCard"


class AIController:
    def __init__(
        self, match: Match, seat: int, agent: Agent, display: Display, past: Iterable[Entry] = ()
    ) -> None:
        """`past` is the record of a resumed match, which the agent thinks through to regain its memory."""
        self.match, self.seat, self.agent, self.display = match, seat, agent, display
        self.decision = Decision(PASS)
        self._thought: Decision | Future[Decision] = self.decision
        self._past = [View(entry.before, seat) for entry in past if entry.seat == seat]

        self.machine = machine = Machine[AI](f"ai {seat}")
        machine.add(AI.IDLE)
        machine.add(AI.CHOOSING_MOVE, enter=self._enter_choosing_move, update=self._update_choosing_move)
        machine.add(AI.SENDING_CARD, enter=self._enter_sending_card)
        machine.add(AI.DELAY, enter=self._enter_delay)
        machine.add(AI.APPLYING_CARD, enter=self._enter_applying_card)
        machine.tick()

    def start(self) -> None:
        self.machine.change(AI.CHOOSING_MOVE)

    def tick(self) -> None:
        while self.machine.tick() and not self.display.busy():
            pass

    @property
    def idle(self) -> bool:
        return self.machine.rests_in(AI.IDLE)

    @property
    def waiting(self) -> bool:
        return isinstance(self._thought, Future) and not self._thought.done()

    def _enter_choosing_move(self) -> None:
        self._view = self.match.view(self.seat)
        self._thought = self.display.think(self._choose)

    def _choose(self) -> Decision:
        while self._past:
            self.agent.choose(self._past.pop(0))
        decision = self.agent.choose(self._view)
        decision.move = checked(self.match.state, decision.move)
        return decision

    def _update_choosing_move(self) -> None:
        if not isinstance(self._thought, Future):
            self.decision = self._thought
        elif self._thought.done():
            self.decision = self._thought.result()
        else:
            return
        self.machine.change(AI.SENDING_CARD if self._is_shown(self.decision) else AI.APPLYING_CARD)

    def _is_shown(self, decision: Decision) -> bool:
        """Picks from a hand or deck are hidden, and a pass has no card."""
        if pick := self.match.state.pick:
            return all(spot.zone == "graveyard" for spot in pick.options)
        return decision.move.verb in ("play", "leader")

    def _enter_sending_card(self) -> None:
        self.display.show_card(self.seat, self.decision)
        self.machine.change(AI.DELAY)

    def _enter_delay(self) -> None:
        self.display.pause(self.seat)
        self.machine.change(AI.APPLYING_CARD)

    def _enter_applying_card(self) -> None:
        self.display.note_decision(self.seat, self.decision)
        self.display.show_events(self.match.play(self.decision))
        pick = self.match.state.pick
        self.machine.change(AI.CHOOSING_MOVE if pick and pick.step.seat == self.seat else AI.IDLE)
