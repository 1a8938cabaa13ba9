"""What self-play leaves to learn from, and the win chances that it teaches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import evidence
from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.features import features, stages
from gwent_cli.ai.master.traits import Floats
from gwent_cli.cards.card import Pile
from gwent_cli.engine.state import State


class Sample(NamedTuple):
    seat: int
    outcome: State  # of the move made, masked
    opposing_hand: Pile
    regret: float  # the win chance that the move gave up, to explore


class CreditedSample(NamedTuple):
    sample: Sample
    moves_left: int  # lessons of this player that follow it in the game
    credit: float  # what happens before the next: explorations to undo, and at the end the result


class TrainingBatch(NamedTuple):
    """A row for each position. One player's positions of one game follow each other."""

    features: NDArray[Any]  # in half precision until they are studied
    stages: NDArray[np.intp]
    moves_left: NDArray[np.intp]
    credits: Floats
    evidence: NDArray[np.float16]
    hidden_hands: NDArray[np.int8]  # only ever an answer to learn, never an input


def credited(samples: Sequence[Sample], seat: int, result: float) -> list[CreditedSample]:
    lessons: list[CreditedSample] = []
    credit = result
    for sample in reversed(samples):
        if sample.seat == seat and sample.outcome.phase != "over":
            lessons.append(CreditedSample(sample, len(lessons), credit))
            credit = 0
        credit += sample.regret if sample.seat == seat else -sample.regret
    return lessons[::-1]


def to_batch(lessons: Sequence[CreditedSample]) -> TrainingBatch:
    samples, moves_left, credits = zip(*lessons, strict=True)
    counts = CardCounts([(sample.outcome, sample.seat) for sample in samples])
    hands = np.zeros(counts.hand.shape, dtype=np.float32)
    for place, sample in enumerate(samples):
        for card in sample.opposing_hand:
            hands[place, counts.table.column[card]] += 1
    return TrainingBatch(
        features(counts).astype(np.float16),
        stages(counts),
        np.array(moves_left),
        np.array(credits, dtype=np.float32),
        np.stack(evidence(counts), axis=1).astype(np.float16),
        np.maximum(hands - counts.revealed, 0).astype(np.int8),
    )


def joined(parts: Sequence[TrainingBatch]) -> TrainingBatch:
    return TrainingBatch(*map(np.concatenate, zip(*parts, strict=True)))


def targets(lessons: TrainingBatch, chances: Floats, td_lambda: float) -> Floats:
    """TD(λ) returns along each player's own moves, where λ is `td_lambda`.

    `chances` must be judged afresh. Those that chose the moves were each the highest of several guesses,
    and their errors would add up, move by move, to several points of optimism.
    """
    returns = lessons.credits.copy()
    for moves_left in range(1, lessons.moves_left.max() + 1):
        now = np.flatnonzero(lessons.moves_left == moves_left)
        returns[now] += (1 - td_lambda) * chances[now + 1] + td_lambda * returns[now + 1]
    return returns.clip(0, 1)
