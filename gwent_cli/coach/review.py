"""The master goes through one player's moves, knowing only what that player knew."""

from collections.abc import Callable
from typing import Final, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.win_chance import WinChance
from gwent_cli.coach.hints import coach_against
from gwent_cli.coach.opposition import Opposition, opposition_of
from gwent_cli.engine import Move, View
from gwent_cli.records.reader import Record

NOISE: Final = 0.03  # a smaller loss is within the master's own error


class ReviewedMove(NamedTuple):
    number: int  # of the move, from 1, as the log counts
    view: View
    played: Move
    chance: WinChance  # of winning, after the move played
    best: Decision
    best_chance: WinChance

    @property
    def cost(self) -> float:
        return max(self.best_chance.value - self.chance.value, 0)


def review_moves(
    record: Record, seat: int, report: Callable[[int], object] = lambda _: None
) -> list[ReviewedMove]:
    """`report` is told how many moves have been judged, since that takes seconds."""
    judged, opposition = [], opposition_of(record.setup, seat)
    for number, step in enumerate(record.steps, 1):
        if step.seat == seat:
            judged.append(_reviewed(number, step.view, step.decision.move, opposition))
            report(len(judged))
    return judged


def _reviewed(number: int, view: View, played: Move, opposition: Opposition) -> ReviewedMove:
    coach = coach_against(opposition)
    analysis = coach.analyse(view, include=played)
    best, shown = coach.decide(view, analysis, against=played), coach.calibrator.shown(view, analysis)
    return ReviewedMove(number, view, played, shown.get(played, shown[best.move]), best, shown[best.move])


def costliest(judged: list[ReviewedMove], most: int = 5) -> list[ReviewedMove]:
    slips = [reviewed for reviewed in judged if reviewed.cost >= NOISE]
    return sorted(slips, key=lambda reviewed: -reviewed.cost)[:most]
