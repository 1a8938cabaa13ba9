"""A player's style in a few words, from how often they take each kind of chance."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from gwent_cli.ai.ghost.features import Features
from gwent_cli.training.ghost.examples import Example

FEWEST_CHANCES: Final = 6
MOST_TRAITS: Final = 4


class Trait(NamedTuple):
    """Of the decisions that `arises` in and that offer such a move, the share in which one was made."""

    arises: Callable[[Features], object]  # given the first move's features, for the situation
    move: str  # the feature that marks such a move
    rarely: tuple[float, str]  # up to this share
    often: tuple[float, str]  # from this share


def _both_play_on(features: Features) -> object:
    return features.get("asked: turn") and not features["they are out"]


def _has_a_round_to_spare(features: Features) -> object:
    return _both_play_on(features) and not features["last life"]


def _first_round(features: Features) -> object:
    return _both_play_on(features) and features["first round"]


# fmt: off
TRAITS: Final = (
    Trait(_both_play_on, "biggest gain", (0.3, "holds the big plays back"), (0.7, "takes the biggest swing")),
    Trait(_first_round, "pass", (0.03, "fights the first round out"), (0.15, "passes early in round one")),
    Trait(_has_a_round_to_spare, "spy", (0.15, "sits on spies"), (0.5, "sends spies out at once")),
    Trait(lambda features: _first_round(features) and not features["ahead"], "just enough",
          (0.25, "does not race for the lead"), (0.5, "edges ahead by as little as will do")),
    Trait(lambda features: features.get("asked: redraw"), "pass",
          (0.35, "redraws freely"), (0.9, "keeps the hand as dealt")),
    Trait(_first_round, "hero", (0.12, "saves heroes for later"), (0.4, "leads with heroes")),
    Trait(_both_play_on, "the master's", (-1, ""), (0.55, "often finds the master's move")),
)
# fmt: on


def style_of(examples: Sequence[Example]) -> list[str]:
    words = []
    for trait in TRAITS:
        taken = [
            bool(example.features[example.choice].get(trait.move))
            for example in examples
            if trait.arises(example.features[0]) and any(move.get(trait.move) for move in example.features)
        ]
        if len(taken) >= FEWEST_CHANCES:
            share = sum(taken) / len(taken)
            if share <= trait.rarely[0]:
                words.append(trait.rarely[1])
            elif share >= trait.often[0]:
                words.append(trait.often[1])
    return words[:MOST_TRAITS]
