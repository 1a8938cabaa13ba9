"""One game of a run, with each decision timed."""

import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from typing import NamedTuple

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bots.process_bot import ProcessBot
from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import overrun, reporting_bugs
from gwent_cli.ai.registry import source_file
from gwent_cli.ai.seating import seated
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.arena.game_loop import SeatForfeit, let_agents_play
from gwent_cli.arena.pairing import SIDE_A, Pairing
from gwent_cli.arena.tactics import NamedDecision, RuleKey, count_rules
from gwent_cli.engine import (
    FIRST,
    SECOND,
    Event,
    Game,
    View,
    match_score,
    run_to_decision,
    stopped_cards,
)
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow, Seating
from gwent_cli.flow.trace import is_tracing
from gwent_cli.records.card_uses import CardUses, card_uses
from gwent_cli.records.setup import Player
from gwent_cli.records.writer import record_text


class Forfeit(NamedTuple):
    side: int  # SIDE_A or SIDE_B
    why: str
    traceback: str = ""


class AgentStats(NamedTuple):
    """One side's work in a game."""

    moves: int
    seconds: float
    slowest: float
    rules_fired: Mapping[RuleKey, int]


class GameOutcome(NamedTuple):
    """How a game went. The winner and the opener are SIDE_A or SIDE_B, whichever seats they had."""

    winner: int | None
    opener: int | None  # if a coin decided that, and no player
    rounds: int
    turns: int
    stats: tuple[AgentStats, AgentStats]
    forfeit: Forfeit | None = None
    record: str = ""
    gap: int = 0  # between the totals of the last round that was scored
    stopped: tuple[str, ...] = ()  # the names of the cards whose effects reached a limit
    cards: CardUses | None = None  # A's, if the referee follows them

    @property
    def score(self) -> float:
        """A's."""
        return match_score(self.winner, SIDE_A)


@dataclass(frozen=True)
class Referee:
    move_time: float | None = None
    recording: bool = False  # a forfeit's record is kept regardless
    files: Mapping[str, SourceFile] = field(default_factory=dict)  # by spec, for workers that lack them
    keyboard: bool = False  # whether a bot may read standard input, for a debugger
    folder: str = ""  # where an `exec:` bot runs
    follows_cards: bool = False

    def play(self, pairing: Pairing) -> GameOutcome:
        setup, decisions, events = pairing.setup(), list[Decision](), list[Event]()
        game = setup.new_game(pairing.coin)
        with reporting_bugs(), ExitStack() as seats:
            players = [seats.enter_context(self._seated(player)) for player in setup.players]
            if not self._may_keep_record(players):
                for player in players:
                    if isinstance(player, BuiltInAgent):
                        player.explains = False
            agents = [_TimedAgent(player, self.move_time, decisions) for player in players]
            if is_tracing():
                failure = _play_traced(game, agents, pairing.number)
            else:
                failure = _play_out(game, agents, events)
        forfeit = concession = None
        if failure:
            seat, error = failure
            forfeit = Forfeit(pairing.side_in(seat), error.cause, error.traceback)
            concession = seat, error.cause
        record = record_text(setup, pairing.coin, decisions, concession) if self.recording or forfeit else ""
        view = game.view(0)
        opener_was_chosen = bool(decisions) and decisions[0].move in (FIRST, SECOND)
        last_scores = view.round_scores[-1] if view.round_scores else (0, 0)
        cards = None
        if self.follows_cards:
            cards = card_uses(events, pairing.seat, game.view(pairing.seat).me.hand)
        return GameOutcome(
            None if view.winner is None else pairing.side_in(view.winner),
            None if view.opener is None or opener_was_chosen else pairing.side_in(view.opener),
            view.round,
            len(view.history),
            (agents[pairing.seat].stats(), agents[1 - pairing.seat].stats()),
            forfeit,
            record,
            gap=abs(last_scores[0] - last_scores[1]),
            stopped=tuple(card.name for card in stopped_cards(view)),
            cards=cards,
        )

    def _may_keep_record(self, players: list[Agent]) -> bool:
        may_forfeit = self.move_time or any(isinstance(player, ProcessBot) for player in players)
        return bool(self.recording or may_forfeit)

    def _seated(self, player: Player) -> AbstractContextManager[Agent]:
        file = self.files.get(player.agent) or source_file(player.agent)
        return seated(
            player.agent,
            file,
            player.seed,
            move_time=self.move_time,
            keyboard=self.keyboard,
            folder=self.folder,
        )


def _play_out(game: Game, agents: Sequence["_TimedAgent"], events: list[Event]) -> SeatForfeit | None:
    """Play a whole game, adding what happens to `events`."""
    events += run_to_decision(game)
    listeners = [seat for seat, agent in enumerate(agents) if agent.listens]
    return let_agents_play(game, dict(enumerate(agents)), events, listeners)


def _play_traced(game: Game, agents: Sequence[Agent], number: int) -> SeatForfeit | None:
    """The same through the state machines, as at the table, which takes a third as long again."""
    display = Display()
    seating = Seating(game, [AIController(seat, agent, display) for seat, agent in enumerate(agents)])
    flow = GameFlow(lambda: seating, display, number)
    flow.run()
    return flow.forfeit


class _TimedAgent(Agent):
    """Times an agent's decisions, counts the rules that they name, and adds them to a list."""

    def __init__(self, agent: Agent, move_time: float | None, decisions: list[Decision]) -> None:
        self._agent, self._move_time, self._decisions = agent, move_time, decisions
        self._seconds: list[float] = []
        self._named: list[NamedDecision] = []
        self.listens = isinstance(agent, ProcessBot)  # our own agents go by their views alone

    def observe(self, events: Sequence[Event]) -> None:
        self._agent.observe(events)

    def finish(self, view: View) -> None:
        self._agent.finish(view)

    def choose(self, view: View) -> Decision:
        agent, began = self._agent, time.perf_counter()
        decision = agent.choose(view)
        seconds = agent.seconds if isinstance(agent, ProcessBot) else time.perf_counter() - began
        # Our own agents always finish, so none is cut off. A bot's process has a clock of its own.
        if self._move_time and seconds > self._move_time and not isinstance(agent, ProcessBot):
            raise overrun(self._move_time)
        self._seconds.append(seconds)
        self._decisions.append(decision)
        if decision.tactic or decision.rule:
            self._named.append((decision.tactic, decision.rule, view.round))
        return decision

    def stats(self) -> AgentStats:
        seconds = self._seconds
        return AgentStats(len(seconds), sum(seconds), max(seconds, default=0.0), count_rules(self._named))
