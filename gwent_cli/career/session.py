"""A session at the table: a match that people play or watch, and any rematches."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from gwent_cli.ai.registry import make_agent
from gwent_cli.career.matchup import rematch
from gwent_cli.career.rivalry import Rivalry
from gwent_cli.career.saves import Autosave
from gwent_cli.errors import GwentError
from gwent_cli.flow.ai_controller import AI, AIController
from gwent_cli.flow.controller import Controller
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.flow.match import Match
from gwent_cli.records.reader import Record, parse_record
from gwent_cli.records.writer import HUMAN, Setup


class Session:
    flow: GameFlow
    match: Match

    def __init__(self, start: Setup | Record, *, copy: Path | None = None, coin: int | None = None) -> None:
        """`start` is a new match or one to resume. `copy` gets its record; `coin` fixes who wins the toss."""
        self.resumed = start if isinstance(start, Record) else None
        self.setup = start.setup if isinstance(start, Record) else start
        if self.resumed and self.resumed.is_over:
            raise GwentError("is a finished match. To see it again, use: gwent replay", self.resumed.path)
        self.people = [seat for seat, player in enumerate(self.setup.players) if player.agent == HUMAN]
        self.rivalry = Rivalry(self.people[0]) if len(self.people) == 1 else None
        self.games = 0
        self.why_conceded = ""
        self._copy, self._coin = copy, coin
        self._reported = False
        self.save = Autosave(self.resumed, copy, among_saves=bool(self.people))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.save.close()

    def open(self, display: Display) -> None:
        self.flow = GameFlow(self._seat_players, display)
        self.flow.machine.tick()

    def run(self) -> None:
        """Play on until something is waited for. A bot that fails forfeits the match."""
        try:
            self.flow.run()
        except Exception as error:
            thinker = self.flow.controllers[self.match.state.to_move]
            if not (isinstance(thinker, AIController) and thinker.machine.state is AI.CHOOSING_MOVE):
                raise
            why = str(error) if isinstance(error, GwentError) else f"{type(error).__name__}: {error}"
            self.concede(thinker.seat, why[:300])
        self._report_if_over()

    def concede(self, seat: int, why: str = "") -> None:
        self.why_conceded = why
        self.flow.concede(seat, why)
        self._report_if_over()

    @property
    def is_over(self) -> bool:
        return self.match.state.phase == "over"

    @property
    def is_tutorial(self) -> bool:
        return bool(self.setup.about.get("tutorial"))

    @property
    def asking(self) -> HumanController | None:
        """The controller of the person whom the match waits for."""
        controller = self.flow.controllers[self.match.state.to_move]
        if isinstance(controller, HumanController) and controller.waiting and not self.is_over:
            return controller
        return None

    def record(self) -> Record:
        """The match so far, from memory, so it is there even when nothing could be saved."""
        return parse_record("".join(self.save.lines), self.save.path)

    def _report_if_over(self) -> None:
        """Passed once for each finished match."""
        if self.is_over and not self._reported:
            self._reported = True
            self.save.close()
            if self.rivalry and not self.is_tutorial:
                self.rivalry.conclude(self.setup, self.match.state, self.save)

    def _seat_players(self) -> tuple[Match, Sequence[Controller]]:
        if self.games:
            self._prepare_rematch()
        self.games += 1
        if self.resumed:
            self.match = Match.resume(self.resumed, self.save.write)
        else:
            if self.rivalry:
                self.setup = self.rivalry.briefed(self.setup, self.save)
            self.match = Match.new(self.setup, self.save.write, coin=0 if self.is_tutorial else self._coin)
        return self.match, [self._controller(seat) for seat in (0, 1)]

    def _prepare_rematch(self) -> None:
        self.setup, self.resumed, self._coin = rematch(self.setup), None, None
        self.why_conceded, self._reported = "", False
        copy = self._copy and self._copy.with_stem(f"{self._copy.stem}-{self.games + 1}")
        self.save = Autosave(copy=copy, among_saves=bool(self.people))

    def _controller(self, seat: int) -> Controller:
        player, display = self.setup.players[seat], self.flow.display
        if player.agent == HUMAN:
            return HumanController(self.match, seat, display, may_redraw=not self.is_tutorial)
        past = self.resumed.entries if self.resumed else ()
        agent = (
            self.rivalry.opponent(self.setup) if self.rivalry else make_agent(player.agent, seed=player.seed)
        )
        return AIController(self.match, seat, agent, display, past)
