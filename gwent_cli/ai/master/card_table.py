"""A card set as arrays with a column for each card. A pile is then a row of counts."""

from array import array
from functools import lru_cache
from typing import Final, Generic, NamedTuple, TypeVar

import numpy as np

from gwent_cli.ai.master.traits import TRAITS, TRICKS, Floats, Measure, has
from gwent_cli.cards.card import LEADERS_HORN, NEUTRAL, ROWS, UNKNOWN, Pile, Row
from gwent_cli.cards.card_set import CardSet

T = TypeVar("T")

CACHED_PILES: Final = 1024


class Totals(NamedTuple, Generic[T]):
    """What is added up over a pile, besides its traits."""

    cards: T
    face_down: T
    spies: T
    medics: T
    decoys: T
    horns: T  # for a special slot
    berserkers: T
    mardroemes: T
    plain: T
    plain_spies: T
    plain_medics: T
    plain_power: T  # a spy's counts against
    fighting_power: T
    avenged_power: T


class CardTable:
    def __init__(self, card_set: CardSet, factions: frozenset[str] | None) -> None:
        """Given `factions`, it has only their cards and the neutral ones, which makes every sum shorter."""
        cards = dict.fromkeys((UNKNOWN, LEADERS_HORN, *card_set.cards.values()))
        self.cards = tuple(card for card in cards if not factions or card.faction in {NEUTRAL, *factions})
        self.column = {card: column for column, card in enumerate(self.cards)}
        self._empty = array("f", [0] * len(self.cards))
        self.counts = lru_cache(maxsize=CACHED_PILES)(self._counts)  # a move changes few piles
        self.traits = np.stack([self.of(measure) for measure in TRAITS], axis=1)
        self.tricks = np.stack([self.of(measure) for measure in TRICKS])

        self.ones = self.of(lambda card: 1)
        self.power = power = self.of(lambda card: card.power)
        self.plain = plain = self.of(lambda card: card.is_plain)
        self.spy, self.medic, self.berserker = map(self.of, map(has, ("spy", "medic", "berserker")))
        self.fighter = self.of(lambda card: card.is_unit and "spy" not in card.abilities)
        self.fighting_power = power * self.fighter
        self.revival_power = self.fighting_power * plain
        self.turn_price = 8 * (1 - self.fighter)  # what a spy or a special card is taken to be worth
        self.totals = np.stack(
            Totals(
                cards=self.ones,
                face_down=self.of(lambda card: card is UNKNOWN),
                spies=self.spy,
                medics=self.medic,
                decoys=self.of(has("decoy")),
                horns=self.of(has("horn", "special")),
                berserkers=self.berserker,
                mardroemes=self.of(has("mardroeme")),
                plain=plain,
                plain_spies=self.spy * plain,
                plain_medics=self.medic * plain,
                plain_power=power * plain * (1 - 2 * self.spy),
                fighting_power=self.fighting_power,
                avenged_power=self.of(
                    lambda card: card_set.card(card.links[0]).power if "avenger" in card.abilities else 0
                ),
            )
        )

        # These have three rows, for the rows of the board. An agile unit is at home in its first.
        home = np.stack([self._at_home(row) for row in ROWS])
        self.plain_home = home * plain
        self.row_strengths = np.concatenate([self.plain_home * power, self.plain_home])  # clear, and foul
        self.row_boosts = np.concatenate(
            [
                self.plain_home,
                home * self.of(has("morale")),
                home * self.of(has("horn", "unit")),
                home * power * (1 - plain),
            ]
        )
        self.weather_loss = home * np.maximum(self.revival_power - 1, 0)

        self.calls, self.bonds, self.becomes = map(self._links, ("muster", "bond", "berserker"))
        self.factions = {
            faction: place
            for place, faction in enumerate(
                dict.fromkeys(leader.faction for leader in card_set.leaders.values())
            )
        }
        self.copies = np.stack([self._copies(faction) for faction in self.factions])

    def of(self, measure: Measure) -> Floats:
        return np.array([measure(card) for card in self.cards], dtype=np.float32)

    def _counts(self, pile: Pile) -> "array[float]":
        counts, column = self._empty[:], self.column
        for card in pile:
            counts[column[card]] += 1
        return counts

    def _at_home(self, row: Row) -> Floats:
        return self.of(lambda card: card.is_unit and card.rows[0] == row)

    def _copies(self, faction: str) -> Floats:
        return self.of(lambda card: card.copies if card.faction in (NEUTRAL, faction) else 0)

    def _links(self, ability: str) -> "Links":
        holders = [card for card in self.cards if ability in card.abilities]
        matrix = np.zeros((len(holders), len(self.cards)), dtype=np.float32)
        for place, holder in enumerate(holders):
            matrix[place] = [card.id in holder.links for card in self.cards]
        return Links(np.array([self.column[card] for card in holders], dtype=np.intp), matrix)


class Links(NamedTuple):
    """Which cards the holders of one ability name. Few cards hold it, so only their rows are kept."""

    holders: np.ndarray
    matrix: Floats

    def named_by(self, counts: Floats) -> Floats:
        """For each card, how many of the counted cards name it."""
        named: Floats = counts.take(self.holders, 1).dot(self.matrix)
        return named

    def total(self, amounts: Floats) -> Floats:
        """For each holder, the sum over the cards that it names."""
        sums: Floats = amounts.dot(self.matrix.T)
        return sums


card_table: Final = lru_cache(maxsize=16)(CardTable)
