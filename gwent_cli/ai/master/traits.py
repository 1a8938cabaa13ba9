"""Cards as the network knows them: by what they are, never by name, so that custom cards fit too."""

from collections.abc import Callable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.cards.card import NEUTRAL, ROWS, UNKNOWN, Card, Row

Floats = NDArray[np.float32]
Measure = Callable[[Card], float]


def has(ability: str, kind: str | None = None) -> Measure:
    return lambda card: ability in card.abilities and kind in (None, card.kind)


def _power(measure: Measure) -> Measure:
    return lambda card: measure(card) * card.power / 8


def _own_unit(row: Row) -> Measure:
    return lambda card: card.is_plain and card.rows == (row,) and "spy" not in card.abilities


def _plain_between(least: int, most: int) -> Measure:
    return lambda card: card.is_plain and least <= card.power <= most and "spy" not in card.abilities


def _weather(*rows: Row) -> Measure:
    return lambda card: card.kind == "weather" and card.rows == rows


def _covers(row: Row) -> Measure:
    return lambda card: card.kind == "weather" and row in card.rows


# What matters of a card that lies in a row.
ROW_TRAITS: Final[tuple[Measure, ...]] = (
    lambda card: card.is_plain / 2,
    _power(lambda card: card.is_plain / 2),
    lambda card: card.kind == "hero",
    has("spy", "unit"),
    has("medic", "unit"),
    has("horn", "unit"),
    has("morale"),
    _power(has("bond")),
    has("berserker"),
    has("mardroeme"),
    has("avenger"),
    has("decoy"),
    lambda card: card.is_agile and card.is_plain,
    lambda card: card.is_plain and any(ability.startswith("scorch") for ability in card.abilities),
)
# What matters of it anywhere else.
TRAITS: Final[tuple[Measure, ...]] = (
    *ROW_TRAITS,
    *(_own_unit(row) for row in ROWS),
    *(_power(_own_unit(row)) for row in ROWS),
    *(_plain_between(*band) for band in ((0, 2), (3, 4), (5, 6), (7, 8), (9, 10_000))),
    _power(lambda card: card.kind == "hero"),
    _power(lambda card: card.is_agile),
    _power(has("spy")),
    _power(has("muster")),
    _power(has("medic")),
    has("spy", "hero"),
    has("medic", "hero"),
    has("muster"),
    has("bond"),
    has("horn", "special"),
    has("scorch", "special"),
    has("scorch", "unit"),
    *(has(f"scorch_{row}") for row in ROWS),
    *(_weather(row) for row in ROWS),
    _weather("ranged", "siege"),
    has("clear"),
    lambda card: card.faction == NEUTRAL and card.is_unit,
    lambda card: card is UNKNOWN,
)
# What a card may do to the board besides adding its strength. `threats` says what each is worth.
TRICKS: Final[tuple[Measure, ...]] = (
    *(_covers(row) for row in ROWS),
    has("clear"),
    *(has(f"scorch_{row}") for row in ROWS),
    has("scorch"),
    has("horn", "special"),
    has("horn", "unit"),
)
# Places in TRICKS.
WEATHER_TRICKS: Final = slice(len(ROWS))
TRICKS_BUT_WEATHER: Final = slice(len(ROWS) + 1, None)  # Clear Weather is left out too
SCORCH_TRICK: Final = 2 * len(ROWS) + 1
