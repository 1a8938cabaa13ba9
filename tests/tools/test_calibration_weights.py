import math
from random import Random

import pytest

from gwent_cli.ai.master.calibration import log_odds
from tools.calibration_weights import fitted
from tools.called_games import Call, CalledGame, play


def test_the_fit_finds_a_planted_overconfidence():
    rng, games = Random(1), []
    for _ in range(20_000):
        raw = rng.uniform(0.02, 0.98)
        true = 1 / (1 + math.exp(0.3 - 0.7 * log_odds(raw)))
        call = Call(0, raw, raw, {"always": 1}, searched=False, is_opening=False)
        games.append(CalledGame("master", True, int(rng.random() > true), [call]))
    weights = fitted(games)
    assert (weights["slope"]["always"], weights["shift"]["always"]) == pytest.approx((0.7, -0.3), abs=0.05)


def test_a_called_game_has_each_callers_opening_and_is_fixed_by_its_seed():
    game = play(0, seed=1)
    assert sum(call.is_opening for call in game.calls) == len({call.seat for call in game.calls}) > 0
    assert play(0, seed=1) == game
