"""The state machine that runs a match that is played, watched or traced."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Final, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import ForfeitError, reporting_bugs
from gwent_cli.engine import Event, Game, Phase, seen_by
from gwent_cli.flow.controller import Controller
from gwent_cli.flow.display import Display
from gwent_cli.flow.machine import Machine
from gwent_cli.flow.trace import TRACE, is_tracing, trace_from
from gwent_cli.records.updates import update_for
from gwent_cli.records.writer import concession_line, move_line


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


class Seating(NamedTuple):
    """A game with a controller in each seat."""

    game: Game
    controllers: Sequence[Controller]
    write: Callable[[str], None] | None = None  # takes each further line of the record
    ends: Callable[[Game], bool] | None = None  # asked after each step: whether play stops here
    moves: int = 0  # made before, in a resumed match


class GameFlow:
    """It alone holds the game. Controllers and the display get views and events."""

    game: Game
    controllers: Sequence[Controller]

    def __init__(self, seat_players: Callable[[], Seating], display: Display, number: int = 1) -> None:
        """`seat_players` is called again for each rematch. `number` is the first game's, in a trace."""
        self.display = display
        self.finished = False
        self.forfeit: tuple[int, ForfeitError] | None = None  # with its seat
        self._seat_players = seat_players
        self._deciding: Controller | None = None
        self._number, self._moves = number - 1, 0
        trace_from(number, 1, 1)

        self.machine = machine = Machine[Flow]("flow", hold=display.busy)
        machine.add(Flow.INITIALIZING, enter=self._sit_down, update=lambda: machine.change(Flow.TUTORIALS))
        machine.add(Flow.TUTORIALS, enter=display.welcome, update=lambda: machine.change(Flow.SPAWN_LEADERS))
        for state in dict.fromkeys(STATE_OF.values()):
            machine.add(state, update=self._run_phase)
        machine.add(Flow.SHOWING_FINAL_RESULT, enter=display.show_result, update=self._offer_rematch)
        machine.add(Flow.RESET, enter=self._sit_down, update=lambda: machine.change(Flow.SPAWN_LEADERS))

    def run(self) -> None:
        """Tick until the display is busy, a controller waits, or the players have left the table."""
        with reporting_bugs():
            while not (self.finished or self.display.busy() or (self._deciding and self._deciding.waiting)):
                try:
                    self.machine.tick()
                except ForfeitError as forfeit:
                    self.forfeit = self.game.to_move, forfeit
                    self.concede(self.game.to_move, forfeit.cause)

    def concede(self, seat: int, why: str = "") -> None:
        """Give the match up. `why` is set for a forfeit."""
        self._deciding = None
        events = self.game.concede(seat)
        if self._write and any(event.kind == "conceded" for event in events):
            self._write(concession_line(self.game, seat, why))
        self._show(events, forfeit=why)

    def _sit_down(self) -> None:
        self.game, self.controllers, self._write, self._ends, self._moves = self._seat_players()
        self._number += 1
        self.forfeit = None
        self._show([])

    def _run_phase(self) -> None:
        game = self.game
        if not self._deciding and STATE_OF[game.phase] is self.machine.state:
            if game.question:
                self._ask(game.to_move)
            else:
                self._show(game.step())
        if controller := self._deciding:
            controller.tick()
            if not controller.answer:
                return
            self._play(controller, controller.answer)
        self.machine.change(STATE_OF[game.phase])

    def _ask(self, seat: int) -> None:
        self._deciding = self.controllers[seat]
        self._deciding.ask(self.game.view(seat))

    def _play(self, controller: Controller, decision: Decision) -> None:
        game, seat = self.game, self.game.to_move
        if self._write:
            self._write(move_line(game, decision))
        if is_tracing():  # a person may read it, so it names no card that could be hidden
            move = decision.move if decision.move.verb == "play" else decision.move.verb
            TRACE.debug(
                "seat %d: %s%s", seat, move, f", tactic {decision.tactic!r}" if decision.tactic else ""
            )
        self._moves += 1
        self._show(game.step(decision.move), decision, seat)
        if game.question == "pick" and game.to_move == seat:
            self._ask(seat)
        else:
            self._deciding = None
            controller.rest()

    def _show(
        self, events: list[Event], decision: Decision | None = None, mover: int = 0, *, forfeit: str = ""
    ) -> None:
        if is_tracing():
            trace_from(self._number, self.game.view(0).round, self._moves + 1)
        if seats := self.display.seats:
            self.display.show(update_for(seats, self.game, events, decision, mover)._replace(forfeit=forfeit))
        for seat, controller in enumerate(self.controllers if events else ()):
            controller.observe(seen_by([seat], events))
            if self.game.is_over:
                controller.finish(self.game.view(seat))
        if self._ends and self._ends(self.game):
            self.finished = True

    def _offer_rematch(self) -> None:
        if self.display.busy():
            return
        if self.display.wants_rematch():
            self.machine.change(Flow.RESET)
        else:
            self.finished = True
