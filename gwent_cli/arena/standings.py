"""A tournament's table."""

from typing import NamedTuple

from gwent_cli.arena.pairing import Entrant
from gwent_cli.arena.ratings import Rating, ratings
from gwent_cli.arena.run import Run
from gwent_cli.arena.tactics import Tactics
from gwent_cli.arena.tally import Conduct, Score


class Standing(NamedTuple):
    entrant: Entrant
    rating: Rating
    total: Score
    against: dict[str, Score]  # by the rival's label
    conduct: Conduct


def standings(run: Run) -> list[Standing]:
    """The strongest first."""
    plan = run.plan
    tallies = dict(zip(plan.matchups, run.tallies, strict=True))
    fitted = ratings(len(plan.entrants), {matchup: tally.overall.pairs for matchup, tally in tallies.items()})
    table = []
    for index, entrant in enumerate(plan.entrants):
        against, conducts = {}, []
        for matchup, tally in tallies.items():
            if index in matchup:
                side = matchup.index(index)
                against[plan.entrants[matchup[1 - side]].label] = (
                    tally.overall.reversed() if side else tally.overall
                )
                conducts.append(tally.sides[side])
        table.append(
            Standing(entrant, fitted[index], sum(against.values(), Score()), against, _joined(conducts))
        )
    return sorted(table, key=lambda standing: -standing.rating.elo)


def _joined(conducts: list[Conduct]) -> Conduct:
    return Conduct(
        sum(conduct.moves for conduct in conducts),
        sum(conduct.seconds for conduct in conducts),
        max(conduct.slowest for conduct in conducts),
        sum(conduct.forfeits for conduct in conducts),
        sum((conduct.tactics for conduct in conducts), Tactics()),
    )
