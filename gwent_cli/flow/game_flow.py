"""The state machine that runs every match, whether it is played, watched or simulated."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Final

from gwent_cli.engine import Phase
from gwent_cli.flow.controller import Controller
from gwent_cli.flow.display import Display
from gwent_cli.flow.machine import Machine
from gwent_cli.flow.match import Match


class Flow(StrEnum):
    INITIALIZING = "Initializing"
    TUTORIALS = "Tutorials"
    SPAWN_LEADERS = "SpawnLeaders"
    COIN_TOSS = "CoinToss"
    MULLIGAN = "Mulligan"
    ROUND_START = "RoundStart"
    PLAYER_TURN = "PlayerTurn"
    CHANGING_PLAYER = "ChangingPlayer"
    SHOWING_ROUND_RESULT = "ShowingRoundResult"
    CLEARING_BOARD = "ClearingBoard"
    SHOWING_FINAL_RESULT = "ShowingFinalResult"
    RESET = "Reset"


# Each state runs these phases of the engine, and gives way to the state whose phase comes next.
STATE_OF: Final[dict[Phase, Flow]] = {
    "leaders": Flow.SPAWN_LEADERS,
    "toss": Flow.COIN_TOSS,
    "opener": Flow.COIN_TOSS,
    "deal": Flow.MULLIGAN,
    "redraw": Flow.MULLIGAN,
    "round_start": Flow.ROUND_START,
    "opening": Flow.ROUND_START,
    "turn_start": Flow.PLAYER_TURN,
    "turn": Flow.PLAYER_TURN,
    "handover": Flow.CHANGING_PLAYER,
    "scoring": Flow.SHOWING_ROUND_RESULT,
    "clearing": Flow.CLEARING_BOARD,
    "over": Flow.SHOWING_FINAL_RESULT,
}

Seating = Callable[[], tuple[Match, Sequence[Controller]]]  # called again for each rematch


class GameFlow:
    match: Match
    controllers: Sequence[Controller]

    def __init__(self, seating: Seating, display: Display) -> None:
        self.display = display
        self.finished = False
        self._seating = seating
        self._deciding: Controller | None = None

        self.machine = machine = Machine[Flow]("flow", hold=display.busy)
        machine.add(
            Flow.INITIALIZING, enter=self._seat_players, update=lambda: machine.change(Flow.TUTORIALS)
        )
        machine.add(Flow.TUTORIALS, enter=display.welcome, update=lambda: machine.change(Flow.SPAWN_LEADERS))
        for state in dict.fromkeys(STATE_OF.values()):
            machine.add(state, update=self._run_phase)
        machine.add(Flow.SHOWING_FINAL_RESULT, enter=display.show_result, update=self._offer_rematch)
        machine.add(Flow.RESET, enter=self._seat_players, update=lambda: machine.change(Flow.SPAWN_LEADERS))

    def run(self) -> None:
        """Tick until the display is busy, a controller waits, or the players have left the table."""
        while not (self.finished or self.display.busy() or (self._deciding and self._deciding.waiting)):
            self.machine.tick()

    def concede(self, seat: int, why: str = "") -> None:
        self._deciding = None
        self.display.show_events(self.match.concede(seat, why))

    def _seat_players(self) -> None:
        self.match, self.controllers = self._seating()

    def _run_phase(self) -> None:
        state = self.match.state
        if not self._deciding and self._due() is self.machine.state:
            if state.question:
                self._deciding = self.controllers[state.to_move]
                self._deciding.start()
            else:
                self.display.show_events(self.match.advance())
        if controller := self._deciding:
            controller.tick()
            if not controller.idle:
                return
            self._deciding = None
        self.machine.change(self._due())

    def _due(self) -> Flow:
        state = self.match.state
        # The turn is not over during a pick, and does not change hands once the other player is out.
        if state.phase == "handover" and (state.pick or state.sides[1 - state.turn].passed):
            return Flow.PLAYER_TURN
        return STATE_OF[state.phase]

    def _offer_rematch(self) -> None:
        if self.display.busy():
            return
        if self.display.wants_rematch():
            self.machine.change(Flow.RESET)
        else:
            self.finished = True
