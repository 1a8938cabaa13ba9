"""A ghost's network: one hidden layer from a move's features to its score."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Self

import numpy as np

from gwent_cli.ai.ghost.features import Features
from gwent_cli.ai.master.traits import Floats
from gwent_cli.ai.stored_ghost import StoredGhost

TEMPERATURE: Final = 0.02  # the regret that makes a move e times less likely for the master


class GhostNetwork(NamedTuple):
    names: Sequence[str]  # of its features
    inputs: Floats  # [feature, 1 + hidden unit]: the first column goes straight to the score
    outputs: Floats

    @classmethod
    def of(cls, ghost: StoredGhost) -> Self:
        inputs = np.array([*ghost.inputs.values()], np.float32).reshape(-1, 1 + len(ghost.outputs))
        return cls(list(ghost.inputs), inputs, np.array(ghost.outputs, np.float32))

    def scores(self, features: Floats) -> Floats:
        sums = features @ self.inputs
        scores: Floats = sums[:, 0] + np.maximum(sums[:, 1:], 0) @ self.outputs
        return scores

    def chances(self, moves: Sequence[Features], win_chances: Sequence[float], own_share: float) -> Floats:
        """That the player makes each of a decision's moves. The master has the share that is not its own."""
        own = _softmax(self.scores(as_matrix(moves, self.names)))
        return own_share * own + (1 - own_share) * _softmax(np.array(win_chances, np.float32) / TEMPERATURE)


def as_matrix(moves: Sequence[Features], names: Sequence[str]) -> Floats:
    return np.array([[features.get(name, 0) for name in names] for features in moves], np.float32)


def _softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max())
    shares: Floats = weights / weights.sum()
    return shares
