"""Count the special cards and leaders that the ladder's opponents spend for nothing.

python benchmarks/wasted_cards.py [--games 60] [--seed 1] [--jobs N]

Each plays its own deck against `classic`, which has the five faction decks in turn.
"""

import argparse
from collections import Counter

from gwent_cli import Game, Move, View, load_cards, load_deck, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.ladder.waste import is_wasted
from gwent_cli.cards.library import faction_decks
from gwent_cli.deckbuilding.roles import role_of
from gwent_cli.engine import derive_seed
from gwent_cli.workers.pool import Pool

SLOWER = {"aurelia": 6}  # plays this many times fewer games
CAUSES = ("mistake", "style", "stall", "other")


def kind_of(view: View, move: Move) -> str:
    if move.verb != "play" or not move.card:
        return "leader"
    card = view.card(move.card)
    return "weather" if card.kind == "weather" and card.rows else role_of(card)


def play(job: tuple[str, int, int]) -> Counter[tuple[str, str]]:
    """Each wasted card, by its cause and its kind."""
    rung, number, seed = job
    rivals, seed = faction_decks(load_cards()), derive_seed(seed, rung, number)
    game = Game.new(load_deck(ladder()[rung].deck), rivals[number % len(rivals)], seed=seed)
    agents = make_agent(rung, seed=seed), make_agent("classic", seed=seed)
    wasted = Counter[tuple[str, str]]()
    while not game.is_over:
        view = game.view(game.to_move)
        decision = agents[view.seat].choose(view)
        if view.seat == 0 and view.question == "turn" and is_wasted(view, decision.move):
            wasted[decision.rule if decision.rule in CAUSES else "other", kind_of(view, decision.move)] += 1
        game.play(decision.move)
    return wasted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options, kinds = parser.parse_args(), Counter[str]()
    print(f"| Opponent | Games | {' | '.join(CAUSES)} |\n|---|--:|{'--:|' * len(CAUSES)}")
    with Pool(options.jobs) as pool:
        for rung in ladder():
            games, causes = max(1, options.games // SLOWER.get(rung, 1)), Counter[str]()
            for wasted in pool.map(play, [(rung, number, options.seed) for number in range(games)]):
                for cause, kind in wasted.elements():
                    causes[cause] += 1
                    kinds[kind] += 1
            print(f"| `{rung}` | {games} | {' | '.join(str(causes[one]) for one in CAUSES)} |", flush=True)
    print("\nBy kind:", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()) or "none")


if __name__ == "__main__":
    main()
