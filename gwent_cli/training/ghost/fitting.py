"""Gradient descent on a player's choices, and cross-validation of the result."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from gwent_cli.ai.ghost.network import GhostNetwork, as_matrix
from gwent_cli.ai.master.traits import Floats
from gwent_cli.ai.stored_ghost import FORMAT, Likeness, StoredGhost, own_share
from gwent_cli.training.adam import adam_step
from gwent_cli.training.ghost.examples import Example, PlayedGame
from gwent_cli.training.ghost.style import style_of

HIDDEN_UNITS: Final = 96
STEPS: Final = 200
RATE: Final = 0.008
DROPOUT: Final = 0.2  # of the inputs
PENALTY: Final = 1.5  # on the squared weights, against the whole log-likelihood: more games outweigh it
FOLDS: Final = 5
DECIMALS: Final = 3


def learn_ghost(games: Sequence[PlayedGame]) -> StoredGhost:
    examples = [example for game in games for example in game.examples]
    network = fit(examples)
    return StoredGhost(
        format=FORMAT,
        games=len(games),
        moves=len(examples),
        likeness=cross_validate(games),
        style=style_of(examples),
        outputs=_rounded(network.outputs),
        inputs=dict(zip(network.names, map(_rounded, network.inputs), strict=True)),
    )


def cross_validate(games: Sequence[PlayedGame]) -> Likeness | None:
    """Each fifth of the deals is predicted by a network that learnt from the rest."""
    fold_of = {deal: place % FOLDS for place, deal in enumerate(dict.fromkeys(game.deal for game in games))}
    hits: list[tuple[bool, bool]] = []
    for fold in set(fold_of.values()):
        if known := [game for game in games if fold_of[game.deal] != fold]:
            network = fit([example for game in known for example in game.examples])
            hits += [
                _hits(network, own_share(len(known)), example)
                for game in games
                for example in game.examples
                if fold_of[game.deal] == fold and example.view.question == "turn"
            ]
    return Likeness(len(hits), *np.mean(hits, axis=0).round(4).tolist()) if hits else None


def _hits(network: GhostNetwork, share: float, example: Example) -> tuple[bool, bool]:
    """Whether the ghost would have made the player's move, and whether the master would."""
    wins = [option.chance for option in example.options]
    likeliest = int(network.chances(example.features, wins, share).argmax())
    return likeliest == example.choice, wins.index(max(wins)) == example.choice


def fit(examples: Sequence[Example]) -> GhostNetwork:
    moves = [features for example in examples for features in example.features]
    names = sorted({name for features in moves for name, value in features.items() if value})
    features, rng = as_matrix(moves, names), np.random.default_rng(0)
    sizes = np.array([len(example.options) for example in examples])
    choices = np.array([example.choice for example in examples])

    shapes = (len(names), 1 + HIDDEN_UNITS), (HIDDEN_UNITS,)
    weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    network = GhostNetwork(names, *weights)
    averages = [(np.zeros_like(array), np.zeros_like(array)) for array in weights]
    for step in range(STEPS):
        kept = rng.random(features.shape, np.float32) > DROPOUT
        slopes = gradients(network, features * kept / np.float32(1 - DROPOUT), sizes, choices)
        rate = RATE * min(1, 2 * (1 - step / STEPS))
        for array, slope, (momentum, variance) in zip(weights, slopes, averages, strict=True):
            adam_step(array, slope + PENALTY * array, momentum, variance, rate)
    return network


def gradients(
    network: GhostNetwork, features: Floats, sizes: np.ndarray, choices: np.ndarray
) -> tuple[Floats, Floats]:
    """Of the cross-entropy. The rows of `features` are the moves of decisions of these `sizes`, in turn."""
    sums = features @ network.inputs
    hidden = np.maximum(sums[:, 1:], 0)
    scores, starts = sums[:, 0] + hidden @ network.outputs, np.cumsum(sizes) - sizes
    errors = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
    errors /= np.add.reduceat(errors, starts).repeat(sizes)
    errors[starts + choices] -= 1
    by_sum = np.column_stack((errors, np.outer(errors, network.outputs) * (hidden > 0)))
    return features.T @ by_sum, errors @ hidden


def _rounded(weights: Floats) -> list[float]:
    return [round(weight, DECIMALS) or 0 for weight in weights.tolist()]  # 0 is shorter than -0.0
