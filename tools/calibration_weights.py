"""Refit the calibration of the master's win chances. It takes about an hour of one core.

python -m tools.calibration_weights [--games 24000] [--jobs N]
"""

import argparse
import json
from collections.abc import Iterable
from typing import Final

import numpy as np

from gwent_cli.ai.master.calibration import WEIGHTS, log_odds
from tools.called_games import CalledGame, called_games
from tools.logistic import logistic_fit

SEARCHED: Final = 0.02  # the share of the moves
RIDGE: Final = 10.0
OPPONENT_RIDGE: Final = 150.0  # each is met in few games, and its rating tells most


def fitted(games: Iterable[CalledGame]) -> dict[str, dict[str, float]]:
    calls = [
        (call, game.result(call))
        for game in games
        for call in game.calls
        if call.conditions and 0 < call.raw < 1
    ]
    names = list(dict.fromkeys(name for call, _ in calls for name, term in call.conditions.items() if term))
    stretching = [name for name in names if not name.startswith("against")]
    terms = np.array([[call.conditions.get(name, 0) for name in names] for call, _ in calls], dtype=float)
    odds = np.array([[log_odds(call.raw)] for call, _ in calls])
    columns = np.hstack([terms, odds * terms[:, [names.index(name) for name in stretching]]])
    ridge = np.array([RIDGE if name in stretching else OPPONENT_RIDGE for name in names + stretching])
    weights = logistic_fit(columns, np.array([result for _, result in calls]), ridge).round(3).tolist()
    return {
        "slope": dict(sorted(zip(stretching, weights[len(names) :], strict=True))),
        "shift": dict(sorted(zip(names, weights[: len(names)], strict=True))),
    }


def store(weights: dict[str, dict[str, float]]) -> None:
    WEIGHTS.write_text(json.dumps({"format": 1, **weights}, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=24_000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    store(fitted(called_games("fit", options.games, SEARCHED, options.jobs)))


if __name__ == "__main__":
    main()
