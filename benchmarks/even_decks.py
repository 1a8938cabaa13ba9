"""Check that an even deck is even: one agent plays both sides, and should score about 50%.

python benchmarks/even_decks.py [AGENT] [--decks 5] [--seed 1] [--jobs N] [--opponent-deck even]

Each cell is the score of a shipped deck against a rung's. Intervals are over the decks that were made.
"""

import argparse
import math
import statistics
from collections import defaultdict

from gwent_cli import Game, load_cards, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.cards.factions import playable_factions
from gwent_cli.career.matchup import EVEN_DECK, Matchup
from gwent_cli.career.stakes import RATED
from gwent_cli.engine import derive_seed, match_score
from gwent_cli.workers.pool import Pool

GAMES_A_DECK = 10


def play(job: tuple[str, Matchup, int]) -> tuple[float, bool]:
    """The player's score against one newly made deck, and whether such a match is rated."""
    agent, matchup, seed = job
    setup, scores = matchup.setup(load_cards(), seed), []
    for number in range(GAMES_A_DECK):
        game = Game.new(*setup.decks, seed=derive_seed(seed, number))
        agents = [make_agent(agent, seed=derive_seed(seed, number, seat)) for seat in (0, 1)]
        while not game.is_over:
            game.play(agents[game.to_move].choose(game.view(game.to_move)).move)
        scores.append(match_score(game.winner, 0))
    return statistics.mean(scores), setup.about.stakes == RATED


def with_interval(scores: list[float]) -> str:
    margin = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    return f"{statistics.mean(scores):.0%} ±{100 * margin:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("agent", nargs="?", default="veteran")
    parser.add_argument("--decks", type=int, default=5, help="made for each cell")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--opponent-deck", default=EVEN_DECK)
    options = parser.parse_args()
    decks, by_deck, rated = [*playable_factions(load_cards()), "starter"], defaultdict(list), 0
    print(
        f"| Against | {' | '.join(f'`{deck}`' for deck in decks)} | All |\n|---|{'--:|' * (len(decks) + 1)}"
    )
    with Pool(options.jobs) as pool:
        for rung in ladder():
            cells = []
            for deck in decks:
                matchup = Matchup(deck, rung, options.opponent_deck)
                seeds = (derive_seed(options.seed, rung, deck, number) for number in range(options.decks))
                results = list(pool.map(play, [(options.agent, matchup, seed) for seed in seeds]))
                cells.append([score for score, _ in results])
                by_deck[deck] += cells[-1]
                rated += sum(is_rated for _, is_rated in results)
            line = " | ".join(f"{statistics.mean(cell):.0%}" for cell in cells)
            print(
                f"| `{rung}` | {line} | {with_interval([one for cell in cells for one in cell])} |",
                flush=True,
            )
    scores = [score for column in by_deck.values() for score in column]
    print(f"| All | {' | '.join(map(with_interval, by_deck.values()))} | {with_interval(scores)} |")
    print(f"\n{rated} of {len(scores)} decks make a rated match.")


if __name__ == "__main__":
    main()
