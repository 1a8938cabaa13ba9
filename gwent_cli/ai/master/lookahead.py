"""One move ahead: what each move leads to, as its player would see it, and how good that is."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.features import features, stages
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.master.traits import Floats
from gwent_cli.engine import Move, match_score
from gwent_cli.engine.search import Scenario

BATCH: Final = 192  # positions whose arrays still fit the processor's cache
ROUND_END_SAMPLES: Final = (
    4  # of the random picks between two rounds, so that no pass is chosen for one lucky pick
)
OPTIMISM: Final = 1.25  # in the odds of a chosen move, since the highest of several guesses tends to err high


class MoveChances(NamedTuple):
    moves: tuple[Move, ...]
    outcomes: list[Scenario]
    chances: Floats  # of winning the match, a draw counting half

    @property
    def best(self) -> int:
        return int(self.chances.argmax())


def win_chances(network: Network, scenarios: Sequence[Scenario]) -> Floats:
    chances = np.empty(len(scenarios), dtype=np.float32)
    open_games = []
    for place, scenario in enumerate(scenarios):
        if scenario.phase == "over":
            chances[place] = match_score(scenario.winner, scenario.seat)
        else:
            open_games.append(place)
    for start in range(0, len(open_games), BATCH):
        places = open_games[start : start + BATCH]
        counts = CardCounts([scenarios[place] for place in places])
        guesses = network.evaluate(features(counts), stages(counts))[0]
        chances[places] = guesses / (guesses + OPTIMISM * (1 - guesses))
    return chances


def weigh(network: Network, decisions: Sequence[Scenario]) -> list[MoveChances]:
    """Every move of several decisions at once, since the network is cheaper by the batch."""
    moves = [known.legal_moves() for known in decisions]
    outcomes = [
        [known.after_phases(move) for move in own] for known, own in zip(decisions, moves, strict=True)
    ]
    positions: list[Scenario] = []
    firsts = []  # each move's first position
    for known, own_moves, own_outcomes in zip(decisions, moves, outcomes, strict=True):
        for move, after in zip(own_moves, own_outcomes, strict=True):
            firsts.append(len(positions))
            positions.append(after)
            if after.used_chance and after.round != known.round:
                positions += [known.after_phases(move, seed) for seed in range(1, ROUND_END_SAMPLES)]
    chances = np.add.reduceat(win_chances(network, positions), firsts)
    chances /= np.diff(firsts, append=len(positions))
    weighed, start = [], 0
    for own_moves, own_outcomes in zip(moves, outcomes, strict=True):
        weighed.append(MoveChances(own_moves, own_outcomes, chances[start : start + len(own_moves)]))
        start += len(own_moves)
    return weighed
