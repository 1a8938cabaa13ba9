"""Cards as the network knows them: by what they are, never by name, so that custom cards fit too."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.cards.card import LEADERS_HORN, NEUTRAL, ROWS, UNKNOWN, Card, Row
from gwent_cli.cards.card_set import CardSet

Floats = NDArray[np.float32]
Measure = Callable[[Card], float]

FACE_DOWN: Final = 0  # the column of cards that are not known


def _has(ability: str, kind: str | None = None) -> Measure:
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
    _has("spy", "unit"),
    _has("medic", "unit"),
    _has("horn", "unit"),
    _has("morale"),
    _power(_has("bond")),
    _has("berserker"),
    _has("mardroeme"),
    _has("avenger"),
    _has("decoy"),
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
    _power(_has("spy")),
    _power(_has("muster")),
    _power(_has("medic")),
    _has("spy", "hero"),
    _has("medic", "hero"),
    _has("muster"),
    _has("bond"),
    _has("horn", "special"),
    _has("scorch", "special"),
    _has("scorch", "unit"),
    *(_has(f"scorch_{row}") for row in ROWS),
    *(_weather(row) for row in ROWS),
    _weather("ranged", "siege"),
    _has("clear"),
    lambda card: card.faction == NEUTRAL and card.is_unit,
    lambda card: card is UNKNOWN,
)
# What a card may do to the board besides adding its strength. `threats` says what each is worth.
TRICKS: Final[tuple[Measure, ...]] = (
    *(_covers(row) for row in ROWS),
    _has("clear"),
    *(_has(f"scorch_{row}") for row in ROWS),
    _has("scorch"),
    _has("horn", "special"),
    _has("horn", "unit"),
)


class CardTable:
    """A card set as arrays with a column for each card. A zone is then a row of counts."""

    def __init__(self, card_set: CardSet) -> None:
        self.cards = tuple(dict.fromkeys((UNKNOWN, LEADERS_HORN, *card_set.cards.values())))
        self.column = {card: column for column, card in enumerate(self.cards)}
        self.traits = np.stack([self.of(measure) for measure in TRAITS], axis=1)
        self.row_traits = np.ascontiguousarray(self.traits[:, : len(ROW_TRAITS)])

        self.power = self.of(lambda card: card.power)
        self.plain = self.of(lambda card: card.is_plain)
        self.spy, self.medic = self.of(_has("spy")), self.of(_has("medic"))
        self.berserker, self.mardroeme = self.of(_has("berserker")), self.of(_has("mardroeme"))
        self.horn_card, self.horn_unit = self.of(_has("horn", "special")), self.of(_has("horn", "unit"))
        self.decoy = self.of(_has("decoy"))
        self.tricks = np.stack([self.of(measure) for measure in TRICKS])
        self.row_sums = np.stack([self.plain, self.plain * self.power, self.horn_unit], axis=1)
        self.morale = self.of(_has("morale"))
        self.fighter = self.of(lambda card: card.is_unit and "spy" not in card.abilities)
        self.fighting_power = self.power * self.fighter
        self.home_row = np.stack([self._at_home(row) for row in ROWS], axis=1)
        self.calls, self.bonds, self.becomes = map(self._links, ("muster", "bond", "berserker"))
        self.avenger_power = self.of(
            lambda card: card_set.card(card.links[0]).power if "avenger" in card.abilities else 0
        )
        self.factions = list(dict.fromkeys(leader.faction for leader in card_set.leaders.values()))
        self.copies = np.stack([self._copies(faction) for faction in self.factions])

    def of(self, measure: Measure) -> Floats:
        return np.array([measure(card) for card in self.cards], dtype=np.float32)

    def _at_home(self, row: Row) -> Floats:
        return self.of(lambda card: card.is_unit and card.rows[0] == row)

    def _copies(self, faction: str) -> Floats:
        return self.of(lambda card: card.copies if card.faction in (NEUTRAL, faction) else 0)

    def _links(self, ability: str) -> "Links":
        holders = [card for card in self.cards if ability in card.abilities]
        matrix = np.zeros((len(holders), len(self.cards)), dtype=np.float32)
        columns = {card.id: column for card, column in self.column.items()}
        for place, card in enumerate(holders):
            matrix[place, [columns[link] for link in card.links if link in columns]] = 1
        return Links(np.array([self.column[card] for card in holders], dtype=np.intp), matrix)


class Links:
    """Which cards the holders of one ability name. Few cards hold it, so only their rows are kept."""

    def __init__(self, holders: NDArray[np.intp], matrix: Floats) -> None:
        self.holders, self.matrix = holders, matrix

    def named_by(self, counts: Floats) -> Floats:
        """For each card, how many of the counted cards name it."""
        return counts[:, self.holders] @ self.matrix


@lru_cache(maxsize=8)
def card_table(card_set: CardSet) -> CardTable:
    return CardTable(card_set)
