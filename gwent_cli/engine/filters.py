"""The adjectives of the effect language, which test one card, and the base of all its words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Final

from gwent_cli.cards.card import Card


@dataclass(frozen=True, repr=False)
class Word:
    """A node of an effect, which prints as it was written."""

    def __repr__(self) -> str:
        parts = [
            getattr(self, part.name) for part in fields(self) if getattr(self, part.name) != part.default
        ]
        return f"{type(self).__name__}({', '.join(map(repr, parts))})"

    def walk(self) -> Iterator[Word]:
        yield self
        for part in fields(self):
            if isinstance(child := getattr(self, part.name), Word):
                yield from child.walk()


@dataclass(frozen=True, repr=False)
class Trait(Word):
    """Something that a card is, wherever it lies."""

    name: str
    test: Callable[[Card], bool] = field(compare=False)

    def __repr__(self) -> str:
        return self.name

    def __and__(self, other: Trait) -> Trait:
        return Trait(f"({self} & {other})", lambda card: self.test(card) and other.test(card))

    def __or__(self, other: Trait) -> Trait:
        return Trait(f"({self} | {other})", lambda card: self.test(card) or other.test(card))

    def __sub__(self, other: Trait) -> Trait:
        return Trait(f"({self} - {other})", lambda card: self.test(card) and not other.test(card))


def Named(card_id: str) -> Trait:  # noqa: N802 - a word of the language
    return Trait(f"Named({card_id!r})", lambda card: card.id == card_id)


def Has(ability: str) -> Trait:  # noqa: N802 - a word of the language
    return Trait(f"Has({ability!r})", lambda card: ability in card.abilities)


UNIT: Final = Trait("UNIT", attrgetter("is_unit"))
PLAIN: Final = Trait("PLAIN", attrgetter("is_plain"))
HERO: Final = Trait("HERO", lambda card: card.kind == "hero")
AGILE: Final = Trait("AGILE", attrgetter("is_agile"))
SPECIAL: Final = Trait("SPECIAL", lambda card: not card.is_unit)
WEATHER: Final = Trait("WEATHER", lambda card: card.kind == "weather")
