"""How good each legal move is: the network's estimate, sharpened by the search that suits the moment."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from typing import Final, Literal, NamedTuple

import numpy as np

from gwent_cli.ai.master.chance_outcomes import chance_outcomes
from gwent_cli.ai.master.determinize import Suspicion, determinizations
from gwent_cli.ai.master.lookahead import weigh, win_chances
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.master.rollouts import PASS_ERROR, Rollouts, is_endgame
from gwent_cli.ai.master.solver import RoundSolver
from gwent_cli.ai.sure_win import SureWin
from gwent_cli.engine import PASS, Move, View
from gwent_cli.engine.search import Scenario

Method = Literal["network", "sure_win", "round_solved", "rollouts"]

RIVALS: Final = 5  # moves that rollouts compare
CLOSE: Final = 1.7  # in the network's errors: a move further behind the best is not worth the steps
DECIDED: Final = 0.01  # nor is a game this near to won or lost
# How far the network's gap between two moves lies from that of rollouts, in an even game.
ERRORS: Final = {"first_round": 0.045, "later": 0.05, "endgame": 0.075}
LEAST_EVENNESS: Final = 0.05  # where an even game has 1
SOLVER_STEPS: Final = 800  # beyond the budget, since a round's plan then costs nothing more


class Analysis(NamedTuple):
    method: Method
    chances: dict[Move, float]
    line: Callable[[Move], Sequence[Move]] = lambda move: ()  # what should follow a move
    errors: Mapping[Move, float] = {}  # the standard errors of the chances that rollouts gave
    movers: Callable[[Move], Sequence[int]] = lambda move: ()  # the seats of `line`, if not all its own


def analyse(
    network: Network,
    view: View,
    steps: int,
    rng: random.Random,
    *,
    suspicion: Suspicion | None = None,
    include: Move | None = None,
) -> Analysis:
    """The network may judge about `steps` positions. `include` is searched unless it is hopeless."""
    known = Scenario.of(view, rng.getrandbits(48)).with_own_deck_guessed(rng)
    if not steps:
        (options,) = weigh(network, [known])
        return Analysis("network", dict(zip(options.moves, options.chances, strict=True)))

    if known.phase in ("turn", "handover") and not known.opponent_may_act():
        return _solve_round(network, known, steps, include)

    estimates = one_move_ahead(network, known)
    error = _error(known, max(estimates.values()))
    rivals = _rivals(estimates, CLOSE * error, include)
    if len(rivals) < 2 or known.phase in ("opener", "redraw"):
        return Analysis("network", estimates)

    rollouts = Rollouts(network, known, {move: estimates[move] for move in rivals}, error)
    dealt = determinizations(network, known, np.random.default_rng(rng.getrandbits(48)), suspicion)
    rollouts.run(dealt, round(steps * error / ERRORS["later"]))  # the steps go where the errors are
    searched = rollouts.chances()
    # The other moves keep their distance behind the best.
    scale = max(searched.values()) / max(*estimates.values(), 1e-9)
    chances = {move: chance * scale for move, chance in estimates.items()} | searched
    return Analysis(
        "rollouts",
        chances,
        lambda move: [later for _, later in rollouts.line(move)],
        rollouts.errors(),
        lambda move: [seat for seat, _ in rollouts.line(move)],
    )


def one_move_ahead(network: Network, known: Scenario) -> dict[Move, float]:
    """Each move's win chance by the network alone, averaged over what chance might do."""
    ends = [(move, odds, end) for move in known.legal_moves() for odds, end in chance_outcomes(known, move)]
    chances = win_chances(network, [end for _, _, end in ends])
    estimates = dict.fromkeys(known.legal_moves(), 0.0)
    for (move, odds, _), chance in zip(ends, chances, strict=True):
        estimates[move] += odds * chance
    return estimates


def _solve_round(network: Network, known: Scenario, steps: int, include: Move | None) -> Analysis:
    """The search for when the opponent can do no more in this round."""
    match_point, sure = known.opponent.lives == 1, SureWin(known)
    win = sure.line() if match_point else None
    steps = SOLVER_STEPS + (0 if match_point else steps)  # at match point, SureWin has searched already
    solver = RoundSolver(network, known, steps)
    chances = solver.chances()
    if include and chances.get(include, 0) < max(chances.values()):  # its lines may have been cut short
        chances |= RoundSolver(network, known, steps, include).chances()
    if not win:
        return Analysis("round_solved", chances, solver.line)
    winners = dict.fromkeys([win[0], *sure.openings()], 1.0)  # of equals, the first is played
    others = {move: chance for move, chance in chances.items() if move not in winners}
    return Analysis("sure_win", winners | others, lambda move: win[1:])


def _error(known: Scenario, chance: float) -> float:
    """How far the network usually misjudges the gap between two moves, which is less in a lopsided game."""
    stage = "endgame" if is_endgame(known) else "first_round" if known.round == 1 else "later"
    evenness = max(4 * chance * (1 - chance), LEAST_EVENNESS)
    return ERRORS[stage] * math.sqrt(evenness)


def _rivals(estimates: dict[Move, float], margin: float, include: Move | None) -> list[Move]:
    ranked = sorted(estimates, key=estimates.__getitem__, reverse=True)
    best = estimates[ranked[0]]
    count = RIVALS if DECIDED < best < 1 - DECIDED else 1
    rivals = [move for move in ranked[:count] if best - estimates[move] < margin]
    if count > 1 and PASS not in rivals and best - estimates.get(PASS, -1) < margin * PASS_ERROR:
        rivals.append(PASS)
    if include and include not in rivals and estimates[include] > DECIDED:
        rivals.append(include)
    return rivals
