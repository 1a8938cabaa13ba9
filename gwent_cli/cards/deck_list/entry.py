"""An entry of a deck list: a name, and whatever is written beside it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Meaning(Enum):
    """What a column's title, or the notation of a typed number, says that it holds."""

    IN_DECK = auto()  # `In deck`, `[x]`
    COUNT = auto()  # `Qty`, `x2`
    OWNED = auto()
    NUMBER = auto()  # `#` or `No.`: counts or row numbers
    TYPED = auto()  # a bare number: counts, row numbers, powers or copy numbers
    COPY = auto()  # `1 of 3`
    FACT = auto()  # `Power`, `Row`
    NOTES = auto()
    ASIDE = auto()  # `Missing`, `Sideboard`
    UNKNOWN = auto()


COUNTING = (Meaning.IN_DECK, Meaning.COUNT, Meaning.OWNED)  # the titles that promise counts


class Column(NamedTuple):
    """A column of a table, or the numbers that typed lines have in one place, such as in brackets."""

    label: str  # for messages
    meaning: Meaning
    line: int | None = None  # of the header
    place: int = 0


@dataclass(eq=False)
class Entry:
    line: int
    text: str  # a card's name, a heading, or the value of its key
    values: dict[Column, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    key: str = ""  # one of `words.KEYS`
    listed: bool = False  # it has a bullet or sits in a table, so it is no title
    marked: bool = False  # as a heading would be: `== Spies ==`, `Spies:`
    fault: str = ""  # why the line cannot be read
    note: str = ""  # it is no card, and only tells what was skipped or guessed

    @property
    def has_colon(self) -> bool:
        return self.text.rstrip("*_").endswith(":")
