"""Does `view.sample` deal a fair opponent? python benchmarks/samples.py [--games N] [--move N]

`classic` plays both seats of a mirror match: on from the true game, from a seat's sample, and from a sample
with the opponent's deck. Exits with 1 if a sample's score is more than 15 points from the truth.
"""

import argparse
import sys
from statistics import fmean

from gwent_cli import Game, load_deck, make_agent
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.engine import match_score

MOST_ERROR = 0.15


def play(game: Game, seed: int, moves: int = sys.maxsize) -> Game:
    agents = [make_agent("classic", seed=2 * seed + seat) for seat in (0, 1)]
    for _ in range(moves):
        if game.is_over:
            break
        game.play(agents[game.to_move].choose(game.view(game.to_move)).move)
    return game


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--move", type=int, default=2, help="how many are made before the sample")
    options = parser.parse_args()
    print("| Deck | The true game | A sample | With `opponent_deck` |\n|---|--:|--:|--:|")
    is_fair = True
    for name in (*FACTIONS, "starter"):
        deck, scores = load_deck(name), []
        for seed in range(options.games):
            game, seat = play(Game.new(deck, deck, seed=seed), seed, options.move), seed % 2
            view = game.view(seat)
            games = game, view.sample(seed=seed), view.sample(seed=seed, opponent_deck=deck)
            scores.append([match_score(play(one, seed).winner, seat) for one in games])
        truth, *guesses = map(fmean, zip(*scores, strict=True))
        print(f"| `{name}` |", *(f"{score:.0%} |" for score in (truth, *guesses)), flush=True)
        is_fair &= all(abs(guess - truth) <= MOST_ERROR for guess in guesses)
    return is_fair


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
