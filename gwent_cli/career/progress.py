"""What a profile's results add up to: records, a rating, habits, and who to play next."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.habits import HABITS
from gwent_cli.ai.ladder.opponent import Dials, Opponent
from gwent_cli.ai.ladder.resentment import REMEMBERED, Resentment
from gwent_cli.ai.ladder.roster import ladder, ratings
from gwent_cli.career.profile import Profile
from gwent_cli.career.results import MatchResult

FIRST_RATING: Final = 900
QUICK_STEP, STEADY_STEP, QUICK_MATCHES = 64, 32, 10  # Elo's K: a new rating finds its level sooner
SLUMP: Final = 3  # losses in a row, after which an easier match is suggested


class WinsAndLosses(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / max(sum(self), 1)


class Rung(NamedTuple):
    opponent: Opponent
    number: int | None  # from 1; the user's own opponents have none
    rating: int | None
    score: WinsAndLosses  # the player's
    suggested: bool
    beaten: bool  # in a rated match


class Outcome(NamedTuple):
    """What one match has changed."""

    before: int  # the rating
    after: int
    unrated: str  # why it did not count
    next_up: str
    beat_champion: bool
    results: Sequence[MatchResult]  # all so far


class Climb(NamedTuple):
    """The way up to the latest win against the champion."""

    tries: dict[str, int]  # for each rung beaten, the rated matches up to the first win
    matches: int
    days: int
    deck: str
    rating: int


class HabitCount(NamedTuple):
    habit: str
    shown: int
    matches: int  # those remembered
    resentment: float  # of an opponent with the default dials


def score_of(results: Sequence[MatchResult]) -> WinsAndLosses:
    scores = [result.score for result in results]
    return WinsAndLosses(scores.count(1), scores.count(0.5), scores.count(0))


def scores_by(results: Sequence[MatchResult], key: Callable[[MatchResult], str]) -> dict[str, WinsAndLosses]:
    groups: dict[str, list[MatchResult]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return {name: score_of(group) for name, group in groups.items()}


def rating_history(results: Sequence[MatchResult]) -> list[tuple[MatchResult, int]]:
    """The player's Elo rating after each match against a rated opponent."""
    rating, history = float(FIRST_RATING), list[tuple[MatchResult, int]]()
    for result in results:
        if result.opponent_rating is not None:
            expected = 1 / (1 + 10 ** ((result.opponent_rating - rating) / 400))
            rating += (QUICK_STEP if len(history) < QUICK_MATCHES else STEADY_STEP) * (
                result.score - expected
            )
            history.append((result, round(rating)))
    return history


def current_rating(results: Sequence[MatchResult]) -> int:
    history = rating_history(results)
    return history[-1][1] if history else FIRST_RATING


def ladder_results(results: Sequence[MatchResult]) -> list[MatchResult]:
    """Those that count on the ladder."""
    return [one for one in results if one.opponent in ladder() and one.opponent_rating is not None]


def beaten(results: Sequence[MatchResult]) -> set[str]:
    return {result.opponent for result in ladder_results(results) if result.score == 1}


def champion() -> str:
    return list(ladder())[-1]


def outcome_of(result: MatchResult, results: Sequence[MatchResult]) -> Outcome:
    """`results` are the profile's, with or without this one."""
    earlier = [other for other in results if other.match != result.match]
    now = [*earlier, result]
    before, after = current_rating(earlier), current_rating(now)
    return Outcome(before, after, result.unrated, suggestion(now), champion() in beaten([result]), now)


def climb(results: Sequence[MatchResult]) -> Climb:
    """The champion must have been beaten."""
    last = max(place for place, result in enumerate(results) if champion() in beaten([result]))
    played, tries = ladder_results(results[: last + 1]), {}
    for rung in beaten(results):
        tries[rung] = [one.score for one in ladder_results(results) if one.opponent == rung].index(1) + 1
    began, ended = (datetime.fromisoformat(played[end].ended).astimezone().date() for end in (0, -1))
    days = abs((ended - began).days) + 1
    return Climb(tries, len(played), days, played[-1].deck, current_rating(results[: last + 1]))


def suggestion(results: Sequence[MatchResult]) -> str:
    """The rung above the highest one beaten, or after a slump there, the one below it."""
    rungs = list(ladder())
    played = [(rungs.index(result.opponent), result.score) for result in ladder_results(results)]
    step = min(max((rung + 1 for rung, score in played if score == 1), default=0), len(rungs) - 1)
    is_slump = played[-SLUMP:] == [(step, 0)] * SLUMP
    return rungs[max(step - 1, 0) if is_slump else step]


def rungs(profile: Profile, own: Sequence[Opponent] = ()) -> list[Rung]:
    scores, suggested = (
        scores_by(profile.results, lambda result: result.opponent),
        suggestion(profile.results),
    )
    numbered = [*enumerate(ladder().values(), 1), *((None, opponent) for opponent in own)]
    won = beaten(profile.results)
    return [
        Rung(
            one,
            number,
            ratings().get(one.id),
            scores.get(one.id, WinsAndLosses()),
            one.id == suggested,
            one.id in won,
        )
        for number, one in numbered
    ]


def habit_counts(profile: Profile) -> list[HabitCount]:
    """The commonest first."""
    past = profile.habits[-REMEMBERED:]
    usual = Dials()
    levels = Resentment(past, usual.starting_resentment, usual.forgiveness).levels
    counts = [HabitCount(key, sum(key in match for match in past), len(past), levels[key]) for key in HABITS]
    return sorted(counts, key=lambda count: -count.shown)
