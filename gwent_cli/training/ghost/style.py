"""A player's style in a few words, from how often they take each kind of chance."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from gwent_cli.ai.ghost.features import Features
from gwent_cli.training.ghost.examples import Example

FEWEST_CHANCES: Final = 6
MOST_TENDENCIES: Final = 4


class Tendency(NamedTuple):
    """A kind of move, with the words for a player who seldom or often makes it when they could."""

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
TENDENCIES: Final = (
    Tendency(_both_play_on, "biggest gain",
             (0.3, "holds the big plays back"), (0.7, "takes the biggest swing")),
    Tendency(_first_round, "pass", (0.03, "fights the first round out"), (0.15, "passes early in round one")),
    Tendency(_has_a_round_to_spare, "spy", (0.15, "sits on spies"), (0.5, "sends spies out at once")),
    Tendency(lambda features: _first_round(features) and not features["ahead"], "just enough",
             (0.25, "does not race for the lead"), (0.5, "edges ahead by as little as will do")),
    Tendency(lambda features: features.get("asked: redraw"), "pass",
             (0.35, "redraws freely"), (0.9, "keeps the hand as dealt")),
    Tendency(_first_round, "hero", (0.12, "saves heroes for later"), (0.4, "leads with heroes")),
    Tendency(_both_play_on, "the master's", (-1, ""), (0.55, "often finds the master's move")),
)
# fmt: on


def style_of(examples: Sequence[Example]) -> list[str]:
    words = []
    for tendency in TENDENCIES:
        taken = [
            bool(example.features[example.choice].get(tendency.move))
            for example in examples
            if tendency.arises(example.features[0])
            and any(move.get(tendency.move) for move in example.features)
        ]
        if len(taken) >= FEWEST_CHANCES:
            share = sum(taken) / len(taken)
            if share <= tendency.rarely[0]:
                words.append(tendency.rarely[1])
            elif share >= tendency.often[0]:
                words.append(tendency.often[1])
    return words[:MOST_TENDENCIES]
