"""A training run: workers play, this process learns, and a folder keeps the progress."""

import time
from collections.abc import Generator
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.network import Network
from gwent_cli.claims import Claim
from gwent_cli.engine import derive_seed
from gwent_cli.files import write_atomically
from gwent_cli.training.learner import Learner
from gwent_cli.training.samples import TrainingBatch
from gwent_cli.training.self_play import self_play
from gwent_cli.workers.pool import Pool

CHECKPOINT: Final = "checkpoint.npz"
WEIGHTS: Final = "weights.npz"
GAMES_AT_A_TIME: Final = 256
SECONDS_BETWEEN_SAVES: Final = 60
RATE: Final = 8e-4
DECAY_SHARE: Final = 0.7  # the last share of the games, over which the learning rate falls
LEAST_RATE_SHARE: Final = 0.03


class SelfPlayJob(NamedTuple):
    network: Network
    seed: int
    games: int


class TrainingProgress(NamedTuple):
    games: int
    error: float | None  # how far win chances lie from their targets


def train(
    folder: Path, *, games: int, seed: int, jobs: int | None
) -> Generator[TrainingProgress, None, None]:
    """Go on from the folder's checkpoint, if it has one, until `games` have been played in all."""
    claim = Claim(folder / CHECKPOINT, "is in use by another gwent train. Stop that, or give another folder.")
    try:
        yield from _train(folder, games, seed, jobs)
    finally:
        claim.release()


def _train(folder: Path, games: int, seed: int, jobs: int | None) -> Generator[TrainingProgress, None, None]:
    if (folder / CHECKPOINT).exists():
        learner = Learner.from_checkpoint(folder / CHECKPOINT)
    else:
        learner = Learner.untrained(np.random.default_rng(derive_seed(seed, "start")))
    _save(learner, folder)  # an unwritable folder should fail now
    yield TrainingProgress(learner.games, None)

    rng = np.random.default_rng(derive_seed(seed, "study", learner.games))
    self_play_jobs = (
        SelfPlayJob(
            learner.network, derive_seed(seed, "self-play", first), min(GAMES_AT_A_TIME, games - first)
        )
        for first in range(learner.games, games, GAMES_AT_A_TIME)
    )
    saved = time.monotonic()
    try:
        with Pool(jobs) as pool:
            for batch in pool.map(_play, self_play_jobs):
                decay = (1 - learner.games / games) / DECAY_SHARE
                error = learner.train_step(batch, RATE * min(1, max(decay, LEAST_RATE_SHARE)), rng)
                learner.games = min(learner.games + GAMES_AT_A_TIME, games)
                if time.monotonic() - saved > SECONDS_BETWEEN_SAVES:
                    _save(learner, folder)
                    saved = time.monotonic()
                yield TrainingProgress(learner.games, error)
    finally:
        _save(learner, folder)


def _play(job: SelfPlayJob) -> TrainingBatch:
    return self_play(*job)


def _save(learner: Learner, folder: Path) -> None:
    write_atomically(folder / CHECKPOINT, learner.checkpoint())
    write_atomically(folder / WEIGHTS, learner.network.to_bytes())
