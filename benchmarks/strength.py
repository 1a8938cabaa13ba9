"""An agent against itself in another install: python benchmarks/strength.py OTHER_PYTHON AGENT [--games N]

Mirror matches on the faction decks, in pairs on one deal. Each install holds the game, and they trade moves.
Exits with 1 if this install is measurably the weaker.
"""

import argparse
import subprocess
import sys
from functools import partial

from gwent_cli import Game, load_deck, make_agent
from gwent_cli.arena.statistics import interval
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.engine import derive_seed, match_score
from gwent_cli.workers.pool import Pool

PAIRS_AT_ONCE = 10  # for one start of the other install

# It uses the public interface alone, so that any release can run it.
OTHER_SIDE = """
import sys
from gwent_cli import Game, load_deck, make_agent

for line in sys.stdin:
    spec, deck, deal, seat, seed = line.split()
    game, agent = Game.new(*[load_deck(deck)] * 2, seed=int(deal)), make_agent(spec, seed=int(seed))
    while not game.is_over:
        if game.to_move == int(seat):
            move = agent.choose(game.view(game.to_move)).move
            print(move, flush=True)
        else:
            move = input()
        game.play(move)
    print(game.winner, flush=True)
"""


def play(other: "subprocess.Popen[str]", spec: str, number: int, seat: int, seed: int) -> float:
    """This install's score in one game of a pair."""
    assert other.stdin
    assert other.stdout
    name, deal = list(FACTIONS)[number % len(FACTIONS)], derive_seed(seed, "deal", number)
    print(spec, name, deal, 1 - seat, derive_seed(deal, 1 - seat), file=other.stdin, flush=True)
    deck = load_deck(name)
    game, agent = Game.new(deck, deck, seed=deal), make_agent(spec, seed=derive_seed(deal, seat))
    while not game.is_over:
        if game.to_move == seat:
            move = str(agent.choose(game.view(seat)).move)
            print(move, file=other.stdin, flush=True)
        else:
            move = other.stdout.readline()
        game.play(move)
    assert other.stdout.readline().strip() == str(game.winner), "the installs disagree about the game"
    return match_score(game.winner, seat)


def play_pairs(python: str, spec: str, seed: int, numbers: range) -> list[float]:
    command = [python, "-I", "-c", OTHER_SIDE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        return [sum(play(other, spec, number, seat, seed) for seat in (0, 1)) for number in numbers]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python")
    parser.add_argument("agent")
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    numbers, pairs = range(options.games // 2), [0] * 5  # by this install's half points
    jobs = [numbers[start : start + PAIRS_AT_ONCE] for start in numbers[::PAIRS_AT_ONCE]]
    with Pool(options.jobs) as pool:
        for scores in pool.map(partial(play_pairs, options.python, options.agent, options.seed), jobs):
            for score in scores:
                pairs[round(2 * score)] += 1
            print(f"{2 * sum(pairs):,} games: {pairs}", file=sys.stderr, flush=True)
    score, (low, high) = (
        sum(half * count for half, count in enumerate(pairs)) / 4 / sum(pairs),
        interval(pairs),
    )
    print(
        f"{options.agent}: {score:.1%} ({low:.1%} to {high:.1%}); {pairs[2]} of {sum(pairs)} pairs were level"
    )
    return high >= 0.5


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
