"""Training samples from self-play, and the win chance that each should be given."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import evidence
from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.features import features
from gwent_cli.ai.master.traits import Floats
from gwent_cli.cards.card import Pile
from gwent_cli.engine.search import Scenario


class Sample(NamedTuple):
    outcome: Scenario  # of the move made, as its player saw it
    opposing_hand: Pile
    regret: float  # the win chance that the move gave up, to explore


class CreditedSample(NamedTuple):
    sample: Sample
    moves_left: int  # samples of this player that follow it in the game
    credit: float  # what happens before the next: explorations to undo, and at the end the result


class TrainingBatch(NamedTuple):
    """A row for each position. One player's positions of one game follow each other."""

    features: NDArray[Any]  # in half precision until they are trained on
    stages: NDArray[np.intp]
    moves_left: NDArray[np.intp]
    credits: Floats
    evidence: NDArray[np.float16]
    hidden_hands: NDArray[np.int8]  # only ever an answer to learn, never an input


def credited(samples: Sequence[Sample], seat: int, result: float) -> list[CreditedSample]:
    """One seat's samples of a game, each with what its target gains before the next."""
    own: list[CreditedSample] = []
    credit = result
    for sample in reversed(samples):
        if sample.outcome.seat == seat and sample.outcome.phase != "over":
            own.append(CreditedSample(sample, len(own), credit))
            credit = 0
        credit += sample.regret if sample.outcome.seat == seat else -sample.regret
    return own[::-1]


def to_batch(rows: Sequence[CreditedSample]) -> TrainingBatch:
    samples, moves_left, credits = zip(*rows, strict=True)
    counts = CardCounts([sample.outcome for sample in samples], every_card=True)
    hands = np.zeros(counts.hand.shape, dtype=np.float32)
    for place, sample in enumerate(samples):
        for card in sample.opposing_hand:
            hands[place, counts.table.column[card]] += 1
    return TrainingBatch(
        features(counts).astype(np.float16),
        counts.stage,
        np.array(moves_left),
        np.array(credits, dtype=np.float32),
        np.stack(evidence(counts), axis=1).astype(np.float16),
        np.maximum(hands - counts.revealed, 0).astype(np.int8),
    )


def joined(parts: Sequence[TrainingBatch]) -> TrainingBatch:
    return TrainingBatch(*map(np.concatenate, zip(*parts, strict=True)))


def targets(batch: TrainingBatch, chances: Floats, td_lambda: float) -> Floats:
    """TD(λ) returns along each player's own moves, where λ is `td_lambda`.

    `chances` must be judged afresh. Those that chose the moves were each the highest of several guesses,
    and their errors would add up, move by move, to several points of optimism.
    """
    returns = batch.credits.copy()
    for moves_left in range(1, batch.moves_left.max() + 1):
        now = np.flatnonzero(batch.moves_left == moves_left)
        returns[now] += (1 - td_lambda) * chances[now + 1] + td_lambda * returns[now + 1]
    return returns.clip(0, 1)
