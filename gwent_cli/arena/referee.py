"""One game of a run, through the game flow, with each decision timed."""

import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from operator import sub
from typing import NamedTuple

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bots.remote import RemoteBot
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import overrun, reporting_bugs
from gwent_cli.ai.registry import source_file
from gwent_cli.ai.seating import seated
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.arena.pairing import Pairing
from gwent_cli.arena.tactics import NamedDecision, RuleKey, count_rules
from gwent_cli.engine import View, match_score, stopped_cards
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow, Seating
from gwent_cli.records.setup import Player
from gwent_cli.records.writer import record_text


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
    stopped: tuple[str, ...] = ()  # the names of the cards whose effects reached a limit

    @property
    def score(self) -> float:
        """A's."""
        return match_score(self.winner, 0)


@dataclass(frozen=True)
class Referee:
    move_time: float | None = None
    recording: bool = False  # a forfeit's record is kept regardless
    files: Mapping[str, SourceFile] = field(default_factory=dict)  # by spec, for workers that lack them
    keyboard: bool = False  # whether a bot may read standard input, for a debugger

    def play(self, pairing: Pairing) -> Outcome:
        setup, display, decisions = pairing.setup(), Display(), list[Decision]()
        with reporting_bugs(), ExitStack() as seats:
            agents = [
                _TimedAgent(seats.enter_context(self._seated(player)), self.move_time, decisions)
                for player in setup.players
            ]

            def seat_players() -> Seating:
                controllers = [AIController(seat, agent, display) for seat, agent in enumerate(agents)]
                return Seating(setup.new_game(pairing.coin), controllers)

            flow = GameFlow(seat_players, display)
            flow.run()
        forfeit = concession = None
        if flow.forfeit:
            seat, error = flow.forfeit
            forfeit = Forfeit(seat ^ pairing.seat, error.cause, error.traceback)
            concession = seat, error.cause
        record = record_text(setup, pairing.coin, decisions, concession) if self.recording or forfeit else ""
        decisions.clear()  # the flow is a cycle, and would leave them all to the garbage collector
        view = flow.game.view(0)
        return Outcome(
            None if view.winner is None else view.winner ^ pairing.seat,
            (view.opener or 0) ^ pairing.seat,
            view.round,
            len(view.history),
            (agents[pairing.seat].stats(), agents[1 - pairing.seat].stats()),
            forfeit,
            record,
            gap=abs(sub(*view.round_scores[-1])) if view.round_scores else 0,
            stopped=tuple(card.name for card in stopped_cards(view)),
        )

    def _seated(self, player: Player) -> AbstractContextManager[Agent]:
        file = self.files.get(player.agent) or source_file(player.agent)
        return seated(player.agent, file, player.seed, move_time=self.move_time, keyboard=self.keyboard)


class _TimedAgent(Agent):
    """Times an agent's decisions, counts the rules that they name, and adds them to a list."""

    def __init__(self, agent: Agent, move_time: float | None, decisions: list[Decision]) -> None:
        self._agent, self._move_time, self._decisions = agent, move_time, decisions
        self._seconds: list[float] = []
        self._named: list[NamedDecision] = []

    def choose(self, view: View) -> Decision:
        agent, began = self._agent, time.perf_counter()
        decision = agent.choose(view)
        seconds = agent.seconds if isinstance(agent, RemoteBot) else time.perf_counter() - began
        if self._move_time and seconds > self._move_time:  # our own agents always finish, so none is cut off
            raise overrun(self._move_time)
        self._seconds.append(seconds)
        self._decisions.append(decision)
        if decision.tactic or decision.rule:
            self._named.append((decision.tactic, decision.rule, view.round))
        return decision

    def stats(self) -> AgentStats:
        seconds = self._seconds
        return AgentStats(len(seconds), sum(seconds), max(seconds, default=0.0), count_rules(self._named))
