"""Do the coach's win chances come true? python -m benchmarks.calibration [--games N] [--jobs N]

It plays other games than those of the fit. A cell is the score less the chance that was shown, in points,
for the calls within five points of its column. After ± is a 95% interval, in which each game counts once.
Exits with 1 if a cell is measurably more than two points out.
"""

import argparse
import math
import sys
from collections import defaultdict
from statistics import fmean

from tools.called_games import ITSELF, Call, CalledGame, called_games

TENTHS = range(1, 10)
MOST_ERROR = 0.02
ROWS = ("Every call", "Searched calls", "Itself, in mirror matches", "Itself, other decks", "Other opponents")


def rows_of(game: CalledGame, call: Call) -> list[str]:
    match = ROWS[4] if game.opponent != ITSELF else ROWS[2] if game.is_mirror else ROWS[3]
    return [ROWS[0], match, *([ROWS[1]] if call.searched else [])]


def mean_and_margin(games: list[list[float]]) -> tuple[float, float]:
    """Of errors that come grouped by game, since the calls of one game share its result."""
    calls = sum(map(len, games))
    mean = sum(map(sum, games)) / calls
    return mean, 1.96 * math.hypot(*(sum(errors) - mean * len(errors) for errors in games)) / calls


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=8_000)
    parser.add_argument("--searched", type=float, default=0.1, help="the share of moves")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    cells: dict[tuple[str, int], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    openings = []
    for number, game in enumerate(called_games("measure", options.games, options.searched, options.jobs), 1):
        for call in game.calls:
            for row in rows_of(game, call):
                cells[row, round(10 * call.shown)][number].append(game.result(call) - call.shown)
            if call.is_opening and game.is_mirror and game.opponent == ITSELF:
                openings.append(call.shown)
        print(f"{number:,} games", end="\r", file=sys.stderr)
    print("| Called |", *(f"{10 * tenth}% |" for tenth in TENTHS), "\n|---|" + "--:|" * len(TENTHS))
    is_honest = True
    for row in ROWS:
        figures = [mean_and_margin([*cells[row, tenth].values()] or [[math.nan]]) for tenth in TENTHS]
        print(f"| {row} |", *(f"{100 * mean:+.1f} ±{100 * margin:.1f} |" for mean, margin in figures))
        is_honest &= not any(abs(mean) - margin > MOST_ERROR for mean, margin in figures)
    print(f"The opening of a mirror match: {fmean(openings):.1%} on average, over {len(openings):,} hands")
    return is_honest


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
