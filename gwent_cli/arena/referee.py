"""One game through the game flow, with a referee who times the moves and calls the forfeits."""

import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from operator import sub
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bot_files import BotFile, is_ours, user_traceback
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.registry import is_bot, make_agent_from
from gwent_cli.arena.pairing import Pairing
from gwent_cli.arena.tactics import NamedDecision, RuleKey, count_rules
from gwent_cli.errors import GwentError
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow
from gwent_cli.flow.match import Match, Sink
from gwent_cli.records.writer import dump_decision
from gwent_cli.workers.clock import OverrunError, within

T = TypeVar("T")
SETUP_SECONDS: Final = 30.0  # a bot may load a model before its clock starts


class Forfeit(NamedTuple):
    side: int  # 0 is A
    why: str
    traceback: str = ""


class AgentStats(NamedTuple):
    """One side's work in a game."""

    moves: int
    seconds: float
    slowest: float
    rules_fired: Mapping[RuleKey, int]


class Outcome(NamedTuple):
    """How a game went. Sides are 0 for A and 1 for B, whichever seats they had."""

    winner: int | None
    opener: int
    rounds: int
    turns: int
    stats: tuple[AgentStats, AgentStats]
    forfeit: Forfeit | None = None
    record: str = ""
    gap: int = 0  # between the totals of the last round that was scored

    @property
    def score(self) -> float:
        """A's."""
        return 0.5 if self.winner is None else 1.0 - self.winner


@dataclass(frozen=True)
class Referee:
    move_time: float | None = None
    recording: bool = False  # a forfeit's record is kept regardless
    files: Mapping[str, BotFile] = field(default_factory=dict)  # by spec, for workers that lack them

    def play(self, pairing: Pairing, journal: Path | None = None) -> Outcome:
        """`journal` gets each line of the record at once, in case the process does not live to return it."""
        if journal:
            with journal.open("w", encoding="utf-8", buffering=1) as file:
                outcome = _Table(self, pairing, partial(print, end="", file=file)).play()
            return outcome._replace(record=journal.read_text(encoding="utf-8"))
        lines: list[str] = []
        table = _Table(self, pairing, lines.append if self.recording else None)
        outcome = table.play()
        record = "".join(lines) or (table.transcript() if outcome.forfeit else "")
        table.decisions.clear()  # the flow is a cycle, and would leave them all to the garbage collector
        return outcome._replace(record=record)


class _FoulError(Exception):
    """Carries the seat, the cause and the traceback out through the flow."""


class _Table(Display):
    """A stage that shows nothing and never waits, but watches each agent think."""

    def __init__(self, referee: Referee, pairing: Pairing, sink: Sink | None) -> None:
        self.referee, self.pairing = referee, pairing
        self.match = Match.new(pairing.setup(), sink, coin=pairing.coin)
        self.guests = [is_bot(player.agent) for player in self.match.setup.players]
        self.decisions: list[Decision] = []
        self.seconds: tuple[list[float], list[float]] = ([], [])
        self.rules_fired: tuple[list[NamedDecision], list[NamedDecision]] = ([], [])
        self.forfeit: Forfeit | None = None

    def play(self) -> Outcome:
        try:
            GameFlow(self._seat_agents, self).run()
        except _FoulError as foul:
            seat, why, trace = foul.args
            self.forfeit = Forfeit(self._side(seat), why, trace)
            self.match.concede(seat, why)
        state, seat = self.match.state, self.pairing.seat
        return Outcome(
            None if state.winner is None else self._side(state.winner),
            self._side(state.opener or 0),
            state.round,
            len(state.history),
            (self._effort(seat), self._effort(1 - seat)),
            self.forfeit,
            gap=abs(sub(*state.round_scores[-1])) if state.round_scores else 0,
        )

    def think(self, choose: Callable[[], Decision]) -> Decision:
        state = self.match.state
        seat, began = state.to_move, time.perf_counter()
        task = partial(_vetted, choose) if self.guests[seat] else choose
        decision = self._watched(seat, task, self.referee.move_time)
        self.seconds[seat].append(time.perf_counter() - began)
        self.decisions.append(decision)
        if decision.tactic or decision.rule:
            self.rules_fired[seat].append((decision.tactic, decision.rule, state.round))
        return decision

    def transcript(self) -> str:
        """The record of a game that was played without one, which is far cheaper than recording them all."""
        lines: list[str] = []
        match = Match.new(self.match.setup, lines.append, coin=self.pairing.coin)
        for decision in self.decisions:
            while not match.state.question:
                match.advance()
            match.play(decision)
        if self.forfeit:
            match.concede(self._side(self.forfeit.side), self.forfeit.why)
        return "".join(lines)

    def _seat_agents(self) -> tuple[Match, list[AIController]]:
        return self.match, [AIController(self.match, seat, self._agent(seat), self) for seat in (0, 1)]

    def _agent(self, seat: int) -> Agent:
        _, spec, seed = self.match.setup.players[seat]
        make = partial(make_agent_from, spec, self.referee.files.get(spec), seed=seed)
        return self._watched(
            seat, make, self.referee.move_time and max(self.referee.move_time, SETUP_SECONDS)
        )

    def _watched(self, seat: int, task: Callable[[], T], limit: float | None) -> T:
        try:
            return within(limit, task) if limit else task()
        except OverrunError as overrun:
            frames = [frame for frame in overrun.stack if not is_ours(frame)] or overrun.stack
            stood = "".join(["It stood here when its time ran out:\n", *traceback.format_list(frames)])
            raise _FoulError(seat, f"took more than {limit:g} s over a move", stood) from None
        except (Exception, SystemExit) as error:
            if isinstance(error, GwentError) and not self.guests[seat]:
                raise  # a card's effect is at fault, not the agent
            raise _FoulError(seat, _cause(error), user_traceback(error)) from None

    def _side(self, seat: int) -> int:
        return seat ^ self.pairing.seat

    def _effort(self, seat: int) -> AgentStats:
        seconds = self.seconds[seat]
        return AgentStats(
            len(seconds), sum(seconds), max(seconds, default=0.0), count_rules(self.rules_fired[seat])
        )


def _vetted(choose: Callable[[], Decision]) -> Decision:
    """Reasons that cannot be written down lose the game whether or not it is being recorded."""
    decision = choose()
    dump_decision(decision)
    hash((decision.tactic, decision.rule))  # they are about to be counted
    return decision


def _cause(error: BaseException) -> str:
    words = str(error).partition("\n")[0][:300]
    return (
        words
        if isinstance(error, GwentError)
        else f"raised {type(error).__name__}: {words}".removesuffix(": ")
    )
