"""Refits counter_matrix.json to games between random decks: python tools/counter_matrix.py SCORES_FILE

The file gets a character for each game as it ends, so the same command resumes a run that was stopped.

A linear model says how many points one more card of a role is worth, given the traits of the rival and of our
own deck. The ideal count of a role is its usual count, moved by one card for each point.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import Entrant, Pairing, pair
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.flags import LEADER_FLAGS
from gwent_cli.cards.random_decks import collection, random_deck, worth
from gwent_cli.cards.strength import deck_strength
from gwent_cli.deckbuilding.counter import scaled_traits
from gwent_cli.deckbuilding.counter_matrix import MATRIX_FILE, Matrix, MatrixRow
from gwent_cli.deckbuilding.roles import ROLES, TRAITS, UNIT_ROLES, role_of
from gwent_cli.workers.pool import Pool

Array = NDArray[np.float64]

SEED: Final = 1
WEAKEST: Final = 170  # games between weaker decks say little about a deck that is drafted to win
RIDGE: Final = 100.0
SIGNIFICANT: Final = 2.0  # standard errors; a smaller weight is taken for noise and left out

ABILITIES: Final = sorted(set(LEADER_FLAGS.values()))
FACTS: Final = [*TRAITS, *(f"holds {role}" for role in ROLES), *ABILITIES, *FACTIONS, "quality"]

# The traits that may move each role or leader: the rival's, then our own. Traits go together so closely
# that a fit left to choose would credit Frost to the rival's lack of medics.
CAUSES: Final = {
    "holds frost": ("close", "close"),
    "holds fog": ("ranged", "ranged"),
    "holds rain": ("siege", "siege"),
    "holds storm": ("ranged siege", "ranged siege"),
    "holds clear": ("weather", "weather"),
    "holds scorch": ("close ranged siege tall heroes", "tall"),
    "holds decoy": ("spies", "spies medics"),
    "holds horn": ("weather", "heroes"),
    "holds spy": ("medics", ""),
    "holds medic": ("spies", ""),
    "holds hero": ("weather", ""),
    "holds burner": ("close", ""),
    "holds muster": ("weather", ""),
    "holds bond": ("weather", ""),
    "scorch_close": ("close", ""),
    "scorch_ranged": ("ranged", ""),
    "scorch_siege": ("siege", ""),
    "horn_close": ("", "close"),
    "horn_ranged": ("", "ranged"),
    "horn_siege": ("", "siege"),
    "clear_weather": ("weather", ""),
    "half_weather": ("weather", ""),
    "double_spies": ("spies", "spies"),
    "take_enemy_discard": ("spies", ""),
}


class Term(NamedTuple):
    choice: str
    side: Literal["rival", "own"]
    trait: str


TERMS: Final = [
    *(Term(choice, "rival", trait) for choice, (traits, _) in CAUSES.items() for trait in traits.split()),
    *(Term(choice, "own", trait) for choice, (_, traits) in CAUSES.items() for trait in traits.split()),
]


def sample_games(seed: int) -> Iterator[Pairing]:
    """Endless games between fair decks whose special cards are picked blindly, so that each gets tried."""
    cards, rng = standard_cards(), Random(seed)

    def entrant() -> Entrant:
        while deck_strength(deck := random_deck(cards, rng)) < WEAKEST:
            pass
        specials = [card for card in collection(cards, deck.faction) if not card.is_unit]
        units = [card for card in deck.cards if card.is_unit]
        return Entrant("classic", replace(deck, cards=(*units, *rng.sample(specials, rng.randint(1, 9)))))

    while True:
        yield pair(entrant(), entrant(), None, rng.getrandbits(48), 0)[rng.randrange(2)]


def fit_matrix(scores: Sequence[float], seed: int) -> Matrix:
    """From the first deck's score in each of the first games of `sample_games(seed)`."""
    facts = np.array(
        [describe(deck) for game in islice(sample_games(seed), len(scores)) for deck in game.decks]
    )
    return matrix_from(facts, scores)


def describe(deck: Deck) -> list[float]:
    """The deck's FACTS. Its faction and its plain fighters' quality only keep the other slopes honest."""
    roles = [role_of(card) for card in deck.cards]
    return [
        *scaled_traits(deck).values(),
        *map(roles.count, ROLES),
        *(deck.leader.ability == ability for ability in ABILITIES),
        *(deck.faction == faction for faction in FACTIONS),
        sum(worth(card) - 5 for card in deck.cards if card.is_plain and not card.abilities),
    ]


def matrix_from(facts: Array, scores: Sequence[float]) -> Matrix:
    usual = dict(zip(FACTS, facts.mean(axis=0).tolist(), strict=True))
    slopes, weights = regress(facts, 100 * (np.array(scores) - 0.5))

    def row(choice: str, offset: float) -> MatrixRow:
        found: MatrixRow = {"base": round(offset + slopes[choice], 2), "rival": {}, "own": {}}
        for term, weight in weights.items():
            if term.choice == choice:
                found[term.side][term.trait] = round(weight, 4)
        return found

    # A unit takes another's place, while a special card only lengthens the deck.
    units = [f"holds {role}" for role in UNIT_ROLES]
    displaced = sum(slopes[unit] * usual[unit] for unit in units) / sum(usual[unit] for unit in units)
    return {
        "typical": {trait: round(usual[trait], 2) for trait in TRAITS},
        "roles": {
            role: row(f"holds {role}", usual[f"holds {role}"] - (displaced if role in UNIT_ROLES else 0))
            for role in ROLES
        },
        "leaders": {ability: row(ability, 0) for ability in ABILITIES},
    }


def regress(facts: Array, points: Array) -> tuple[dict[str, float], dict[Term, float]]:
    """Ridge regression of the first deck's points on how it differs from the second."""
    centred = facts - facts.mean(axis=0)
    first, second = (dict(zip(FACTS, centred[seat::2].T, strict=True)) for seat in (0, 1))

    def product(term: Term, own: dict[str, Array], rival: dict[str, Array]) -> Array:
        return own[term.choice] * (own if term.side == "own" else rival)[term.trait]

    plain = FACTS[len(TRAITS) :]
    columns = [first[fact] - second[fact] for fact in plain]
    columns += [product(term, first, second) - product(term, second, first) for term in TERMS]
    design = np.column_stack(columns)
    gram = design.T @ design + np.diag(RIDGE * design.var(axis=0))
    moments, inverse = design.T @ points, np.linalg.inv(gram)
    kept = np.abs(inverse @ moments) > SIGNIFICANT * points.std() * np.sqrt(np.diag(inverse))
    kept[: len(plain)] = True
    fitted = np.linalg.solve(gram[np.ix_(kept, kept)], moments[kept]).tolist()
    terms = [term for term, keep in zip(TERMS, kept[len(plain) :], strict=True) if keep]
    return dict(zip(plain, fitted, strict=False)), dict(zip(terms, fitted[len(plain) :], strict=True))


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
