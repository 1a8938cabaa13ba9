"""A tournament's table."""

from typing import NamedTuple

from gwent_cli.arena.pairing import SIDE_A, Entrant
from gwent_cli.arena.ratings import FittedRating, ratings
from gwent_cli.arena.run import Run
from gwent_cli.arena.tactics import TacticStats
from gwent_cli.arena.tally import AgentTotals, Score


class Standing(NamedTuple):
    entrant: Entrant
    rating: FittedRating
    total: Score
    against: dict[str, Score]  # by the rival's label
    totals: AgentTotals


def standings(run: Run) -> list[Standing]:
    """The strongest first."""
    plan = run.plan
    tallies = dict(zip(plan.matchups, run.tallies, strict=True))
    fitted = ratings(len(plan.entrants), {matchup: tally.overall.pairs for matchup, tally in tallies.items()})
    table = []
    for index, entrant in enumerate(plan.entrants):
        against, parts = {}, []
        for matchup, tally in tallies.items():
            if index in matchup:
                side = matchup.index(index)
                rival = plan.entrants[matchup[1 - side]]
                against[rival.label] = tally.overall if side == SIDE_A else tally.overall.reversed()
                parts.append(tally.sides[side])
        table.append(
            Standing(entrant, fitted[index], sum(against.values(), Score.empty()), against, _joined(parts))
        )
    return sorted(table, key=lambda standing: -standing.rating.elo)


def _joined(parts: list[AgentTotals]) -> AgentTotals:
    return AgentTotals(
        sum(totals.moves for totals in parts),
        sum(totals.seconds for totals in parts),
        max(totals.slowest for totals in parts),
        sum(totals.forfeits for totals in parts),
        sum((totals.tactics for totals in parts), TacticStats()),
    )
