"""A deck list's entries as a deck."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gwent_cli.cards import limits
from gwent_cli.cards.card import AnyCard, Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_list.affixes import WRITE_A_COUNT
from gwent_cli.cards.deck_list.comments import with_hashes_as_numbering
from gwent_cli.cards.deck_list.counts import Counts
from gwent_cli.cards.deck_list.entry import Entry
from gwent_cli.cards.deck_list.headings import Headings
from gwent_cli.cards.deck_list.lines import DECORATION, LineReader
from gwent_cli.cards.deck_list.tables import find_header, read_table
from gwent_cli.cards.deck_list.words import (
    NUMBER,
    SAYS_A_COUNT,
    is_aside,
    is_description,
    is_heading,
    is_value,
    number_in,
)
from gwent_cli.cards.factions import faction_name, find_faction
from gwent_cli.cards.lookup import find_leader, leader_lookup, lookup
from gwent_cli.cards.names import plain
from gwent_cli.cards.reading import Note, Reading, TooManyCardsError
from gwent_cli.errors import GwentError
from gwent_cli.files import NOT_TEXT

FORMAT = "1"  # a list that names none is of this one
MOST_FAULTS = 20
MOST_TITLE_LINES = 8
EXCEL_SEPARATOR = re.compile(r'"?sep=."?', re.IGNORECASE)


class StopReadingError(Exception):
    """There are too many faults, or cards, for the rest to matter."""


def read_list(text: str, path: Path, cards: CardSet, *, collection: bool = False) -> Reading:
    """A `collection` is what a player owns, so its counts are rather in `Owned` than in `In deck`."""
    lines = with_hashes_as_numbering(checked_lines(text, path))
    reader = ListReader(
        Reading(path, cards), lines, list(while_worth_reading(read_entries(lines, cards), cards))
    )
    with suppress(StopReadingError):
        reader.read(collection=collection)
    reader.reading.faults.sort(key=lambda fault: fault.line or 0)
    return reader.reading


def checked_lines(text: str, path: Path) -> list[str]:
    if "\0" in text:
        raise GwentError(NOT_TEXT, path)
    lines = text.split("\n")
    if len(lines) > limits.DECK_LINES:
        raise GwentError(f"is longer than the limit of {limits.DECK_LINES:,} lines.", path)
    for number, line in enumerate(lines, start=1):
        if len(line) > limits.DECK_LINE_LENGTH and not line.startswith("#"):
            raise GwentError(f"is past the limit of {limits.DECK_LINE_LENGTH} letters a line.", path, number)
    return ["" if len(line) > limits.DECK_LINE_LENGTH else line.strip("\ufeff\u200b\x1a") for line in lines]


def read_entries(lines: list[str], cards: CardSet) -> Iterator[Entry]:
    done = 0
    while done < len(lines):
        if header := find_header(lines, done, cards):
            entries, done = read_table(header, lines, cards)
            yield from entries
            continue
        text, done = lines[done].strip(), done + 1
        if not EXCEL_SEPARATOR.fullmatch(text):
            yield from LineReader(cards, done).read_line(text)


def while_worth_reading(entries: Iterator[Entry], cards: CardSet) -> Iterator[Entry]:
    """Ends in a fault once it is plain that the file is no deck, so that it is refused quickly."""
    strange = 0
    for number, entry in enumerate(entries, start=1):
        yield entry
        strange += not (entry.key or lookup(cards).is_name(entry.text) or is_heading(entry.text))
        if strange > limits.STRANGE_NAMES or number > limits.DECK_LINES:
            limit = f"{limits.DECK_LINES:,} names, or {limits.STRANGE_NAMES} that are no card"
            yield Entry(entry.line, "", fault=f"the list is past the limit of {limit}.")
            return


class ListReader:
    def __init__(self, reading: Reading, lines: list[str], entries: list[Entry]) -> None:
        self.reading, self.lines = reading, lines
        self.entries = [entry for entry in entries if not entry.note]
        reading.notes += [Note(entry.line, entry.note) for entry in entries if entry.note]
        self.card_set, self.names = reading.card_set, lookup(reading.card_set)
        self.faction = self.leaders_faction()
        self.headings = Headings(self.card_set, self.faction)

    def read(self, *, collection: bool) -> None:
        cards: dict[Entry, AnyCard] = {}
        for entry in self.without_title():
            with self.faults_at(entry):
                if card := self.take(entry):
                    self.check_remarks(entry, card)
                    cards[entry] = card
        counts = Counts(cards, collection=collection)
        for entry, card in cards.items():
            with self.faults_at(entry):
                self.reading.add(card, counts.count(entry), entry.line, top=entry.key == "top")
        self.reading.notes += counts.notes()

    @contextmanager
    def faults_at(self, entry: Entry) -> Iterator[None]:
        """Keeps an error of the block, so that every bad line can be reported at once."""
        faults, path = self.reading.faults, self.reading.path
        try:
            yield
        except GwentError as error:
            faults.append(GwentError(error.cause, path, entry.line))
            if isinstance(error, TooManyCardsError):
                raise StopReadingError from None
            if len(faults) == MOST_FAULTS:
                faults.append(GwentError("reading stopped here.", path, entry.line))
                raise StopReadingError from None

    def note(self, entry: Entry, text: str) -> None:
        self.reading.notes.append(Note(entry.line, text))

    def leaders_faction(self) -> str | None:
        """Wherever in the list the leader stands."""
        for entry in self.entries:
            if entry.key in ("", "leader") and not Headings(self.card_set).is_recognised(entry):
                found = (leader_lookup(self.card_set) if entry.key else self.names).candidates(entry.text)
                if len(found) == 1 and isinstance(found[0], Leader):
                    return found[0].faction
        return None

    def without_title(self) -> list[Entry]:
        """The entries, less the lines at the top that name no card. The first of those names the deck."""
        entries = self.entries
        for _ in range(MOST_TITLE_LINES):
            line = [entry for entry in entries if entry.line == entries[0].line]
            if not (rest := entries[len(line) :]):
                break
            first, before_a_key = line[0], bool(rest[0].key)
            before_a_gap = rest[0].line > first.line and not self.lines[first.line].strip(DECORATION)
            if not self.headings.is_title(line, before_a_gap=before_a_gap, before_a_key=before_a_key):
                is_bare = len(line) == 1 and not (first.key or first.values or first.listed)
                if (
                    is_bare
                    and before_a_key
                    and self.headings.could_be_card(first)
                    and self.names.is_name(first.text)
                ):
                    self.note(first, f"took {first.text[:60]!r} for a card, and not for the deck's name.")
                break
            title = undecorated(self.lines[first.line - 1])
            if self.reading.name or any(entry.key == "name" for entry in rest):
                self.note(first, f"skipped {title[:60]!r}, which is no card.")
            else:
                self.reading.name = title
                self.note(
                    first, f"took {title[:60]!r} for the deck's name. If it is a card, give it a count."
                )
            entries = rest
        return entries

    def take(self, entry: Entry) -> AnyCard | None:
        """The entry's card, or None if it is something else that is recognised or noted."""
        if entry.fault:
            raise GwentError(entry.fault)
        if entry.key == "leader":
            return find_leader(entry.text, self.card_set)
        if entry.key in ("name", "format", "faction"):
            self.take_key(entry)
        elif self.headings.is_recognised(entry):
            self.check_beside_heading(entry)
        elif self.headings.is_marked(entry):
            self.take_heading(entry)
        else:
            return self.names.find(entry.text, self.faction)
        return None

    def take_heading(self, entry: Entry) -> None:
        heading = undecorated(entry.text)[:60]
        if is_aside(heading) and self.stands_between_cards(entry):
            cause = f"cannot tell whether the cards under {heading!r} belong to the deck."
            raise GwentError(f"{cause} Take out either them or the heading.")
        if SAYS_A_COUNT.search(heading):
            raise GwentError(f"cannot tell which cards {heading!r} counts: give each its own count.")
        self.note(entry, f"took {heading!r} for a heading, and any cards under it for the deck's.")
        self.check_beside_heading(entry)

    def stands_between_cards(self, heading: Entry) -> bool:
        place = self.entries.index(heading)
        sides = self.entries[:place], self.entries[place + 1 :]
        return all(any(not entry.key and self.names.is_name(entry.text) for entry in side) for side in sides)

    def check_beside_heading(self, heading: Entry) -> None:
        for words in (*heading.remarks, *heading.values.values()):
            if plain(words) and not (is_value(words) or is_heading(words)):
                self.note(heading, f"skipped {words[:60]!r}, which stands beside a heading.")

    def take_key(self, entry: Entry) -> None:
        if entry.key == "name":
            if self.reading.name:
                self.note(entry, f"took {entry.text[:60]!r} for the deck's name, in place of an earlier one.")
            self.reading.name = entry.text
        elif entry.key == "format" and entry.text != FORMAT:
            raise GwentError(
                f"has deck format {entry.text[:20]!r}; this version of gwent reads format {FORMAT}."
            )
        elif entry.key == "faction" and self.faction not in (None, find_faction(entry.text, self.card_set)):
            raise GwentError(f"the leader is of {faction_name(self.faction or '')}, not of {entry.text}.")

    def check_remarks(self, entry: Entry, card: AnyCard) -> None:
        """A remark must not hide a count or another card, nor put the card aside."""
        for remark in entry.remarks:
            numbers = {number_in(number) for number in re.findall(NUMBER, remark, re.IGNORECASE)}
            numbers -= {getattr(card, "power", 0)}
            if isinstance(card, Card) and not entry.values and numbers & set(range(2, card.copies + 1)):
                advice = WRITE_A_COUNT.format(card.name)
                raise GwentError(
                    f"cannot tell whether {remark[:60]!r} holds the count of {card.name}. {advice}"
                )
            if is_aside(remark):
                cause = (
                    f"cannot tell whether {card.name} belongs to the deck, as it is marked {remark[:60]!r}."
                )
                raise GwentError(f"{cause} Take out either the card or the remark.")
            named = self.names.candidates(remark)
            if card in named or (is_description(remark) and not numbers):
                continue
            if len(named) == 1:
                raise GwentError(
                    f"names both {card.name} and {named[0].name}: put a comma between two cards."
                )
            self.note(entry, f"skipped the remark {remark[:60]!r}.")


def undecorated(text: str) -> str:
    bare = text.strip(DECORATION)
    return bare[1:-1] if re.fullmatch(r"\[[^\[\]]*\]", bare) else bare
