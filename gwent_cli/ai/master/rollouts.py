"""Judging close moves by playing them on in plausible games.

Both players there choose from their own view, so neither acts on cards that it could not see.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Final

import numpy as np

from gwent_cli.ai.master.lookahead import MoveChances, weigh
from gwent_cli.ai.master.network import Network
from gwent_cli.engine import PASS, Game, Move, match_score
from gwent_cli.engine.search import Scenario

FEWEST_DEALS: Final = 3  # tried at a time
STEPS_PER_DEAL: Final = 120  # of the budget, for each move tried: the network is cheaper by the batch
MOST_BATCHES: Final = 32
STEPS_PER_TURN: Final = 800  # of the budget, to look one more own turn ahead
MOST_TURNS: Final = 4
ENDGAME_CARDS: Final = 9  # with so few in both hands, a rollout goes on to the end
LONGEST: Final = 24  # decisions in a rollout
OVERTIME: Final = 3_000  # steps past the budget, for rollouts under way to finish
LAMBDA: Final = 0.75  # each later estimate's weight against the one before
DEAL_VARIANCE: Final = 4  # the variance between deals, as a multiple of that of the network's error
SHRINKAGE: Final = 0.65  # the share of the network's gap between two close moves that play bears out
PASS_ERROR: Final = 1.6  # how much more it errs when one of them is a pass


@dataclass
class Rollout:
    game: Game
    seed: int  # for the random picks that its players foresee
    turns_left: int
    moves: list[tuple[int, Move]] = field(default_factory=list)
    estimates: list[float] = field(default_factory=list)

    @property
    def value(self) -> float:
        value = self.estimates[-1]
        for estimate in reversed(self.estimates[:-1]):
            value = estimate + LAMBDA * (value - estimate)
        return value


class Rollouts:
    """Tries each move in the same determinizations, and drops a move once it is clearly behind."""

    def __init__(self, network: Network, known: Scenario, estimates: dict[Move, float], error: float) -> None:
        """`error` is how far the network usually misjudges the gap between two moves here."""
        self._network, self._seat, self._estimates, self._error = network, known.seat, estimates, error
        self._to_the_end = is_endgame(known)
        self._tried: dict[Move, list[Rollout]] = {move: [] for move in estimates}
        self._weighed: dict[Hashable, MoveChances] = {}
        self._steps = 0

    def run(self, deals: Iterator[tuple[Game, int]], steps: int) -> None:
        """`deals` gives whole games, each with the seed that it was dealt from."""
        running = list(self._tried)
        turns = LONGEST if self._to_the_end else min(1 + steps // STEPS_PER_TURN, MOST_TURNS)
        for _ in range(MOST_BATCHES):
            before = self._steps
            batch = islice(deals, max(FEWEST_DEALS, steps // (STEPS_PER_DEAL * len(running))))
            started = [(move, _started(game, seed, move, turns)) for game, seed in batch for move in running]
            self._play_out([rollout for _, rollout in started], steps)
            for move, rollout in started:
                self._tried[move].append(rollout)
            gaps = self._gaps(running)
            best, best_uncertainty = max(gaps.values())
            running = [
                move
                for move, (gap, uncertainty) in gaps.items()
                if gap + max(uncertainty, best_uncertainty) >= best
            ]
            if len(running) < 2 or self._steps + (self._steps - before) / 2 > steps:
                break

    def chances(self) -> dict[Move, float]:
        most_tried, gaps = self._most_tried(list(self._tried)), self._gaps(list(self._tried))
        values = self._values(most_tried)
        weight = _sample_weight(values, self._error**2)
        level = self._estimates[most_tried] + weight * (values.mean() - self._estimates[most_tried])
        return {move: float(np.clip(level + gap, 0, 1)) for move, (gap, _) in gaps.items()}

    def errors(self) -> dict[Move, float]:
        """The standard error of each of `chances`: that of the most tried move, and that of the gap to it."""
        most_tried, gaps = self._most_tried(list(self._tried)), self._gaps(list(self._tried))
        variance = self._error**2 * (1 - _sample_weight(self._values(most_tried), self._error**2))
        return {move: (variance + uncertainty**2) ** 0.5 for move, (_, uncertainty) in gaps.items()}

    def line(self, move: Move) -> list[tuple[int, Move]]:
        """With their seats: the commonest reply, the commonest answer, and so on while several agree."""
        line: list[tuple[int, Move]] = []
        lines = [rollout.moves for rollout in self._tried.get(move, ())]
        while lines := [moves for moves in lines if moves]:
            ((reply, count),) = Counter(moves[0] for moves in lines).most_common(1)
            if line and count < 2:
                break
            line.append(reply)
            lines = [moves[1:] for moves in lines if moves[0] == reply]
        return line

    def _gaps(self, moves: list[Move]) -> dict[Move, tuple[float, float]]:
        """Each move's gap to the most tried, and its error. The rollouts correct the network's guess."""
        most_tried = self._most_tried(moves)
        base = self._values(most_tried)
        gaps = {most_tried: (0.0, 0.0)}
        for move in moves:
            if move != most_tried:
                values = self._values(move)
                differences = values - base[: len(values)]
                uncertainty = (self._error * (PASS_ERROR if PASS in (move, most_tried) else 1)) ** 2
                weight = _sample_weight(differences, uncertainty)
                prior = SHRINKAGE * (self._estimates[move] - self._estimates[most_tried])
                gap = prior + weight * float(differences.mean() - prior)
                gaps[move] = gap, (uncertainty * (1 - weight)) ** 0.5
        return gaps

    def _most_tried(self, moves: list[Move]) -> Move:
        return max(moves, key=lambda move: (len(self._tried[move]), self._estimates[move]))

    def _values(self, move: Move) -> np.ndarray:
        return np.array([rollout.value for rollout in self._tried[move]])

    def _play_out(self, rollouts: list[Rollout], steps: int) -> None:
        while rollouts := [rollout for rollout in rollouts if self._goes_on(rollout, steps)]:
            seen = [Scenario.of(one.game.view(one.game.to_move), one.seed) for one in rollouts]
            for rollout, known, options in zip(rollouts, seen, self._weigh(seen), strict=True):
                self._steps += len(options.moves)
                if known.seat == self._seat:
                    rollout.estimates.append(max(options.chances))
                    if not known.pick:
                        rollout.turns_left -= 1
                rollout.moves.append((known.seat, move := options.moves[options.best]))
                if rollout.turns_left:
                    rollout.game.play(move)

    def _weigh(self, decisions: list[Scenario]) -> list[MoveChances]:
        """Rollouts often come to the same decision, by the same reply or by another order of play."""
        keys = [(known.key(), known.me.deck) for known in decisions]
        new = {key: known for key, known in zip(keys, decisions, strict=True) if key not in self._weighed}
        self._weighed.update(zip(new, weigh(self._network, list(new.values())), strict=True))
        return [self._weighed[key] for key in keys]

    def _goes_on(self, rollout: Rollout, steps: int) -> bool:
        game = rollout.game
        while len(moves := game.legal_moves()) == 1 and rollout.turns_left:
            rollout.moves.append((game.to_move, moves[0]))
            game.play(moves[0])
        if game.is_over:
            rollout.estimates.append(match_score(game.winner, self._seat))
            return False
        overdue = len(rollout.moves) >= LONGEST or self._steps > steps + OVERTIME
        return bool(rollout.turns_left) and not (overdue and rollout.estimates)


def is_endgame(known: Scenario) -> bool:
    return sum(len(side.hand) for side in known.sides) <= ENDGAME_CARDS


def _sample_weight(results: np.ndarray, uncertainty: float) -> float:
    """The weight of their mean against the network's guess. A few that agree may do so by luck."""
    count = len(results)
    variance = (results.var() * count + 3 * DEAL_VARIANCE * uncertainty) / (count + 2)
    return float(uncertainty / (uncertainty + variance / count))


def _started(deal: Game, seed: int, move: Move, turns: int) -> Rollout:
    game = deal.copy()
    game.play(move)
    return Rollout(game, seed + 1, turns)
