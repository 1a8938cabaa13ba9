from itertools import pairwise
from statistics import fmean

import pytest

from gwent_cli import Game, load_deck, make_agent
from gwent_cli.ai.master.agent import Master
from gwent_cli.ai.master.calibration import Calibrator, Prior
from gwent_cli.ai.master.network import load_network
from gwent_cli.ai.master.search import Analysis
from gwent_cli.ai.win_chance import MARGIN, WinChance
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.engine import PASS
from tests.table import faction_decks, play, position, random_game


def shown(view, prior, chance, error=0):
    calibrator = Calibrator(load_network())
    calibrator.prior = prior
    return calibrator.shown(view, Analysis("rollouts", {PASS: chance}, errors={PASS: error}))[PASS]


@pytest.mark.parametrize("name", [*FACTIONS, "starter"])
def test_a_mirror_match_opens_at_even_chances_whatever_the_deck(name):
    deck = load_deck(name)
    games = [Game.new(deck, deck, seed=seed) for seed in range(300)]
    called = [Master(effort=0).choose(game.view(0)).candidates[0].figures["win_chance"] for game in games]
    assert fmean(called) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("prior", [Prior(0), Prior(-9, -5_000, "random", 1_200), Prior(9, 5_000, "pim", 700)])
def test_moves_keep_their_order_and_certainties_stay_certain(prior):
    for game in random_game(3):
        chances = [shown(game.view(0), prior, raw).value for raw in (0, 0.01, 0.3, 0.5, 0.9, 0.99, 1)]
        assert (chances[0], chances[-1]) == (0, 1)
        assert all(lower < higher for lower, higher in pairwise(chances))


def test_a_drawn_match_is_half_a_win_against_anyone():
    game = position(mine=["ves"], theirs=["ves"], their_passed=True, round=3, lives=1, their_lives=1)
    assert shown(game.view(0), Prior(-1, 300, "pim", 700), 0.5).value == 0.5


def test_a_weaker_opponent_or_deck_raises_the_chance():
    view = Game.new(*faction_decks()[:2], seed=1).view(0)
    against_weak, against_strong = (shown(view, Prior(0, None, "", skill), 0.4).value for skill in (400, 0))
    with_better, with_worse = (shown(view, Prior(0, edge), 0.4).value for edge in (200, -200))
    assert against_weak > against_strong + 0.2
    assert with_better > with_worse + 0.2


def test_a_searched_chance_carries_a_margin_that_holds_other_searches():
    game = Game.new(*[faction_decks()[3]] * 2, seed=1)
    play(game, "keep", "keep")
    decision, *others = (Master(seed=seed).choose(game.view(game.to_move)) for seed in range(4))
    chance, margin = decision.candidates[0].figures.values()
    again = [dict(other.candidates)[decision.move]["win_chance"] for other in others]
    assert 0 < max(abs(other - chance) for other in again) < margin < 0.2
    assert f"{chance:.0%} ±{100 * margin:.0f}" in decision.reason


def test_the_networks_own_figure_claims_no_margin():
    decision = make_agent("master:effort=0", seed=1).choose(position(hand=["ves", "scorch"]).view(0))
    assert all(MARGIN not in figures for _, figures in decision.candidates)


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (WinChance(0), "0%"),
        (WinChance(0.004, 0.01), "under 1%"),
        (WinChance(0.624, 0.048), "62% ±5"),
        (WinChance(0.98, 0.002), "98% ±1"),
        (WinChance(0.08, 0.17), "8% (at most 25%)"),
        (WinChance(0.95, 0.1), "95% (at least 85%)"),
        (WinChance(0.996), "over 99%"),
        (WinChance(1), "100%"),
    ],
)
def test_only_a_certainty_reads_as_one(chance, text):
    assert str(chance) == text
