"""Does a much longer search land within a hint's margin? python benchmarks/margins.py [--hints N] [--jobs N]

Each hint comes from a game of its own, a mirror match on a faction's deck. Exits with 1 if measurably fewer
than nine in ten of the margins hold.
"""

import argparse
import math
import sys
from random import Random
from statistics import fmean, median

from gwent_cli import Game, View, load_deck, make_agent
from gwent_cli.ai.master.agent import MOST_EFFORT, Master
from gwent_cli.ai.win_chance import MARGIN
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.coach.hints import hint
from gwent_cli.workers.pool import Pool

PROMISED = 0.9


def some_view(rng: Random) -> View:
    deck = load_deck(rng.choice(list(FACTIONS)))
    game, views = Game.new(deck, deck, seed=rng.getrandbits(48)), []
    agents = [make_agent("master:effort=0", seed=rng.getrandbits(48)) for _ in range(2)]
    while not game.is_over:
        views.append(game.view(game.to_move))
        game.play(agents[game.to_move].choose(views[-1]).move)
    return rng.choice(views)


def margin_and_miss(seed: int) -> tuple[float, float]:
    """A hint's margin, and how far its chance lies from that of the longest search, on other deals."""
    rng = Random(seed)
    while True:
        view = some_view(rng)
        move, figures = (best := hint(view).candidates[0]).move, best.figures
        if MARGIN in figures:
            master = Master(seed=rng.getrandbits(48), effort=MOST_EFFORT)
            longer = master.calibrator.shown(view, master.analyse(view, include=move))[move]
            return figures[MARGIN], abs(longer.value - figures["win_chance"])


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hints", type=int, default=300)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with Pool(options.jobs) as pool:
        hints = list(pool.map(margin_and_miss, range(options.hints)))
    held = fmean(miss <= margin for margin, miss in hints)
    print(f"{held:.1%} of {len(hints)} margins held. The median one is {median(m for m, _ in hints):.1%}")
    return held + 1.96 * math.sqrt(PROMISED * (1 - PROMISED) / len(hints)) >= PROMISED


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
