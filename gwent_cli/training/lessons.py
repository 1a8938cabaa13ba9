"""What self-play leaves to learn from, and the win chances that it teaches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import evidence
from gwent_cli.ai.master.features import features, stages
from gwent_cli.ai.master.tally import Tally
from gwent_cli.ai.master.traits import Floats
from gwent_cli.cards.card import Pile
from gwent_cli.engine.state import State


class Moment(NamedTuple):
    seat: int
    outcome: State  # of the move made, masked
    opposing_hand: Pile
    regret: float  # the win chance that the move gave up, to explore


class Lesson(NamedTuple):
    moment: Moment
    moves_left: int  # lessons of this player that follow it in the game
    credit: float  # what happens before the next: explorations to undo, and at the end the result


class Lessons(NamedTuple):
    """A row for each position. One player's positions of one game follow each other."""

    features: NDArray[Any]  # in half precision until they are studied
    stages: NDArray[np.intp]
    moves_left: NDArray[np.intp]
    credits: Floats
    evidence: NDArray[np.float16]
    hidden_hands: NDArray[np.int8]  # only ever an answer to learn, never an input


def lessons_of(moments: Sequence[Moment], seat: int, result: float) -> list[Lesson]:
    lessons: list[Lesson] = []
    credit = result
    for moment in reversed(moments):
        if moment.seat == seat and moment.outcome.phase != "over":
            lessons.append(Lesson(moment, len(lessons), credit))
            credit = 0
        credit += moment.regret if moment.seat == seat else -moment.regret
    return lessons[::-1]


def tabulated(lessons: Sequence[Lesson]) -> Lessons:
    moments, moves_left, credits = zip(*lessons, strict=True)
    tally = Tally([(moment.outcome, moment.seat) for moment in moments])
    hands = np.zeros(tally.hand.shape, dtype=np.float32)
    for place, moment in enumerate(moments):
        for card in moment.opposing_hand:
            hands[place, tally.table.column[card]] += 1
    return Lessons(
        features(tally).astype(np.float16),
        stages(tally),
        np.array(moves_left),
        np.array(credits, dtype=np.float32),
        np.stack(evidence(tally), axis=1).astype(np.float16),
        np.maximum(hands - tally.revealed, 0).astype(np.int8),
    )


def joined(parts: Sequence[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def targets(lessons: Lessons, chances: Floats, patience: float) -> Floats:
    """TD(λ) returns along each player's own moves, where λ is `patience`.

    `chances` must be judged afresh. Those that chose the moves were each the highest of several guesses,
    and their errors would add up, move by move, to several points of optimism.
    """
    returns = lessons.credits.copy()
    for moves_left in range(1, lessons.moves_left.max() + 1):
        now = np.flatnonzero(lessons.moves_left == moves_left)
        returns[now] += (1 - patience) * chances[now + 1] + patience * returns[now + 1]
    return returns.clip(0, 1)
