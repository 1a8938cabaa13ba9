import math
import random

import pytest

from gwent_cli.arena.ratings import ratings
from gwent_cli.arena.statistics import elo, expected_score, interval, mean, verdict


def drawn(rng, shares, pairs):
    picks = rng.choices(range(5), shares, k=pairs)
    return [picks.count(kind) for kind in range(5)]


def test_a_large_sample_gets_the_textbook_interval():
    low, high = interval([1000, 0, 2000, 0, 1000])
    margin = 1.96 * math.sqrt(0.125 / 4000)
    assert (low, high) == pytest.approx((0.5 - margin, 0.5 + margin), abs=1e-4)


def test_pairs_that_split_narrow_the_interval():
    assert interval([10, 0, 80, 0, 10])[0] > interval([25, 0, 50, 0, 25])[0]


def test_a_clean_sweep_still_leaves_doubt():
    assert interval([0, 0, 0, 0, 10]) == pytest.approx((math.exp(-0.19207), 1), abs=1e-4)
    assert interval([10, 0, 0, 0, 0]) == pytest.approx((0, 1 - math.exp(-0.19207)), abs=1e-4)
    assert interval([0, 0, 10, 0, 0])[1] > 0.55


def test_no_games_tell_nothing():
    assert interval([0] * 5) == pytest.approx((0, 1), abs=1e-6)
    assert verdict([0] * 5, 20) is None


@pytest.mark.parametrize("shares", [(2, 1, 4, 1, 2), (1, 1, 10, 4, 60)])
def test_the_interval_holds_the_true_score_about_95_times_in_100(shares):
    rng = random.Random(1)
    intervals = [interval(drawn(rng, shares, 100)) for _ in range(250)]
    assert 0.92 <= sum(low <= mean(shares) <= high for low, high in intervals) / 250 <= 0.98


def test_elo_is_the_usual_scale():
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    assert expected_score(elo(0.3)) == pytest.approx(0.3)
    assert (elo(0), elo(0.5), elo(1)) == (-math.inf, 0, math.inf)


@pytest.mark.parametrize(
    ("counts", "answer"),
    [
        ([5, 0, 30, 0, 100], "stronger"),
        ([100, 0, 30, 0, 5], "weaker"),
        ([500, 0, 1000, 0, 500], "equal"),
        ([4, 0, 10, 0, 6], None),
    ],
)
def test_the_sequential_test_speaks_only_when_it_is_clear(counts, answer):
    assert verdict(counts, 20) == answer


def test_two_ratings_differ_by_the_elo_of_their_match():
    counts = [500, 0, 4000, 0, 5500]
    first, second = ratings(2, {(0, 1): counts})
    low, high = map(elo, interval(counts))
    assert first.elo == pytest.approx(-second.elo)
    assert first.elo - second.elo == pytest.approx(elo(mean(counts)), abs=0.1)
    assert first.margin + second.margin == pytest.approx((high - low) / 2, rel=0.01)


def test_rating_intervals_hold_the_true_ratings_about_95_times_in_100():
    rng, truth = random.Random(2), (200, 0, -50, -150)

    def match(a, b):
        share = expected_score(truth[a] - truth[b])
        return drawn(rng, ((1 - share) ** 2, 0, 2 * share * (1 - share), 0, share**2), 100)

    fields = [ratings(4, {(a, b): match(a, b) for a in range(4) for b in range(a)}) for _ in range(150)]
    held = [
        abs(one.elo - true) <= one.margin for field in fields for one, true in zip(field, truth, strict=True)
    ]
    assert 0.92 <= sum(held) / len(held) <= 0.98


def test_clean_sweeps_get_finite_ratings_in_order():
    sweep = [0, 0, 0, 0, 5000]
    best, middle, worst = ratings(3, {(0, 1): sweep, (0, 2): sweep, (1, 2): sweep})
    assert 5000 > best.elo > middle.elo > worst.elo
    assert best.margin > 50
