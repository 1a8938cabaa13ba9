"""How like their teachers the ghosts play, and whether they rank in strength as their teachers do.

python benchmarks/ghosts.py [--ghosts 5] [--later 200] [--games 1000] [--seed 1] [--jobs N]

Each ghost learns from thirty games of its teacher against `classic`, on the five faction decks in turn. It is
asked for its move at each turn with a choice in later games, and then plays `classic` itself.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import fmean

from gwent_cli import load_cards, make_agent
from gwent_cli.ai.stored_ghost import save_ghost
from gwent_cli.arena.pairing import Entrant, Pairing, pairings
from gwent_cli.arena.referee import Referee
from gwent_cli.cards.library import faction_decks
from gwent_cli.engine import derive_seed
from gwent_cli.records.reader import Record, parse_record
from gwent_cli.training.ghost.examples import played_game
from gwent_cli.training.ghost.fitting import learn_ghost
from gwent_cli.workers.pool import Pool

TEACHERS = ("aggressive", "classic", "veteran")
LEARNT = 30


def games_of(spec: str, games: int, *seed: object) -> list[Pairing]:
    decks = faction_decks(load_cards())
    return pairings(Entrant(spec), Entrant("classic"), decks, games=games, seed=derive_seed(*seed))


def recorded(pairing: Pairing) -> Record:
    return parse_record(Referee(recording=True).play(pairing).record, Path())


def learn(job: tuple[list[Pairing], Path]) -> float:
    """Returns the seconds that it took."""
    games, path = job
    records, began = [recorded(game) for game in games], time.perf_counter()
    played = [played_game(record, game.seat) for record, game in zip(records, games, strict=True)]
    save_ghost(path, learn_ghost(played))
    return time.perf_counter() - began


def matches(job: tuple[Pairing, list[str]]) -> list[list[bool]]:
    """For each of the teacher's turns with a choice, whether each of these agents makes the same move."""
    game, specs = job
    steps = [step for step in recorded(game).steps if step.seat == game.seat]
    turns = [step for step in steps if step.view.question == "turn" and step.view.legal_moves()[1:]]
    agents = [make_agent(spec, seed=0) for spec in specs]
    return [[agent.choose(step.view).move == step.decision.move for agent in agents] for step in turns]


def score(pool: Pool, specs: list[str], games: int, seed: int) -> float:
    """Against `classic`. The agents share the games."""
    dealt = zip(*(games_of(spec, games, seed, "strength") for spec in specs), strict=True)
    shared = [same_deal[number // 10 % len(specs)] for number, same_deal in enumerate(dealt)]
    return fmean(outcome.score for outcome in pool.map(Referee().play, shared))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--ghosts", type=int, default=5, help="for each teacher, each from its own games")
    parser.add_argument("--later", type=int, default=200)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    print("| Teacher | Ghosts match | Range | Master matches | Teacher scores | Ghosts score | Seconds |")
    print(f"|---|{'--:|' * 6}")
    with Pool(options.jobs) as pool, tempfile.TemporaryDirectory() as folder:
        for teacher in TEACHERS:
            paths = [Path(folder, f"{teacher}{number}.json") for number in range(options.ghosts)]
            lessons = [(games_of(teacher, LEARNT, options.seed, path.stem), path) for path in paths]
            seconds, ghosts = max(pool.map(learn, lessons)), [f"ghost:of={path}" for path in paths]
            later = games_of(teacher, options.later, options.seed, "later")
            asked = pool.map(matches, [(game, ["master:effort=0", *ghosts]) for game in later])
            master, *rates = map(fmean, zip(*(turn for game in asked for turn in game), strict=True))
            scores = [score(pool, specs, options.games, options.seed) for specs in ([teacher], ghosts)]
            print(
                f"| `{teacher}` | {fmean(rates):.1%} | {min(rates):.1%} to {max(rates):.1%} | {master:.1%} "
                f"| {scores[0]:.1%} | {scores[1]:.1%} | {seconds:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
