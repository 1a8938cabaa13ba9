"""One move ahead: what each move leads to, as its player would see it, and how good that is."""

from collections.abc import Sequence
from itertools import islice
from typing import Final, NamedTuple

from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.features import features
from gwent_cli.ai.master.network import Network
from gwent_cli.engine import Move, match_score
from gwent_cli.engine.search import Scenario

BATCH: Final = 192  # positions whose arrays still fit the processor's cache
ROUND_END_SAMPLES: Final = 4  # of the random picks between rounds, so that one lucky pick decides no pass
OPTIMISM: Final = 1.25  # in the odds of a chosen move, since the highest of several guesses tends to err high


class MoveChances(NamedTuple):
    moves: tuple[Move, ...]
    outcomes: list[Scenario]
    chances: list[float]  # of winning the match, a draw counting half

    @property
    def best(self) -> int:
        return self.chances.index(max(self.chances))


def win_chances(network: Network, scenarios: Sequence[Scenario]) -> list[float]:
    open_games = [scenario for scenario in scenarios if scenario.phase != "over"]
    guesses: list[float] = []
    for start in range(0, len(open_games), BATCH):
        counts = CardCounts(open_games[start : start + BATCH])
        guesses += network.evaluate(features(counts), counts.stage)[0].tolist()
    chances = (guess / (guess + OPTIMISM * (1 - guess)) for guess in guesses)
    return [
        match_score(scenario.winner, scenario.seat) if scenario.phase == "over" else next(chances)
        for scenario in scenarios
    ]


def weigh(network: Network, decisions: Sequence[Scenario]) -> list[MoveChances]:
    """Every move of several decisions at once, since the network is cheaper by the batch."""
    tried = [{move: _samples(known, move) for move in known.legal_moves()} for known in decisions]
    chances = iter(win_chances(network, [end for moves in tried for ends in moves.values() for end in ends]))
    return [
        MoveChances(
            tuple(moves),
            [ends[0] for ends in moves.values()],
            [
                sum(islice(chances, len(ends))) / len(ends) if len(ends) > 1 else next(chances)
                for ends in moves.values()
            ],
        )
        for moves in tried
    ]


def _samples(known: Scenario, move: Move) -> list[Scenario]:
    after = known.after_phases(move)
    if after.round == known.round or not after.used_chance:
        return [after]
    return [after, *(known.after_phases(move, seed) for seed in range(1, ROUND_END_SAMPLES))]
