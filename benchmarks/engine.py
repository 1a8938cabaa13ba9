"""Measure the engine and the command's start: python benchmarks/engine.py

It exits with 1 if either misses its target. Each figure is the best of several tries, since other work on the
machine can only slow a try down.
"""

import random
import subprocess
import sys
import time

from gwent_cli import Game, load_deck
from gwent_cli.cards.factions import FACTIONS

LEAST_GAMES_A_SECOND = 1_500
MOST_SECONDS_FOR_HELP = 0.35
GAMES = 1_000
TRIES = 7


def random_games_a_second(first_seed: int) -> float:
    decks = [load_deck(faction) for faction in FACTIONS]
    rng = random.Random(first_seed)
    began = time.process_time()
    for seed in range(first_seed, first_seed + GAMES):
        game = Game.new(rng.choice(decks), rng.choice(decks), seed=seed)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return GAMES / (time.process_time() - began)


def seconds_for_help() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "gwent_cli", "--help"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main() -> int:
    speed = max(random_games_a_second(attempt * GAMES) for attempt in range(TRIES))
    wait = min(seconds_for_help() for _ in range(TRIES))
    print(f"{speed:,.0f} random-move games a second of CPU time (target: {LEAST_GAMES_A_SECOND:,})")
    print(f"gwent --help returns in {wait:.2f} s (target: under {MOST_SECONDS_FOR_HELP})")
    return int(speed < LEAST_GAMES_A_SECOND or wait >= MOST_SECONDS_FOR_HELP)


if __name__ == "__main__":
    sys.exit(main())
