"""Time `view.sample` against another install's: python benchmarks/sample_cost.py OTHER_PYTHON

The two take turns on every view of 60 games. Exits with 1 if this one takes more than twice as long.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

from gwent_cli import Game, load_deck, make_agent

DECKS = "northern_realms", "nilfgaard", "scoiatael", "monsters", "skellige", "starter"
GAMES_A_DECK = 10
SAMPLES_A_VIEW = 4
ROUNDS = 5
MOST_RATIO = 2


def seconds_a_sample() -> float:
    seconds = []
    for deck in map(load_deck, DECKS):
        for seed in range(GAMES_A_DECK):
            game, agent = Game.new(deck, deck, seed=seed), make_agent("random", seed=seed)
            while not game.is_over:
                view, began = game.view(game.to_move), time.process_time()
                for sample in range(SAMPLES_A_VIEW):
                    view.sample(seed=sample)
                seconds.append((time.process_time() - began) / SAMPLES_A_VIEW)
                game.play(agent.choose(view).move)
    return fmean(seconds)


def timed(python: str | Path) -> float:
    return float(subprocess.check_output([python, __file__]))


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("other", type=Path, nargs="?", help="without it, print this install's seconds")
    if not (other := parser.parse_args().other):
        print(seconds_a_sample())
        return True
    rounds = [(timed(other), timed(sys.executable)) for _ in range(ROUNDS)]
    theirs, ours = map(fmean, zip(*rounds, strict=True))
    print(
        f"A sample takes {1e6 * ours:.0f} microseconds against {1e6 * theirs:.0f}: {ours / theirs:.2f} times"
    )
    return ours <= MOST_RATIO * theirs


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
