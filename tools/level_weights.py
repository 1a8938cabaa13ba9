"""Refit the weights behind a deck's level, from games between decks.

python -m tools.level_weights [--pairs 750] [--jobs N]

The first round pairs decks of every kind. Making a deck even seeks out the weights' errors, so each later
round plays decks that were made even by the weights so far, and fits all the games again.
"""

import argparse
import math
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from random import Random
from typing import Final

import numpy as np

from gwent_cli import Game, load_deck, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.arena.statistics import ELO_PER_LOGIT
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.library import faction_decks
from gwent_cli.cards.random_decks import bundles, collection, random_deck, worth
from gwent_cli.career.opponent_deck import even_deck
from gwent_cli.deckbuilding.level import MATCHUPS, figures, matchup_name, store_weights
from gwent_cli.engine import derive_seed, match_score
from gwent_cli.workers.pool import Pool
from tools.logistic import logistic_fit

ROUNDS: Final = 4
GAMES: Final = 4  # by each agent, for each pair of decks
AGENT_WEIGHTS: Final = {"veteran": 1.0, "classic": 0.5}  # most people play better than classic
PAIR_WEIGHT: Final = GAMES * sum(AGENT_WEIGHTS.values())
RIDGE, MATCHUP_RIDGE = 1.0, 40.0  # matchups are many and small, so they are held nearer to 0

PairResult = tuple[dict[str, float], dict[str, float], float]  # two decks' figures, and the first one's score


@cache
def shipped_decks() -> list[Deck]:
    names = [*(opponent.deck for opponent in ladder().values()), "starter"]
    return [*map(load_deck, names), *faction_decks(standard_cards())]


def some_deck(rng: Random) -> Deck:
    """A random deck, or a shipped one with cards swapped. Now and then it is padded."""
    cards = standard_cards()
    deck = random_deck(cards, rng) if rng.random() < 0.35 else rng.choice(shipped_decks())
    picks, taste = list(deck.cards), rng.choice((-0.2, 0, 0.2, 0.5))
    for _ in range(rng.choice((0, 2, 4, 8, 12))):
        groups = bundles(cards, deck.faction)
        ((group, _),) = rng.choices(groups, [math.exp(taste * min(value, 15)) for _, value in groups])
        for card in (Counter(group) - Counter(picks)).elements():
            if alike := [one for one in picks if one.is_unit == card.is_unit and one not in group]:
                picks.remove(rng.choices(alike, [math.exp(-taste * worth(one)) for one in alike])[0])
            picks.append(card)
    if rng.random() < 0.2:
        spare = list((Counter(collection(cards, deck.faction)) - Counter(picks)).elements())
        picks += rng.sample(spare, rng.randrange(16))
    return replace(deck, cards=tuple(picks))


def alike_decks(rng: Random) -> tuple[Deck, Deck]:
    """Two that look alike, since a rout teaches little."""

    def rough(deck: Deck) -> float:
        return sum(map(worth, deck.cards)) / len(deck.cards)

    first, *others = (some_deck(rng) for _ in range(4))
    return first, min(others, key=lambda other: abs(rough(other) - rough(first)))


def even_decks(rng: Random) -> tuple[Deck, Deck]:
    """A deck that a player might bring, and what a rung would meet it with."""
    first = rng.choice(faction_decks(standard_cards())) if rng.random() < 0.5 else some_deck(rng)
    rung = rng.choice(list(ladder().values()))
    return first, even_deck(load_deck(rung.deck), rung.id, first, seed=rng.getrandbits(32))


def play(job: tuple[int, int]) -> PairResult:
    round_number, _ = job
    rng, points = Random(derive_seed(*job)), 0.0
    first, second = even_decks(rng) if round_number else alike_decks(rng)
    for agent, weight in GAMES * list(AGENT_WEIGHTS.items()):
        game = Game.new(first, second, seed=rng.getrandbits(32))
        agents = [make_agent(agent, seed=rng.getrandbits(32)) for _ in range(2)]
        while not game.is_over:
            game.play(agents[game.to_move].choose(game.view(game.to_move)).move)
        points += weight * match_score(game.winner, 0)
    return figures(first), figures(second), points / PAIR_WEIGHT


def differences(ours: dict[str, float], theirs: dict[str, float]) -> dict[str, float]:
    """The terms that `edge` adds up."""
    mine, other = defaultdict(float, ours), defaultdict(float, theirs)
    terms = {name: mine[name] - other[name] for name in (*ours, *theirs)}
    for first, second in MATCHUPS:
        terms[matchup_name(first, second)] = mine[first] * other[second] - other[first] * mine[second]
    return terms


def fitted(samples: list[PairResult]) -> dict[str, float]:
    terms = [differences(ours, theirs) for ours, theirs, _ in samples]
    names = sorted({name for one in terms for name in one})
    gaps = np.array([[one.get(name, 0) for name in names] for one in terms])
    matchups = {matchup_name(*pair) for pair in MATCHUPS}
    ridge = np.array([MATCHUP_RIDGE if name in matchups else RIDGE for name in names])
    scores = np.array([score for _, _, score in samples])
    weights = logistic_fit(gaps, scores, ridge / PAIR_WEIGHT)
    return {
        name: round(ELO_PER_LOGIT * float(weight), 1) for name, weight in zip(names, weights, strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pairs", type=int, default=750, help="of decks, in each round")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    samples: list[PairResult] = []
    for round_number in range(ROUNDS):
        with Pool(options.jobs) as pool:  # new workers, which read the new weights
            samples += pool.map(play, [(round_number, number) for number in range(options.pairs)])
        store_weights(fitted(samples))
        print(f"Round {round_number + 1} of {ROUNDS} is fitted.", flush=True)


if __name__ == "__main__":
    main()
