"""Fitting the counter matrix to games between random decks.

A linear model says what one more card of each role is worth, given the traits of the rival and of our own
deck. The ideal count of a role is its usual count, moved in proportion to that worth.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from gwent_cli.arena.pairing import Entrant, Pairing, pair
from gwent_cli.cards.card import ROWS
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.counter import Matrix, Weights, scaled_traits
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.generator import collection, random_deck, worth
from gwent_cli.cards.strength import deck_strength
from gwent_cli.cards.traits import ROLES, SPECIAL_ROLES, TRAITS, UNIT_ROLES, role_of

Array = NDArray[np.float64]

WEAKEST = 170  # games between weaker decks say little about a deck that is drafted to win
CARDS_A_POINT = 1.0  # how far a point of score moves an ideal count
RIDGE = 100.0
SIGNIFICANT = 2.5  # standard errors; a smaller weight is taken for noise and left out
CHUNK = 5_000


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
    abilities = sorted({leader.ability for leader in standard_cards().leaders.values()})
    decks = (deck for game in islice(sample_games(seed), len(scores)) for deck in game.decks)
    facts = np.array([describe(deck, abilities) for deck in decks])
    mean, spread = facts.mean(axis=0), facts.std(axis=0)
    ours = (facts - mean) / spread
    theirs = ours.reshape(-1, 2, ours.shape[1])[:, ::-1].reshape(ours.shape)  # each game from both sides
    points = np.array([[score - 0.5, 0.5 - score] for score in scores]).ravel() * 100

    names = [*TRAITS, *ROLES, *abilities]
    traits, rows = range(len(TRAITS)), range(len(ROWS))
    terms = [
        (choice, side, trait)
        for choice in range(len(TRAITS), len(names))
        for side in ("rival", "own")
        for trait in (traits if choice < len(TRAITS) + len(ROLES) else rows)
        if side == "rival" or choice >= len(TRAITS) + len(UNIT_ROLES)
    ]
    plain, paired = regress(ours, theirs, terms, points)

    worths: list[Weights] = [
        {"base": float(slope), "rival": {}, "own": {}} for slope in plain / spread[len(TRAITS) :]
    ]
    for (choice, side, trait), weight in zip(terms, paired, strict=True):
        if weight:
            row = worths[choice - len(TRAITS)]
            (row["rival"] if side == "rival" else row["own"])[TRAITS[trait]] = (
                weight / spread[choice] / spread[trait]
            )
    usual = dict(zip(ROLES, mean[len(TRAITS) :], strict=False))
    by_role = dict(zip(ROLES, worths, strict=False))
    # A unit takes another's place, while a special card only lengthens the deck.
    displaced = np.average(
        [by_role[role]["base"] for role in UNIT_ROLES], weights=[usual[r] for r in UNIT_ROLES]
    )
    return {
        "typical": {trait: round(float(amount), 2) for trait, amount in zip(TRAITS, mean, strict=False)},
        "roles": {
            role: scaled(
                row, CARDS_A_POINT, usual[role] - CARDS_A_POINT * displaced * (role not in SPECIAL_ROLES)
            )
            for role, row in by_role.items()
        },
        "leaders": {
            name: scaled(row, 1, 0) for name, row in zip(abilities, worths[len(ROLES) :], strict=False)
        },
    }


def describe(deck: Deck, abilities: list[str]) -> list[float]:
    """Traits, the count of each role, the leader, and last the quality of the plain fighters."""
    roles = [role_of(card) for card in deck.cards]
    fighters = [card for card, role in zip(deck.cards, roles, strict=True) if role in ROWS]
    return [
        *scaled_traits(deck).values(),
        *map(roles.count, ROLES),
        *(deck.leader.ability == ability for ability in abilities),
        sum(worth(card) - 5 for card in fighters),
    ]


def regress(
    ours: Array, theirs: Array, terms: list[tuple[int, str, int]], points: Array
) -> tuple[Array, Array]:
    """Ridge regression. Returns the slopes of our own choices, and those of the terms that stand out."""
    plain = ours.shape[1] - len(TRAITS)
    size = 2 * plain + len(terms)
    gram, moments = RIDGE * np.eye(size), np.zeros(size)
    for start in range(0, len(points), CHUNK):
        part = slice(start, start + CHUNK)
        sides = {"own": ours[part], "rival": theirs[part]}
        products = [ours[part, choice] * sides[side][:, trait] for choice, side, trait in terms]
        design = np.column_stack([ours[part, len(TRAITS) :], theirs[part, len(TRAITS) :], *products])
        gram += design.T @ design
        moments += design.T @ points[part]
    inverse = np.linalg.inv(gram)
    kept = np.abs(inverse @ moments) > SIGNIFICANT * points.std() * np.sqrt(np.diag(inverse))
    kept[: 2 * plain] = True
    slopes = np.zeros(size)
    slopes[kept] = np.linalg.solve(gram[np.ix_(kept, kept)], moments[kept])
    return slopes[:plain], slopes[2 * plain :]


def scaled(row: Weights, factor: float, offset: float) -> Weights:
    return {
        "base": round(float(offset + factor * row["base"]), 2),
        "rival": {trait: round(float(factor * weight), 4) for trait, weight in row["rival"].items()},
        "own": {trait: round(float(factor * weight), 4) for trait, weight in row["own"].items()},
    }
