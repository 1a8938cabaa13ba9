"""Cards and leaders: definitions that every copy shares."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, Final, Literal, Self, cast

Row = Literal["close", "ranged", "siege"]
Kind = Literal["unit", "hero", "special", "weather"]

ROWS: Final[tuple[Row, ...]] = ("close", "ranged", "siege")
NEUTRAL: Final = "neutral"


class Definition:
    """Equal definitions are one object in a process, so zones compare and hash at the speed of identity."""

    __slots__ = ()
    id: str

    def interned(self) -> Self:
        return cast("Self", _DEFINITIONS.setdefault((type(self), self._values()), self))

    def _values(self) -> tuple[Any, ...]:
        kind: type = type(self)
        return _getter(kind)(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), self._values())

    def __repr__(self) -> str:
        return f"<{self.id}>"


_DEFINITIONS: dict[tuple[type, tuple[Any, ...]], Definition] = {}


def _restore(kind: type[Definition], values: tuple[Any, ...]) -> Definition:
    return _DEFINITIONS.get((kind, values)) or kind(*values).interned()


@cache
def _getter(kind: Any) -> Callable[[Definition], tuple[Any, ...]]:
    """Reads the fields that a definition is made from."""
    return attrgetter(*(part.name for part in fields(kind) if part.init))


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Card(Definition):
    id: str
    name: str
    short_name: str
    faction: str
    kind: Kind
    power: int = 0
    rows: tuple[Row, ...] = ()
    abilities: tuple[str, ...] = ()
    links: tuple[str, ...] = ()  # the ids it bonds with, musters, summons or turns into
    copies: int = 1  # how many a deck may hold; 0 for a token
    effect: str = ""  # a custom card's effect, in the effect language
    text: str = ""  # a custom card's explanation
    picture: str = ""  # a custom card's own, as `pictures.read_pixels` gives it
    flavour: str = ""  # likewise, its line of flavour text

    # Stored rather than computed, because scoring and search ask millions of times.
    is_unit: bool = field(init=False)  # heroes included
    is_plain: bool = field(init=False)  # a unit that is no hero
    is_agile: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "is_unit", self.kind in ("unit", "hero"))
        object.__setattr__(self, "is_plain", self.kind == "unit")
        object.__setattr__(self, "is_agile", self.is_unit and len(self.rows) > 1)


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Leader(Definition):
    id: str
    name: str
    short_name: str
    faction: str
    ability: str  # a key of engine.leaders.LEADERS, such as "horn_siege"
    picture: str = ""
    flavour: str = ""


AnyCard = Card | Leader
Pile = tuple[Card, ...]

UNKNOWN: Final = Card("unknown", "Unknown card", "?", NEUTRAL, "special", copies=0).interned()
"""Stands for a card that a player may not see."""

LEADERS_HORN: Final = Card(
    "commanders_horn", "Commander's Horn", "Horn", NEUTRAL, "special", 0, ROWS, ("horn",), copies=3
).interned()
"""What a leader sounds in a card set that has no Commander's Horn of its own."""


def without(pile: Pile, card: Card) -> Pile:
    """The pile less its first copy of the card, if it has one."""
    try:
        position = pile.index(card)
    except ValueError:
        return pile
    return pile[:position] + pile[position + 1 :]
