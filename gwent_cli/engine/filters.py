"""The adjectives of the effect language, which test one card, and the base of all its words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import Final

from msgspec import Struct, structs

from gwent_cli.cards.card import Card, Kind


class Word(Struct, frozen=True):
    """A node of an effect, which prints as it was written."""

    def __repr__(self) -> str:
        pairs = zip(structs.astuple(self), structs.fields(self), strict=True)
        parts = [value for value, part in pairs if value != part.default]
        return f"{type(self).__name__}({', '.join(map(repr, parts))})"

    def walk(self) -> Iterator[Word]:
        yield self
        for child in structs.astuple(self):
            if isinstance(child, Word):
                yield from child.walk()


class Trait(Word, frozen=True):
    """Something that a card is, wherever it lies."""

    name: str
    test: Callable[[Card], bool]  # no lambda: a view is pickled for a bot's process

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trait) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name

    def __and__(self, other: Trait) -> Trait:
        return Trait(f"({self} & {other})", partial(_both, self, other))

    def __or__(self, other: Trait) -> Trait:
        return Trait(f"({self} | {other})", partial(_either, self, other))

    def __sub__(self, other: Trait) -> Trait:
        return Trait(f"({self} - {other})", partial(_first_only, self, other))


def Named(card_id: str) -> Trait:  # noqa: N802 - a word of the language
    return Trait(f"Named({card_id!r})", partial(_has_id, card_id))


def Has(ability: str) -> Trait:  # noqa: N802 - a word of the language
    return Trait(f"Has({ability!r})", partial(_has_ability, ability))


def _both(first: Trait, second: Trait, card: Card) -> bool:
    return first.test(card) and second.test(card)


def _either(first: Trait, second: Trait, card: Card) -> bool:
    return first.test(card) or second.test(card)


def _first_only(first: Trait, second: Trait, card: Card) -> bool:
    return first.test(card) and not second.test(card)


def _has_id(card_id: str, card: Card) -> bool:
    return card.id == card_id


def _has_ability(ability: str, card: Card) -> bool:
    return ability in card.abilities


def _is_of(kinds: tuple[Kind, ...], card: Card) -> bool:
    return card.kind in kinds


UNIT: Final = Trait("UNIT", attrgetter("is_unit"))
PLAIN: Final = Trait("PLAIN", attrgetter("is_plain"))
HERO: Final = Trait("HERO", partial(_is_of, ("hero",)))
AGILE: Final = Trait("AGILE", attrgetter("is_agile"))
SPECIAL: Final = Trait("SPECIAL", partial(_is_of, ("special", "weather")))
WEATHER: Final = Trait("WEATHER", partial(_is_of, ("weather",)))
