"""What a run's pairs say about the true score.

A pair's two games share a deal, so the pair is the unit that is independent. It earns one of five scores.
The interval and the sequential test both come from the likelihood of those five counts.
"""

import math
from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

PairCounts = Sequence[int]  # the pairs in which A took 0, ½, 1, 1½ and 2 points
Verdict = Literal["stronger", "weaker", "equal"]

PAIR_SCORES: Final = (0.0, 0.25, 0.5, 0.75, 1.0)
Z_95: Final = 1.959964
ELO_PER_LOGIT: Final = 400 / math.log(10)
HALVINGS: Final = 30  # of a bisection

FALSE_ALARMS: Final = 0.025  # for each direction
MISSES: Final = 0.05
ACCEPT: Final = math.log((1 - MISSES) / FALSE_ALARMS)
REJECT: Final = math.log(MISSES / (1 - FALSE_ALARMS))


def mean(counts: PairCounts) -> float:
    pairs = sum(counts)
    return (
        sum(count * score for count, score in zip(counts, PAIR_SCORES, strict=True)) / pairs if pairs else 0.5
    )


def interval(counts: PairCounts) -> tuple[float, float]:
    """The 95% profile-likelihood interval. It stays within 0 and 1, and has a width after a clean sweep."""

    def plausible(score: float) -> bool:
        return _misfit(counts, score) <= Z_95**2 / 2

    return _bisect(plausible, mean(counts), 0), _bisect(plausible, mean(counts), 1)


class Difference(NamedTuple):
    """Between two scores, with its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, counts: PairCounts) -> "Difference":
        """`counts` has the deals by the first game's score less the second's: -1, -½, 0, ½ and 1."""
        return cls(*(2 * share - 1 for share in (mean(counts), *interval(counts))))

    @property
    def is_noise(self) -> bool:
        return self.low <= 0 <= self.high


def difference_place(first: float, second: float) -> int:
    """The index, among the counts that `Difference.of` takes, of a deal with these two scores."""
    return round(2 * (first - second)) + 2


class PairedScores:
    """Two things that are tried on the same deals, a game each."""

    def __init__(self) -> None:
        self._counts, self._points = [0] * 5, (0.0, 0.0)

    def add(self, first: float, second: float) -> None:
        self._counts[difference_place(first, second)] += 1
        self._points = self._points[0] + first, self._points[1] + second

    @property
    def games(self) -> int:
        """Of each."""
        return sum(self._counts)

    @property
    def means(self) -> tuple[float, float]:
        return self._points[0] / self.games, self._points[1] / self.games

    @property
    def difference(self) -> Difference | None:
        return Difference.of(self._counts) if self.games else None


def elo(score: float) -> float:
    """The lead in rating that predicts this score; infinite for a clean sweep."""
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return ELO_PER_LOGIT * math.log(score / (1 - score))


def expected_score(lead: float) -> float:
    return 1 / (1 + math.exp(-lead / ELO_PER_LOGIT))


def verdict(counts: PairCounts, margin: float) -> Verdict | None:
    """Two sequential probability ratio tests: equal against `margin` Elo up, and against as much down."""
    equal = _misfit(counts, 0.5)
    up, down = (equal - _misfit(counts, expected_score(lead)) for lead in (margin, -margin))
    if max(up, down) >= ACCEPT:
        return "stronger" if up > down else "weaker"
    return "equal" if max(up, down) <= REJECT else None


def _misfit(counts: PairCounts, score: float) -> float:
    """The log-likelihood lost by insisting that the true score is this one.

    The likeliest distribution with that mean divides each observed share by 1 + tilt × (its score − mean).
    """
    gaps = [(count, earned - score) for count, earned in zip(counts, PAIR_SCORES, strict=True) if count]

    def rising(tilt: float) -> bool:
        return sum([count * gap / (1 + tilt * gap) for count, gap in gaps]) > 0

    tilt = _bisect(rising, -1 / (1 - score), 1 / score)
    return sum(count * math.log1p(tilt * gap) for count, gap in gaps)


def _bisect(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Where a condition stops holding, by halving. It is never asked about the two ends."""
    if inside == outside:
        return inside
    for _ in range(HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return (inside + outside) / 2
