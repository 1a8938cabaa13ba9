"""One move ahead: what each move leads to, as its player would see it, and how good that is."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import CardCounts, Seated
from gwent_cli.ai.master.features import features, stages
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.master.traits import Floats
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.leaders import hangs_on_deck
from gwent_cli.engine.masking import masked
from gwent_cli.engine.moves import Move
from gwent_cli.engine.phases import PHASES
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply, legal_moves

BATCH: Final = 192  # positions whose arrays still fit the processor's cache
THROWS: Final = 4  # of the dice between two rounds, so that no pass is chosen for one lucky throw
OPTIMISM: Final = 1.25  # in the odds of a chosen move, since the highest of several guesses tends to err high


class MoveChances(NamedTuple):
    moves: tuple[Move, ...]
    outcomes: list[State]
    chances: Floats  # of winning the match, a draw counting half

    @property
    def best(self) -> int:
        return int(self.chances.argmax())


def imagined(state: State, seed: int) -> State:
    """The mover's knowledge of a game, with dice of its own for random picks."""
    known = masked(state, state.to_move)
    known.chance = Chance(seed)
    return known


def outcome(known: State, move: Move, chance: Chance | None = None) -> State:
    """A masked state after a move, run on for as long as no hidden card could change what happens."""
    state = known.copy()
    if chance:
        state.chance = chance.copy()
    opponent = 1 - state.to_move
    apply(state, move)
    while not state.pick and (phase := PHASES.get(state.phase)):
        if state.phase == "turn_start" and state.turn == opponent and hangs_on_deck(state, opponent):
            break
        phase(state)
    return state


def result(state: State, seat: int) -> float:
    return 0.5 if state.winner is None else float(state.winner == seat)


def win_chances(network: Network, positions: Sequence[Seated]) -> Floats:
    chances = np.empty(len(positions), dtype=np.float32)
    open_games = []
    for place, (state, seat) in enumerate(positions):
        if state.phase == "over":
            chances[place] = result(state, seat)
        else:
            open_games.append(place)
    for start in range(0, len(open_games), BATCH):
        places = open_games[start : start + BATCH]
        counts = CardCounts([positions[place] for place in places])
        guesses = network.judge(features(counts), stages(counts))[0]
        chances[places] = guesses / (guesses + OPTIMISM * (1 - guesses))
    return chances


def weigh(network: Network, decisions: Sequence[State]) -> list[MoveChances]:
    """The options of several masked states at once, since the network is cheaper by the batch."""
    moves = [legal_moves(known) for known in decisions]
    outcomes = [[outcome(known, move) for move in own] for known, own in zip(decisions, moves, strict=True)]
    positions: list[Seated] = []
    firsts = []  # each move's first position
    for known, own_moves, own_outcomes in zip(decisions, moves, outcomes, strict=True):
        seat = known.to_move
        for move, state in zip(own_moves, own_outcomes, strict=True):
            firsts.append(len(positions))
            positions.append((state, seat))
            if state.round != known.round and state.chance.count:
                positions += [(outcome(known, move, Chance(seed)), seat) for seed in range(1, THROWS)]
    chances = np.add.reduceat(win_chances(network, positions), firsts)
    chances /= np.diff(firsts, append=len(positions))
    options, start = [], 0
    for own_moves, own_outcomes in zip(moves, outcomes, strict=True):
        options.append(MoveChances(own_moves, own_outcomes, chances[start : start + len(own_moves)]))
        start += len(own_moves)
    return options
