"""The master goes through one player's moves, knowing only what that player knew."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.win_chance import WinChance
from gwent_cli.coach.hints import coach_against, hint
from gwent_cli.coach.opposition import Opposition, opposition_of
from gwent_cli.coach.plans.keeping import why_keep
from gwent_cli.coach.plans.plan import chances_in, is_close, why
from gwent_cli.engine import Move, View
from gwent_cli.records.reader import Record

NOISE: Final = 0.03  # a smaller loss is within the master's own error


class ReviewedMove(NamedTuple):
    number: int  # of the move, from 1, as the log counts
    view: View
    played: Move
    chance: WinChance  # of winning, after the move played
    best: Decision  # the very hint that the player could have asked for
    best_chance: WinChance

    @property
    def cost(self) -> float:
        return max(self.best_chance.value - self.chance.value, 0)

    @property
    def is_costly(self) -> bool:
        return self.cost >= NOISE and not is_close(self.best_chance, self.chance)

    @property
    def plan(self) -> str:
        """The hint without its figures."""
        return why(self.view, self.best)

    @property
    def lesson(self) -> str:
        """What to do instead, and what was wrong with the card that was played, if the table shows it."""
        keep = why_keep(self.view, self.played) if self.played.card != self.best.move.card else None
        return f"{self.plan} {keep or ''}".rstrip()


def review_moves(
    record: Record, seat: int, report: Callable[[int], object] = lambda _: None
) -> list[ReviewedMove]:
    """`report` is told how many moves have been judged, since that takes seconds."""
    judged = []
    for reviewed in reviewed_one_by_one(record, seat):
        judged.append(reviewed)
        report(len(judged))
    return judged


def reviewed_one_by_one(record: Record, seat: int) -> Iterator[ReviewedMove]:
    opposition = opposition_of(record.setup, seat)
    for number, step in enumerate(record.steps, 1):
        if step.seat == seat:
            yield review_move(number, step.view, step.decision.move, opposition)


def review_move(number: int, view: View, played: Move, opposition: Opposition) -> ReviewedMove:
    best = hint(view, opposition)
    chances = chances_in(best)
    best_chance = chances[best.move]
    chance = chances.get(played, best_chance)
    if not (chance.margin or is_close(best_chance, chance)):  # dismissed without a search
        coach = coach_against(opposition)
        again = coach.calibrator.shown(view, coach.analyse(view, include=played))
        searched, gap = again[played], max(again[best.move].value - again[played].value, 0)
        if searched.value:  # it keeps its distance from the best, whose figure is the hint's
            value = max(best_chance.value - gap, min(chance.value, searched.value))
            searched = searched._replace(value=value)
        chance = searched
    return ReviewedMove(number, view, played, chance, best, best_chance)


def costliest(judged: list[ReviewedMove], most: int = 5) -> list[ReviewedMove]:
    slips = [reviewed for reviewed in judged if reviewed.is_costly]
    return sorted(slips, key=lambda reviewed: -reviewed.cost)[:most]
