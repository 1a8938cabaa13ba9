"""A deck's level: how well it plays, in Elo points, by weights that were fitted to games between decks.

Printed strength adds a deck up, so padding raises it. A level counts what a hand of the deck holds,
and what that is worth against the rival's: spies lose by a rival's Decoys, and bonds by its Scorches.
"""

import json
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from typing import Final

from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.deckbuilding.roles import leader_is_idle
from gwent_cli.engine import OPENING_HAND

WEIGHTS: Final = Path(__file__).with_name("level_weights.json")  # written by tools/level_weights.py
TEN_POINTS: Final = 10  # points are counted in tens, so that every figure is about as large as a count
# The figures whose worth depends on the rival's, in every pairing.
MATCHUPS: Final = tuple(
    combinations(
        (
            *("heroes", "hero points", "unit points", "bond points", "muster points"),
            *("spy", "medic", "scorch", "horn", "weather", "clear"),
            *("specials", "special decoy", "special scorch", "special horn"),
        ),
        2,
    )
)


def edge(deck: Deck, rival: Deck) -> float:
    """How far the deck's level is above the rival's. 70 wins about 60% between equal players."""
    weights, par = _against(rival)
    return _weighed(figures(deck), weights) - par


def matchup_name(first: str, second: str) -> str:
    return f"{first} against {second}"


@lru_cache(maxsize=8)
def _against(rival: Deck) -> tuple[dict[str, float], float]:
    """What each figure is worth against this rival, and what the rival's own come to."""
    weights, theirs = defaultdict(float, _weights()), figures(rival)
    for first, second in MATCHUPS:
        weight = weights[matchup_name(first, second)]
        weights[first] += weight * theirs.get(second, 0)
        weights[second] -= weight * theirs.get(first, 0)
    return weights, _weighed(theirs, weights)


def _weighed(amounts: dict[str, float], weights: dict[str, float]) -> float:
    return sum(weights.get(name, 0) * amount for name, amount in amounts.items())


def figures(deck: Deck) -> dict[str, float]:
    """What an average opening hand holds, how its cards work together, and the leader and faction."""
    cards = deck.top + deck.cards
    share = OPENING_HAND / max(len(cards), OPENING_HAND)  # the chance that a card is dealt
    copies = Counter(cards)
    by_id = {card.id: (card, count) for card, count in copies.items()}
    hand: dict[str, float] = defaultdict(float)
    for card, count in copies.items():
        for name, amount in _alone(card).items():
            hand[name] += share * count * amount
        if card.links:
            linked = [by_id[link] for link in card.links if link in by_id]
            for name, amount in _in_company(card, linked, share).items():
                hand[name] += share * count * amount
    hand.update(_together(hand))
    if not leader_is_idle(deck.leader, copies):
        hand[f"leader {deck.leader.ability}"] = 1
    hand[f"faction {deck.faction}"] = 1
    return hand


@lru_cache(maxsize=1024)
def _alone(card: Card) -> dict[str, float]:
    if card.kind == "weather":
        return {"weather" if card.rows else "clear": 1, "specials": 1}
    if not card.is_unit:
        return {f"special {ability}": 1 for ability in card.abilities} | {"specials": 1}
    found: dict[str, float] = {ability.partition("_")[0]: 1 for ability in card.abilities}
    found[f"{'spy' if 'spy' in card.abilities else card.kind} points"] = card.power / TEN_POINTS
    if card.kind == "hero":
        found["heroes"] = 1
    if card.is_agile:
        found["agile"] = 1
    return found


def _in_company(card: Card, linked: list[tuple[Card, int]], share: float) -> dict[str, float]:
    """What a card gains from the others of its bond or its muster."""
    others = [(other, count - (other is card)) for other, count in linked]
    partners = sum(count for _, count in others)
    if "bond" in card.abilities:
        return {"bond points": card.power * partners * share / TEN_POINTS}
    if "muster" not in card.abilities:
        return {}
    points = sum(
        other.power * count * (partners if "bond" in other.abilities else 1) for other, count in others
    )
    callers = sum(count for other, count in others if "muster" in other.abilities)
    # Two callers in one hand bring no more than one.
    return {"muster points": points / (1 + callers * share) / TEN_POINTS}


def _together(hand: dict[str, float]) -> dict[str, float]:
    plain = hand["unit points"] + hand["bond points"] + hand["muster points"]
    points, horns = (plain + hand["hero points"]) / 5, hand["horn"] + hand["special horn"]
    return {
        "points squared": points**2,
        "specials squared": (hand["specials"] / 2) ** 2,
        "spies squared": hand["spy"] ** 2,
        "horns squared": horns**2,
        "spies with points": hand["spy"] * points,
        "spies with decoys": hand["spy"] * hand["special decoy"],
        "spies with medics": hand["spy"] * hand["medic"],
        "horns with units": horns * plain / 5,
        "medics with units": hand["medic"] * hand["unit points"] / 5,
        "weather with units": hand["weather"] * plain / 5,
        "scorch with units": hand["special scorch"] * plain / 5,
        "berserkers with mardroeme": hand["berserker"] * (hand["mardroeme"] + hand["special mardroeme"]),
    }


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))["weights"]
    return weights


def store_weights(weights: dict[str, float]) -> None:
    """Replace the shipped weights."""
    WEIGHTS.write_text(json.dumps({"format": 1, "weights": weights}, indent=2) + "\n", encoding="utf-8")
    _weights.cache_clear()
    _against.cache_clear()
