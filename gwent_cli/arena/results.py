"""A run's numbers as plain values, for JSON and CSV."""

import math
from typing import Any

from gwent_cli.arena.run import Run
from gwent_cli.arena.statistics import elo
from gwent_cli.arena.tactics import ANY_ROUND, RuleStats, TacticStats
from gwent_cli.arena.tally import AgentTotals, Score

Values = dict[str, Any]


def simulation(run: Run) -> Values:
    plan, (tally,) = run.plan, run.tallies
    overall, games, gain = tally.overall, max(run.games, 1), tally.opening_gain
    return {
        "agents": [entrant.agent for entrant in plan.entrants],
        "own_decks": [entrant.deck and entrant.deck.name for entrant in plan.entrants],
        "seed": plan.seed,
        "finished": run.is_over,
        **_score(overall),
        "elo": _elo(overall.score) if run.games else None,
        "elo_ci95": [_elo(bound) for bound in overall.interval],
        "pairs": overall.pairs,
        "sprt": plan.margin and {"margin": plan.margin, "verdict": run.verdict},
        "by_deck": {name: _score(score) for name, score in tally.by_deck.items()},
        "by_opener": {side: _score(score) for side, score in zip("ab", tally.by_opener, strict=True)},
        "opening_gain": gain and round(gain.mean, 6),
        "opening_gain_ci95": gain and [round(gain.low, 6), round(gain.high, 6)],
        "rounds_per_game": round(tally.rounds / games, 3),
        "turns_per_game": round(tally.turns / games, 3),
        "forfeits": [side.forfeits for side in tally.sides],
        "forfeited_games": _forfeits(run),
        "stopped_effects": dict(run.stopped_effects),
        "lost_games": run.losses,
        "worst_game": run.worst and run.worst.game,
        "tactics": [tactics(side.tactics) for side in tally.sides],
        "timing": [_timing(side) for side in tally.sides],
    }


def simulation_rows(run: Run) -> list[Values]:
    (tally,), (a, b) = run.tallies, run.plan.entrants
    parts = [
        ("all", "", tally.overall),
        *(("deck", name, score) for name, score in tally.by_deck.items()),
        *(("opener", side, score) for side, score in zip("ab", tally.by_opener, strict=True)),
    ]
    return [
        {"a": a.agent, "b": b.agent, "group": group, "name": name} | _row(score)
        for group, name, score in parts
    ]


def tournament(run: Run) -> Values:
    from gwent_cli.arena.standings import standings  # numpy, which a simulation need not wait for

    table = standings(run)
    return {
        "games": run.games,
        "seed": run.plan.seed,
        "finished": run.is_over,
        "standings": [
            {
                "name": entrant.label,
                "agent": entrant.agent,
                "deck": entrant.deck and entrant.deck.name,
                "elo": round(rating.elo, 1),
                "elo_ci95": [round(rating.elo + sign * rating.margin, 1) for sign in (-1, 1)],
                **_score(total),
                "forfeits": totals.forfeits,
                "against": {rival: _score(score) for rival, score in against.items()},
                "tactics": tactics(totals.tactics),
            }
            for entrant, rating, total, against, totals in table
        ],
        "forfeited_games": _forfeits(run),
        "stopped_effects": dict(run.stopped_effects),
        "timing": [_timing(standing.totals) for standing in table],
    }


def tournament_rows(run: Run) -> list[Values]:
    from gwent_cli.arena.standings import standings

    table = standings(run)
    rows = []
    for entrant, (rating, margin), total, against, _ in table:
        bounds = {"elo": rating, "elo_low": rating - margin, "elo_high": rating + margin}
        row = {"name": entrant.label} | {key: round(value, 1) for key, value in bounds.items()} | _row(total)
        scores = {rival: _score(score)["score"] for rival, score in against.items()}
        rows.append(row | {f"against {one.entrant.label}": scores.get(one.entrant.label) for one in table})
    return rows


def tactics(found: TacticStats) -> list[Values]:
    def described(tactic: str, rule: str) -> Values:
        rounds = {str(number): _use(found.use(tactic, rule, number)) for number in (1, 2, 3)}
        return _use(found.use(tactic, rule, ANY_ROUND)) | {"by_round": rounds}

    return [
        {
            "tactic": tactic or None,
            **described(tactic, ""),
            "rules": [{"rule": rule, **described(tactic, rule)} for rule in rules],
        }
        for tactic, rules in found.rules_by_tactic().items()
    ]


def _use(use: RuleStats) -> Values:
    score = None if use.score is None else round(use.score, 6)
    return {"fired": use.fired, "wins": use.wins, "draws": use.draws, "losses": use.losses, "score": score}


def _score(score: Score) -> Values:
    return {
        "games": score.games,
        "wins": [score.wins, score.losses],
        "draws": score.draws,
        "score": round(score.score, 6) if score.games else None,
        "score_ci95": [round(bound, 6) for bound in score.interval] if score.games else None,
    }


def _row(score: Score) -> Values:
    values = _score(score)
    low, high = values["score_ci95"] or (None, None)
    counts = {"games": score.games, "wins": score.wins, "draws": score.draws, "losses": score.losses}
    return counts | {"score": values["score"], "score_low": low, "score_high": high}


def _elo(score: float) -> float | None:
    """The Elo lead, or None where it is infinite."""
    return round(elo(score), 1) if math.isfinite(elo(score)) else None


def _timing(totals: AgentTotals) -> Values:
    return {"seconds_per_move": round(totals.seconds_a_move, 7), "slowest_move": round(totals.slowest, 7)}


def _forfeits(run: Run) -> list[Values]:
    return [
        {"game": game, "agent": run.plan.entrants[entrant].agent, "why": why, "record": record}
        for game, entrant, why, record in run.forfeits
    ]
