"""Works out the veteran's odds table from its games against itself.

Run `python -m tools.odds_table`; it takes a few minutes, and rewrites ai/veteran/odds.json.
The games are played with the table as it stands, so a second run refines the first.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.veteran import odds
from gwent_cli.ai.veteran.agent import Veteran
from gwent_cli.ai.veteran.worth import HandEvaluator, find_par
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.library import load_deck
from gwent_cli.engine import PASS, Game, View, match_score
from gwent_cli.engine.search import Scenario
from tools.logistic import Numbers, logistic, logistic_fit

SHIPPED: Final = Path(odds.__file__).with_name("odds.json")
EXPLORATION: Final = 0.1  # the chance of a random move in the first round, to reach lopsided hands


class Start(NamedTuple):
    """How a round began for one seat."""

    name: str
    own: float
    theirs: float


def make_table(games: int, seed: int) -> dict[str, odds.Grid]:
    rng = random.Random(seed)
    decks = [load_deck(faction) for faction in FACTIONS]
    samples = defaultdict(list)
    for _ in range(games):
        game = Game.new(rng.choice(decks), rng.choice(decks), seed=rng.getrandbits(48))
        for seat, (name, own, theirs) in list(_round_starts(game, rng)):
            samples[name].append((own, theirs, match_score(game.winner, seat)))
    return {name: _smoothed(np.array(samples[name], dtype=float)) for name in sorted(samples)}


def _round_starts(game: Game, rng: random.Random) -> Iterator[tuple[int, Start]]:
    """Play the game out, noting each round after the first as it begins."""
    agents, noted = (Veteran(), Veteran()), 1
    pars = [find_par(Scenario.of(game.view(seat), seed=0)) for seat in (0, 1)]
    while not game.is_over:
        view = game.view(game.to_move)
        if view.question == "turn" and view.round > noted:
            noted = view.round
            for seat in (0, 1):
                yield seat, _start(game.view(seat), pars[seat])
        move = agents[view.seat].choose(view).move
        if view.question == "turn" and view.round == 1 and rng.random() < EXPLORATION:
            move = rng.choice((PASS, rng.choice(view.legal_moves())))
        game.play(move)


def _start(view: View, par: float) -> Start:
    scenario, seat = Scenario.of(view), view.seat
    ours, theirs = view.round_scores[-1][seat], view.round_scores[-1][1 - seat]
    lives = view.me.lives, view.opponent.lives
    if lives[0] != lives[1]:
        opens = lives[0] > lives[1]
    else:
        opens = ours > theirs if ours != theirs else view.question is not None
    own = HandEvaluator(scenario, par).reserve(scenario) / par
    opposing = odds.opposing_cards(scenario) if view.opponent.hand else 0
    return Start(odds.start_name(*lives, opens=opens), own, opposing)


def _smoothed(samples: Numbers) -> odds.Grid:
    """A logistic curve through the results, since most pairs of hands are too rare to count alone."""
    terms, results = _terms(samples[:, 0], samples[:, 1]), samples[:, 2]
    weights = logistic_fit(terms, results, np.ones(terms.shape[1]))
    own, theirs = np.indices((odds.MOST_CARDS + 1,) * 2, dtype=float)
    grid = logistic(_terms(own, theirs) @ weights)
    # One more card never hurts, and no table makes a match certain.
    grid = np.minimum.accumulate(np.maximum.accumulate(grid, axis=0), axis=1).clip(0.0001, 0.9999)
    rounded: odds.Grid = grid.round(4).tolist()
    return rounded


def _terms(own: Numbers, theirs: Numbers) -> Numbers:
    """An edge of one card counts for more the fewer cards there are, and the last card most of all."""
    scale = np.sqrt(own + theirs + 1)
    return np.stack(
        [np.ones_like(own), own / scale, theirs / scale, np.exp(-2 * own), np.exp(-2 * theirs)], axis=-1
    )


def as_text(table: dict[str, odds.Grid], games: int, seed: int) -> str:
    """JSON with a line for each size of the own hand."""
    grids = [f'"{name}": [\n' + ",\n".join(map(json.dumps, grid)) + "\n]" for name, grid in table.items()]
    return f'{{"format": 1, "games": {games}, "seed": {seed}, "odds": {{\n' + ",\n".join(grids) + "\n}}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    if arguments.games < 100:
        parser.error("a table needs at least 100 games")
    table = make_table(arguments.games, arguments.seed)
    arguments.out.write_text(as_text(table, arguments.games, arguments.seed), encoding="utf-8")


if __name__ == "__main__":
    main()
