"""Taking a card's name out of what is written around it: `- 2x Catapult (tight bond)`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import tee

from gwent_cli.cards.deck_list.entry import Column, Entry, Meaning
from gwent_cli.cards.deck_list.words import NO_SIGNS, NUMBER, YES_SIGNS, X, is_description
from gwent_cli.cards.lookup import Lookup

MOST_AFFIXES = 4
WRITE_A_COUNT = "Write a count as in '2x {}'."

TICKS = Column("the marks beside the names", Meaning.IN_DECK)
TIMES = Column("the numbers with an x", Meaning.COUNT)
BEFORE = Column("the numbers before the names", Meaning.TYPED)
AFTER = Column("the numbers after the names", Meaning.TYPED)
BRACKETED = Column("the numbers in brackets", Meaning.TYPED)
FRACTIONS = Column("numbers such as 2/3", Meaning.TYPED)
COPIES = Column("numbers such as '2 of 3'", Meaning.COPY)

BULLET = re.compile(
    r"(?:[-–—](?![0-9])|[^\w\s\"'(\[#?~" + YES_SIGNS + NO_SIGNS + r"-]|(?:[0-9]+|[a-z])[.)](?![0-9])|\s)+"
)
TICK = re.compile(
    rf"^\[[ xX]?\]|[{YES_SIGNS}{NO_SIGNS}]|(?i:(?<=[(\[])(?:yes|no)(?=[)\]]$)|(?<=[-:] )(?:yes|no)$)"
)
STRUCK_OUT = re.compile(r"~~[^~]+~~")
HEADING_MARKS = re.compile(r".*:[*_]*|\[.*\]|[=*_-]{2,}.*")

VALUE = rf"(?P<value>{NUMBER})"
NAME = r"(?P<name>.*?\S)"
COPY_NUMBER = (
    r"(?P<value>[0-9]+\s+of\s+[0-9]+|(?:copy|no\.)\s*[0-9]+|[0-9]+(?:st|nd|rd|th)(?: copy)?"
    r"|#[0-9]+|(?-i:I{1,3}|IV|V))"
)
DASH = r"(?:\s+[-–—=]+\s+|\s*[:–—=]\s*)"


def after_the_name(pattern: str) -> str:
    """For a suffix that may be in brackets, or after a space or a dash."""
    return rf"{NAME}(?:{DASH}|\s*[(\[]\s*|\s+){pattern}\s*[)\]]?"


# Each takes one thing off a name: a value for its column or, with no column, a remark.
# They are compiled when first tried, since a tidy list needs only the first three.
AFFIXES: list[tuple[str, Column | None]] = [
    (rf"{VALUE}\s*(?:{X}|\*|copies of|copy of)\s*{NAME}", TIMES),
    (rf"{X}{VALUE}\s+{NAME}", TIMES),
    (rf"{VALUE}(?:{DASH}|\s+){NAME}", BEFORE),
    (rf"[(\[]{VALUE}[)\]]\s*{NAME}", BEFORE),
    (after_the_name(rf"(?:{X}|\*)\s*{VALUE}"), TIMES),
    (rf"{NAME}[×*]{VALUE}", TIMES),
    (after_the_name(rf"{VALUE}\s*(?:{X}|copies|copy)"), TIMES),
    (after_the_name(COPY_NUMBER), COPIES),
    (after_the_name(r"(?P<value>[0-9]+)\s*/\s*[0-9]+"), FRACTIONS),
    (rf"{NAME}\s*[(\[]\s*{VALUE}\s*[)\]]", BRACKETED),
    (rf"{NAME}(?:{DASH}|\s+){VALUE}", AFTER),
    (rf"{NAME}\s*[(\[](?P<value>[^()\[\]]+)[)\]]", None),
]
# Names hold dashes and colons too, so this one is taken off only where a card's name is left.
DASHED_REMARK = rf"(?P<name>.*\S){DASH}(?!.*{X}\s*[0-9]+$)(?P<value>\S.*)"


def without_marks(line: int, text: str) -> Entry:
    """The text without its bullet and its tick."""
    entry = Entry(line, text, marked=bool(HEADING_MARKS.fullmatch(text)))
    if STRUCK_OUT.search(text):
        entry.note = f"skipped {text.strip('~-* ')[:60]!r}, which is struck out."
    entry.text = _without_bullet(text)
    if tick := TICK.search(entry.text):
        entry.values[TICKS] = tick[0]
        entry.text = _without_bullet(TICK.sub("", entry.text, count=1))
    entry.listed = entry.text != text and not entry.marked
    return entry


def _without_bullet(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() if bullet else 0 :].strip()


def without_affixes(entry: Entry, names: Lookup) -> Entry:
    """Take off the fewest affixes that leave a card's name. If no name is left, take off all of them."""
    entries = iter([entry])
    for _ in range(MOST_AFFIXES + 1):
        *passes, entries = tee(entries, 3)
        for is_name, tried in zip((names.exact, names.is_name), passes, strict=True):
            if found := next((one for one in tried if is_name(one.text)), None):
                return found
        entries = (shorter for one in entries for shorter in _shortened(one, names))
    for _ in range(MOST_AFFIXES):
        entry = next(_shortened(entry), entry)
    return entry


def _shortened(entry: Entry, names: Lookup | None = None) -> Iterator[Entry]:
    text = entry.text.strip(" .*_`")
    for pattern, column in AFFIXES:
        if column not in entry.values and (match := re.fullmatch(pattern, text, re.IGNORECASE)):
            if column:
                yield replace(entry, text=match["name"], values=entry.values | {column: match["value"]})
            else:
                yield replace(entry, text=match["name"], remarks=[match["value"], *entry.remarks])
    if names and (match := re.fullmatch(DASHED_REMARK, text, re.IGNORECASE)):
        if names.is_name(match["name"]) and _is_mistyped(text, match["value"], names):
            return
        yield replace(entry, text=match["name"], remarks=[match["value"], *entry.remarks])


def _is_mistyped(text: str, tail: str, names: Lookup) -> bool:
    """Whether the tail is the end of a mistyped name, as in `Gaunter O'Dimm: Darkniss`."""
    return not is_description(tail) and any(card in names.nearest(text) for card in names.nearest(tail))
