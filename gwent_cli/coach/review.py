"""The master goes through one player's moves, knowing only what that player knew."""

from collections.abc import Callable
from typing import Final, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.master.agent import Master
from gwent_cli.coach.advice import SEED
from gwent_cli.engine import Move, View
from gwent_cli.records.reader import Record

NOISE: Final = 0.03  # a smaller loss is within the master's own error


class ReviewedMove(NamedTuple):
    number: int  # of the move, from 1, as the log counts
    view: View
    played: Move
    chance: float  # of winning, after the move played
    best: Decision
    best_chance: float

    @property
    def cost(self) -> float:
        return max(self.best_chance - self.chance, 0)


def review_moves(
    record: Record, seat: int, report: Callable[[int], object] = lambda _: None
) -> list[ReviewedMove]:
    """`report` is told how many moves have been judged, since that takes seconds."""
    judged = []
    for number, step in enumerate(record.steps, 1):
        if step.seat == seat:
            judged.append(_reviewed(number, step.view, step.decision.move))
            report(len(judged))
    return judged


def _reviewed(number: int, view: View, played: Move) -> ReviewedMove:
    master = Master(seed=SEED)
    analysis = master.analyse(view, include=played)
    best = master.decide(view, analysis, against=played)
    best_chance = analysis.chances[best.move]
    return ReviewedMove(number, view, played, analysis.chances.get(played, best_chance), best, best_chance)


def costliest(judged: list[ReviewedMove], most: int = 5) -> list[ReviewedMove]:
    slips = [reviewed for reviewed in judged if reviewed.cost >= NOISE]
    return sorted(slips, key=lambda reviewed: -reviewed.cost)[:most]
