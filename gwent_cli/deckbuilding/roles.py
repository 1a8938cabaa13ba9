"""What a counter deck looks at: the traits of a list of cards, and the role that each card plays."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from gwent_cli.cards.card import ROWS, Card, Leader
from gwent_cli.cards.random_decks import fetched

TALL: Final = 8  # points

# How each trait is said, for one and for several. The rows are traits too, counted in points.
COUNTED_TRAITS: Final = {
    "tall": ("tall unit", "tall units"),
    "spies": ("spy", "spies"),
    "medics": ("medic", "medics"),
    "musters": ("unit that musters", "units that muster"),
    "bonds": ("unit that bonds", "units that bond"),
    "heroes": ("hero", "heroes"),
    "weather": ("weather card", "weather cards"),
}
TRAITS: Final = (*ROWS, *COUNTED_TRAITS)

WEATHER_ROLES: Final = {(): "clear", ("close",): "frost", ("ranged",): "fog", ("siege",): "rain"}
UNIT_ROLES: Final = ("spy", "medic", "hero", "burner", "muster", "bond", "booster", *ROWS)
SPECIAL_ROLES: Final = (*WEATHER_ROLES.values(), "storm", "scorch", "decoy", "horn", "other")
ROLES: Final = UNIT_ROLES + SPECIAL_ROLES


def leader_is_idle(leader: Leader, cards: Iterable[Card]) -> bool:
    """Whether it plays weather from the deck, and these cards have none for it."""
    return leader.ability.startswith("play_") and not fetched(leader, list(cards))


def count_traits(cards: Iterable[Card]) -> dict[str, float]:
    totals = dict.fromkeys(TRAITS, 0.0)
    for card, copies in Counter(cards).items():
        for trait, amount in traits_of(card).items():
            totals[trait] += amount * copies
    return totals


@lru_cache(maxsize=1024)
def traits_of(card: Card) -> dict[str, float]:
    # Only what weather and Scorch can hit counts for a row. A bonded unit usually has a partner there.
    exposed = card.is_plain and "spy" not in card.abilities
    points = card.power * (2 if "bond" in card.abilities else 1) if exposed else 0
    reach = 2 if "muster" in card.abilities else 1  # such a unit gets to the board without being drawn
    counted = {
        "tall": points >= TALL,
        "spies": "spy" in card.abilities,
        "medics": "medic" in card.abilities,
        "musters": "muster" in card.abilities,
        "bonds": "bond" in card.abilities,
        "heroes": card.kind == "hero",
        "weather": card.kind == "weather" and bool(card.rows),
    }
    by_row: dict[str, float] = {row: reach * points / len(card.rows) for row in card.rows}
    return by_row | {trait: 1 for trait in counted if counted[trait]}


@lru_cache(maxsize=1024)
def role_of(card: Card) -> str:
    if card.kind == "weather":
        return WEATHER_ROLES.get(card.rows, "storm")
    abilities = set(card.abilities)
    if not card.is_unit:
        return next((role for role in ("scorch", "decoy", "horn") if role in abilities), "other")
    roles = {
        "spy": "spy" in abilities,
        "medic": "medic" in abilities,
        "hero": card.kind == "hero",
        "burner": any(ability.startswith("scorch") for ability in abilities),
        "muster": "muster" in abilities,
        "bond": "bond" in abilities,
        "booster": bool(abilities & {"horn", "morale"}),
    }
    return next((role for role in roles if roles[role]), card.rows[0])
