"""Refit gwent_cli/cards/counter_matrix.json: python benchmarks/fit_counter_matrix.py SCORES_FILE

The file gets a character for each game as it ends, so the same command resumes a run that was stopped.
"""

import argparse
import json
from itertools import islice
from pathlib import Path

from gwent_cli.arena.counter_fit import fit_matrix, sample_games
from gwent_cli.arena.games import play_games
from gwent_cli.arena.pool import Pool
from gwent_cli.cards.counter import MATRIX_FILE

SEED = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", type=Path)
    parser.add_argument("--games", type=int, default=80_000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with options.scores.open("ab", buffering=0) as file, Pool(options.jobs) as pool:
        for outcome in play_games(pool, islice(sample_games(SEED), file.tell(), options.games)):
            file.write(b"%d" % (2 * outcome.score))
    scores = [int(half_points) / 2 for half_points in options.scores.read_text()[: options.games]]
    MATRIX_FILE.write_text(json.dumps(fit_matrix(scores, SEED), indent=2) + "\n")


if __name__ == "__main__":
    main()
