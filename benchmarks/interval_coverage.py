"""Check the 95% interval by experiment: python benchmarks/interval_coverage.py [AGENT]

An agent that plays itself, with different agent seeds, has a true score of exactly 50%. About 95 in 100 runs
should have that inside their interval. Exits with 1 if the share is three standard errors from 95%.
"""

import argparse
import math
import sys
from functools import partial

from gwent_cli import load_cards
from gwent_cli.arena.games import duel
from gwent_cli.arena.pairing import Entrant
from gwent_cli.cards.library import faction_decks
from gwent_cli.workers.pool import Pool


def holds_a_half(agent: str, games: int, seed: int) -> bool:
    with Pool(1) as pool:
        tally = duel(
            pool, Entrant(agent), Entrant(agent), faction_decks(load_cards()), games=games, seed=seed
        )
    low, high = tally.overall.interval
    return low <= 0.5 <= high


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", nargs="?", default="classic")
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with Pool(options.jobs) as pool:
        held = sum(pool.map(partial(holds_a_half, options.agent, options.games), range(options.runs)))
    share, error = held / options.runs, math.sqrt(0.95 * 0.05 / options.runs)
    print(f"{options.agent}: {held} of {options.runs} runs of {options.games} games held 50%: {share:.1%}")
    sys.exit(abs(share - 0.95) > 3 * error)


if __name__ == "__main__":
    main()
