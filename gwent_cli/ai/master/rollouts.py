"""Judging close moves by playing them on in plausible games.

Both players there choose from their own view, so neither acts on cards that it could not see.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Final

import numpy as np

from gwent_cli.ai.master.lookahead import imagined, result, weigh
from gwent_cli.ai.master.network import Network
from gwent_cli.engine.moves import PASS, Move
from gwent_cli.engine.phases import settle
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply, legal_moves

FEWEST_WORLDS: Final = 3  # tried at a time
STEPS_PER_WORLD: Final = 120  # of the budget, for each move tried: the network is cheaper by the batch
MOST_BATCHES: Final = 32
STEPS_PER_TURN: Final = 800  # of the budget, to look one more own turn ahead
MOST_TURNS: Final = 4
ENDGAME_CARDS: Final = 9  # with so few in both hands, a rollout goes on to the end
LONGEST: Final = 24  # decisions in a rollout
OVERTIME: Final = 3_000  # steps past the budget, for rollouts under way to finish
LAMBDA: Final = 0.75  # each later judgement's weight against the one before
LUCK: Final = 4  # the variance between worlds, in that of the network's error
CREDENCE: Final = 0.65  # the share of the network's gap between two close moves that play bears out
PASS_ERROR: Final = 1.6  # how much more it errs when one of them is a pass


@dataclass
class Rollout:
    state: State
    turns_left: int
    moves: list[Move] = field(default_factory=list)
    judgements: list[float] = field(default_factory=list)

    @property
    def value(self) -> float:
        value = self.judgements[-1]
        for judgement in reversed(self.judgements[:-1]):
            value = judgement + LAMBDA * (value - judgement)
        return value


class Rollouts:
    """Tries each move in the same worlds, and drops a move once it is clearly behind."""

    def __init__(self, network: Network, seat: int, estimates: dict[Move, float], error: float) -> None:
        """`error` is how far the network usually misjudges the gap between two moves here."""
        self._network, self._seat, self._estimates, self._error = network, seat, estimates, error
        self._tried: dict[Move, list[Rollout]] = {move: [] for move in estimates}
        self._steps = 0

    def run(self, worlds: Iterator[State], steps: int) -> None:
        running, turns = list(self._tried), min(1 + steps // STEPS_PER_TURN, MOST_TURNS)
        for _ in range(MOST_BATCHES):
            before = self._steps
            batch = islice(worlds, max(FEWEST_WORLDS, steps // (STEPS_PER_WORLD * len(running))))
            started = [(move, _started(world, move, turns)) for world in batch for move in running]
            self._play_out([rollout for _, rollout in started], steps)
            for move, rollout in started:
                self._tried[move].append(rollout)
            gaps = self._gaps(running)
            best, best_doubt = max(gaps.values())
            running = [move for move, (gap, doubt) in gaps.items() if gap + max(doubt, best_doubt) >= best]
            if len(running) < 2 or self._steps + (self._steps - before) / 2 > steps:
                break

    def chances(self) -> dict[Move, float]:
        leader, gaps = self._leader(list(self._tried)), self._gaps(list(self._tried))
        values = self._values(leader)
        trust = _trust(values, self._error**2)
        level = self._estimates[leader] + trust * (values.mean() - self._estimates[leader])
        return {move: float(np.clip(level + gap, 0, 1)) for move, (gap, _) in gaps.items()}

    def line(self, move: Move) -> list[Move]:
        """The commonest reply, the commonest answer to that, and so on while several worlds agree."""
        line: list[Move] = []
        lines = [rollout.moves for rollout in self._tried.get(move, ())]
        while lines := [moves for moves in lines if moves]:
            ((reply, count),) = Counter(moves[0] for moves in lines).most_common(1)
            if line and count < 2:
                break
            line.append(reply)
            lines = [moves[1:] for moves in lines if moves[0] == reply]
        return line

    def _gaps(self, moves: list[Move]) -> dict[Move, tuple[float, float]]:
        """Each move's lead over the most tried, with its error: the network's guess, moved by evidence."""
        leader = self._leader(moves)
        base = self._values(leader)
        gaps = {leader: (0.0, 0.0)}
        for move in moves:
            if move != leader:
                values = self._values(move)
                differences = values - base[: len(values)]
                doubt = (self._error * (PASS_ERROR if PASS in (move, leader) else 1)) ** 2
                trust = _trust(differences, doubt)
                prior = CREDENCE * (self._estimates[move] - self._estimates[leader])
                gap = prior + trust * float(differences.mean() - prior)
                gaps[move] = gap, (doubt * (1 - trust)) ** 0.5
        return gaps

    def _leader(self, moves: list[Move]) -> Move:
        return max(moves, key=lambda move: (len(self._tried[move]), self._estimates[move]))

    def _values(self, move: Move) -> np.ndarray:
        return np.array([rollout.value for rollout in self._tried[move]])

    def _play_out(self, rollouts: list[Rollout], steps: int) -> None:
        while rollouts := [rollout for rollout in rollouts if self._goes_on(rollout, steps)]:
            views = [imagined(rollout.state, rollout.state.chance.seed + 1) for rollout in rollouts]
            for rollout, options in zip(rollouts, weigh(self._network, views), strict=True):
                self._steps += len(options.moves)
                if rollout.state.to_move == self._seat:
                    rollout.judgements.append(float(options.chances.max()))
                    rollout.turns_left -= not rollout.state.pick
                rollout.moves.append(options.moves[options.best])
                if rollout.turns_left:
                    _make(rollout.state, rollout.moves[-1])

    def _goes_on(self, rollout: Rollout, steps: int) -> bool:
        state = rollout.state
        while len(moves := legal_moves(state)) == 1 and rollout.turns_left:
            rollout.moves.append(moves[0])
            _make(state, moves[0])
        if state.phase == "over":
            rollout.judgements.append(result(state, self._seat))
            return False
        overdue = len(rollout.moves) >= LONGEST or self._steps > steps + OVERTIME
        return bool(rollout.turns_left) and not (overdue and rollout.judgements)


def is_endgame(state: State) -> bool:
    return sum(len(side.hand) for side in state.sides) <= ENDGAME_CARDS


def _trust(results: np.ndarray, doubt: float) -> float:
    """The weight of their mean against the network's guess. A few that agree may do so by luck."""
    count = len(results)
    variance = (results.var() * count + 3 * LUCK * doubt) / (count + 2)
    return float(doubt / (doubt + variance / count))


def _started(world: State, move: Move, turns: int) -> Rollout:
    state = world.copy()
    _make(state, move)
    return Rollout(state, LONGEST if is_endgame(world) else turns)


def _make(state: State, move: Move) -> None:
    apply(state, move)
    settle(state)
