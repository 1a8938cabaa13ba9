"""Elo ratings for a whole field, fitted to every result at once (the Bradley-Terry model)."""

from collections.abc import Mapping
from typing import Final, NamedTuple

import numpy as np

from gwent_cli.arena.statistics import ELO_PER_LOGIT, PAIR_SCORES, Z_95, PairCounts

# Each matchup gets one imagined pair, half swept and half lost, so that a clean sweep has a finite rating.
PRIOR: Final = (0.5, 0, 0, 0, 0.5)
MOST_STEPS: Final = 100


class FittedRating(NamedTuple):
    elo: float  # the field's average is 0
    margin: float  # half the width of the 95% interval


def ratings(size: int, results: Mapping[tuple[int, int], PairCounts]) -> list[FittedRating]:
    """`results[a, b]` counts the pairs of a against b. The matchups must link all `size` entrants."""
    counts = np.array(list(results.values())) + PRIOR
    pairs, scores = counts.sum(axis=1), np.array(PAIR_SCORES)
    design = np.array([np.eye(size)[a] - np.eye(size)[b] for a, b in results])
    strength = np.zeros(size)
    for _ in range(MOST_STEPS):  # Newton's method, in short steps
        expected = 1 / (1 + np.exp(-design @ strength))
        curvature = design.T * (pairs * expected * (1 - expected)) @ design
        # Adding a constant to every rating changes nothing; this pins their mean.
        inverse = np.linalg.inv(curvature + 1)
        step = inverse @ design.T @ (counts @ scores - pairs * expected)
        strength += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    # The sandwich estimate takes the pairs' spread as it was seen, so shared deals and draws count rightly.
    spread = (counts * (scores - (counts @ scores / pairs)[:, None]) ** 2).sum(axis=1)
    errors = np.sqrt(np.diag(inverse @ (design.T * spread @ design) @ inverse))
    return [
        FittedRating(float(ELO_PER_LOGIT * value), float(ELO_PER_LOGIT * Z_95 * error))
        for value, error in zip(strength, errors, strict=True)
    ]
