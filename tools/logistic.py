"""Logistic regression, by Newton's method."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

STEPS: Final = 20


def logistic(values: Numbers) -> Numbers:
    return 0.5 + np.tanh(values / 2) / 2


def logistic_fit(terms: Numbers, results: Numbers, ridge: Numbers) -> Numbers:
    """The weights by which a row of `terms` best gives its result's log-odds. `ridge` holds each near 0."""
    weights = np.zeros(terms.shape[1])
    for _ in range(STEPS):
        chances = logistic(terms @ weights)
        curvature = (terms.T * chances * (1 - chances)) @ terms + np.diag(ridge)
        weights += np.linalg.solve(curvature, terms.T @ (results - chances) - ridge * weights)
    return weights
