"""Gradient descent on the samples of self-play."""

from collections import deque
from pathlib import Path
from typing import Final, Self

import numpy as np

from gwent_cli.ai.master.belief import Evidence, hand_shares
from gwent_cli.ai.master.card_table import card_table
from gwent_cli.ai.master.network import Network, layers_in, pack, read_outputs, unpack
from gwent_cli.ai.master.status import STAGES
from gwent_cli.ai.master.traits import Floats
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.errors import GwentError
from gwent_cli.training.adam import adam_step
from gwent_cli.training.samples import TrainingBatch, joined, targets

BATCH: Final = 512
# The replay buffer has a slot for each job's batch. It grows slowly, so that early ones are not overused.
BATCHES_PER_SLOT, MOST_SLOTS = 4, 160
AGES: Final = (0.05, 0.25, 0.55, 0.95)  # when a batch is replayed, in shares of its stay in the buffer
TD_LAMBDA: Final = ((0, 80_000), (0.8, 0.5))  # games played, and λ: early on, only results can be trusted
BELIEF_WEIGHT: Final = 0.02
WEIGHT_DECAY: Final = 0.05
AVERAGING: Final = 0.002  # how fast the playing network follows the one that learns
WARM_UP_STEPS: Final = 200
# As a checkpoint names them: the network that plays, the one that learns, and Adam's two averages.
ARRAYS: Final = ("layer", "student", "momentum", "variance")


class Learner:
    """AdamW. The network that plays is a running average of the one that learns, which steadies both."""

    def __init__(self, arrays: list[list[Floats]], games: int, steps: int) -> None:
        self._arrays = arrays
        self.network, self._online = Network(arrays[0]), Network(arrays[1])
        self.games, self._steps = games, steps
        self._replay_buffer: deque[TrainingBatch] = deque()  # the latest first
        self._batches = 0

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        start = Network.untrained(rng).parameters
        networks = [[array.copy() for array in start] for _ in range(2)]
        averages = [[np.zeros_like(array) for array in start] for _ in range(2)]
        return cls(networks + averages, games=0, steps=0)

    @classmethod
    def from_checkpoint(cls, path: Path) -> Self:
        arrays = unpack(path)
        progress = np.asarray(arrays.get("progress", ()))
        if progress.shape != (2,) or progress.dtype.kind != "i" or progress.min() < 0:
            raise GwentError("is not a training checkpoint.", path)
        games, steps = map(int, progress)
        return cls([layers_in(arrays, name, path) for name in ARRAYS], games, steps)

    def checkpoint(self) -> bytes:
        named = zip(ARRAYS, self._arrays, strict=True)
        arrays = {f"{name}_{number}": array for name, group in named for number, array in enumerate(group)}
        return pack({"progress": np.array([self.games, self._steps]), **arrays})

    def train_step(self, new: TrainingBatch, rate: float, rng: np.random.Generator) -> float:
        """Add a batch to the replay buffer, train on one of each age, and return the mean error."""
        self._replay_buffer.appendleft(new)
        self._batches += 1
        if len(self._replay_buffer) > min(len(AGES) + self._batches // BATCHES_PER_SLOT, MOST_SLOTS):
            self._replay_buffer.pop()
        replayed = joined([self._replay_buffer[int(age * len(self._replay_buffer))] for age in AGES])
        replayed = replayed._replace(features=replayed.features.astype(np.float32))
        td_lambda = float(np.interp(self.games, *TD_LAMBDA))
        wanted = targets(replayed, self.network.evaluate(replayed.features, replayed.stages)[0], td_lambda)
        errors = []
        for picks in np.array_split(rng.permutation(len(wanted)), 1 + len(wanted) // BATCH):
            batch = TrainingBatch._make(array[picks] for array in replayed)
            gradients, error = self._gradients(batch, wanted[picks])
            self._descend(gradients, rate)
            errors.append(error)
        return float(np.mean(errors))

    def _gradients(self, batch: TrainingBatch, wanted: Floats) -> tuple[list[Floats], float]:
        """Of the cross-entropy of the win chance, plus a little of that of the opposing hand."""
        layers = self._online.layers(batch.features)
        chances, clues = read_outputs(layers[-1], batch.stages)
        gradient = np.zeros_like(layers[-1])
        gradient[np.arange(len(wanted)), batch.stages] = chances - wanted
        gradient[:, STAGES:] = BELIEF_WEIGHT * _belief_gradient(clues, batch)
        gradient /= len(wanted)

        gradients: list[Floats] = []
        for depth in reversed(range(len(layers) - 1)):
            gradients[:0] = layers[depth].T @ gradient, gradient.sum(0)
            if depth:
                gradient = (gradient @ self._online.parameters[2 * depth].T) * (layers[depth] > 0)
        return gradients, float(np.sqrt(np.mean((chances - wanted) ** 2)))

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / WARM_UP_STEPS)
        following = max(AVERAGING, 10 / (10 + self._steps))
        for gradient, average, weights, momentum, variance in zip(gradients, *self._arrays, strict=True):
            adam_step(weights, gradient, momentum, variance, rate, WEIGHT_DECAY)
            average += following * (weights - average)


def _belief_gradient(clues: Floats, batch: TrainingBatch) -> Floats:
    table = card_table(standard_cards(), None)
    known = Evidence(*batch.evidence.astype(np.float32).transpose(1, 0, 2))
    held = batch.hidden_hands * (known.unseen > 0).astype(np.float32)
    size = held.sum(1, keepdims=True)
    miss = (hand_shares(table, clues, known) * size - held) / np.sqrt(np.maximum(size, 1))
    return np.column_stack(
        (miss @ table.traits, (miss * known.mustered).sum(1), (miss * known.partnered).sum(1))
    )
