"""From the master's figures to chances that come true. Only what is shown goes through here, never a choice.

A logistic regression stretches and shifts the log-odds, by the state of the match and by who plays with what.
"""

import json
import math
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from gwent_cli.ai.master.lookahead import win_chances
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.master.search import Analysis, Method
from gwent_cli.ai.win_chance import WinChance
from gwent_cli.cards.deck import Deck
from gwent_cli.engine import OPENING_HAND, PASS, Game, Move, View
from gwent_cli.engine.search import Scenario

WEIGHTS: Final = Path(__file__).with_name("calibration.json")  # written by tools/calibration_weights.py
SHUFFLES: Final = 80  # for a deck's par, which they give to within half a point
FEWEST_CARDS: Final = 16  # a typed position with fewer has left most of its deck out
MOST_DEALT: Final = 60  # from one shuffle
TENFOLD: Final = 400  # the Elo points that multiply the odds by ten
STANDARD_ERRORS: Final = 1.96  # to either side
# The fit saw little beyond these.
MOST_EDGE: Final = 600
MOST_PAR: Final = 1.5
LEAST_SLOPE: Final = 0.2


class Prior(NamedTuple):
    """What is known of a match before the deal."""

    par: float  # see `par_of`
    edge: float | None = None  # of the own deck's level, in Elo. Without one, the decks are taken to be alike
    opponent: str = ""  # an agent's name
    skill: float = 0  # how far the player's rating is above that opponent's


class Calibrator:
    """For one seat of one match. Unless it is given a prior, it supposes an equal opponent and deck."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.prior: Prior | None = None

    def shown(self, view: View, analysis: Analysis) -> dict[Move, WinChance]:
        self.prior = self.prior or Prior(par_of(self.network, _own_deck(view)))
        slope, shift = _slope_and_shift(conditions(view, self.prior, analysis.method))

        def calibrated(chance: float) -> float:
            if not 0 < chance < 1:
                return min(max(chance, 0), 1)
            return 1 / (1 + math.exp(-slope * log_odds(chance) - shift))

        shown = {}
        for move, chance in analysis.chances.items():
            reach = STANDARD_ERRORS * analysis.errors.get(move, 0)
            margin = (calibrated(chance + reach) - calibrated(chance - reach)) / 2 if reach else 0
            shown[move] = WinChance(calibrated(chance), margin)
        if PASS in shown and view.me.lives == 1 and view.lead < 0:  # the opponent has only to pass too
            shown[PASS] = WinChance(0)
        return shown


def conditions(view: View, prior: Prior, method: Method) -> dict[str, float]:
    """The regression's terms. There are none once the opponent can do no more in the match."""
    me, them = view.me, view.opponent
    if them.passed and me.lives == them.lives == 1:
        return {}
    cards = min(len(them.hand) / OPENING_HAND, 1)
    to_come = math.sqrt(cards)  # what was known before the deal fades as the opponent's cards are seen
    par, skill = _clamped(prior.par, MOST_PAR), prior.skill / TENFOLD
    is_other_deck = prior.edge is not None
    return {
        "always": 1,
        "cards": cards,
        "to come": to_come,
        "first round": view.round == 1,
        "lives ahead": me.lives - them.lives,
        "opponent passed": them.passed,
        "rollouts": method == "rollouts",
        "round solved": method == "round_solved",
        "par": par * to_come,
        "other deck": is_other_deck * to_come,
        "par with other deck": is_other_deck * par * to_come,
        "edge": _clamped(prior.edge or 0, MOST_EDGE) / TENFOLD * to_come,
        "skill": skill,
        "skill to come": skill * to_come,
        "par with skill": par * skill * to_come,
        f"against {prior.opponent}": to_come if skill else 0.0,
    }


@lru_cache(maxsize=32)
def par_of(network: Network, deck: Deck) -> float:
    """The network's log-odds for this deck's average hand in a mirror match, where 0 would be true."""
    cards, rng = list(deck.top + deck.cards), Random(0)
    if len(cards) < FEWEST_CARDS:
        return 0
    game = Game.new(deck, deck, seed=0)
    seats = [Scenario.of(game.view(seat), seed=0) for seat in (0, 1)]
    size, deals = len(seats[0].me.hand), []
    for shuffle in range(SHUFFLES):
        rng.shuffle(cards)
        # Several hands from each shuffle, so that every card is dealt about equally often.
        for cut in range(0, min(len(cards), MOST_DEALT), size):
            order = (*cards[cut:], *cards[:cut])
            deals.append(seats[shuffle % 2].with_own_cards(order[:size], order[size:]))
    return log_odds(fmean(win_chances(network, deals)))


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _own_deck(view: View) -> Deck:
    """As far as the table tells. A typed position may give the cards still to draw as a mere count."""
    known = Scenario.of(view).with_own_deck_guessed(Random(0))
    return Deck("", known.me.leader, known.own_cards(), view.card_set)


def _slope_and_shift(terms: Mapping[str, float]) -> tuple[float, float]:
    if not terms:
        return 1, 0
    slope, shift = (sum(part.get(name, 0) * term for name, term in terms.items()) for part in _weights())
    return max(slope, LEAST_SLOPE), shift


def _clamped(value: float, most: float) -> float:
    return min(max(value, -most), most)


@cache
def _weights() -> tuple[dict[str, float], dict[str, float]]:
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return stored["slope"], stored["shift"]
