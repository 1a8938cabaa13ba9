"""A deck list's entries as a deck."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_list.affixes import BEFORE, TIMES, WRITE_A_COUNT
from gwent_cli.cards.deck_list.counts import Counts
from gwent_cli.cards.deck_list.entry import Entry
from gwent_cli.cards.deck_list.lines import DECORATION, LineReader
from gwent_cli.cards.deck_list.tables import find_header, read_table
from gwent_cli.cards.deck_list.words import ASIDE, NUMBER, TRAITS, is_description, is_heading, number_in
from gwent_cli.cards.factions import faction_name, find_faction, may_join, playable_factions
from gwent_cli.cards.lookup import Named, find_leader, leader_lookup, lookup
from gwent_cli.cards.names import plain
from gwent_cli.cards.reading import Note, Reading, TooManyCardsError
from gwent_cli.errors import GwentError

FORMAT = "1"  # a list that names none is of this one
MOST_FAULTS = 20
EXCEL_SEPARATOR = re.compile(r'"?sep=."?', re.IGNORECASE)
YEAR = re.compile(r"(?:19|20)[0-9][0-9]")


class StopReadingError(Exception):
    """There are too many faults, or cards, for the rest to matter."""


def read_list(text: str, path: Path, cards: CardSet, *, collection: bool = False) -> Reading:
    """A `collection` is what a player owns, so its counts are rather in `Owned` than in `In deck`."""
    lines = checked_lines(text, path)
    reader = ListReader(Reading(path, cards), lines, list(read_entries(lines, cards)))
    with suppress(StopReadingError):
        reader.read(collection=collection)
    reader.reading.faults.sort(key=lambda fault: fault.line or 0)
    return reader.reading


def checked_lines(text: str, path: Path) -> list[str]:
    if "\0" in text:
        raise GwentError("is not text. Save a spreadsheet as CSV, or a document as plain text.", path)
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


class ListReader:
    def __init__(self, reading: Reading, lines: list[str], entries: list[Entry]) -> None:
        self.reading, self.lines, self.entries = reading, lines, entries
        self.card_set, self.names = reading.card_set, lookup(reading.card_set)
        self.faction = self.leaders_faction()

    def read(self, *, collection: bool) -> None:
        cards: dict[Entry, Named] = {}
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
            if entry.key in ("", "leader") and not (entry.skipped or self.is_heading(entry)):
                found = (leader_lookup(self.card_set) if entry.key else self.names).candidates(entry.text)
                if len(found) == 1 and isinstance(found[0], Leader):
                    return found[0].faction
        return None

    # The lines above the list

    def without_title(self) -> list[Entry]:
        """The entries, less any lines at the top that name no card. The first of those names the deck."""
        entries = self.entries
        while entries:
            first = [entry for entry in entries if entry.line == entries[0].line]
            rest = entries[len(first) :]
            if not self.is_title(first, rest):
                break
            title = self.lines[first[0].line - 1].strip(f"{DECORATION}[]")
            if self.reading.name or any(entry.key == "name" for entry in rest):
                self.note(first[0], f"skipped {title[:60]!r}, which is no card.")
            else:
                self.reading.name = title
                self.note(
                    first[0], f"took {title[:60]!r} for the deck's name. If it is a card, give it a count."
                )
            entries = rest
        return entries

    def is_title(self, line: list[Entry], rest: list[Entry]) -> bool:
        """A title is no card, nor a slip in the name of one. Set apart, it may borrow part of a name."""
        if any(
            entry.key or entry.listed or entry.skipped or entry.fault or has_count(entry) for entry in line
        ):
            return False
        if all(map(self.is_heading, line)) or any(
            ASIDE.intersection(plain(entry.text).split()) for entry in line if entry.marked
        ):
            return False
        after = "".join(self.lines[line[0].line : line[0].line + 1])
        is_set_apart = bool(rest) and not after.strip(DECORATION)
        cards = [entry for entry in line if self.could_be_card(entry.text) and not self.is_heading(entry)]
        if not cards:
            return True
        if len(line) > 1:  # `Geralt and friends`
            strange = [entry for entry in line if entry not in cards and not entry.marked]
            return is_set_apart and bool(strange) and not any(entry.values for entry in line)
        entry = line[0]
        if self.names.is_whole_name(entry.text) or not self.names.candidates(entry.text):
            return False
        if self.names.is_name(entry.text) and (entry.values or not is_set_apart):
            if rest and rest[0].key:
                self.note(
                    entry,
                    f"took {entry.text[:60]!r} for {self.names.find(entry.text).name}, not for a title.",
                )
            return False
        return is_set_apart or (bool(rest) and bool(rest[0].key))

    def could_be_card(self, text: str) -> bool:
        found = self.names.candidates(text) or self.names.nearest(text)
        return any(not self.faction or may_join(card.faction, self.faction) for card in found)

    # The list

    def take(self, entry: Entry) -> Named | None:
        """The entry's card, or None if it is something else that is recognised or noted."""
        if entry.fault:
            raise GwentError(entry.fault)
        if entry.skipped:
            self.note(entry, f"skipped {entry.text.strip('~')[:60]!r}, which {entry.skipped}.")
        elif entry.key == "leader":
            return find_leader(entry.text, self.card_set)
        elif entry.key in ("name", "format", "faction"):
            self.take_key(entry)
        elif entry.marked and ASIDE.intersection(plain(entry.text).split()):
            raise GwentError(
                f"cannot tell whether the cards under {entry.text[:40]!r} belong to the deck. "
                "Take out either them or the heading."
            )
        elif self.is_heading(entry):
            pass
        elif self.is_marked_as_heading(entry):
            self.note(entry, f"took {entry.text.strip(DECORATION + '[]')[:60]!r} for a heading.")
        else:
            return self.names.find(entry.text, self.faction)
        return None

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

    def is_heading(self, entry: Entry) -> bool:
        if entry.key or self.names.exact(entry.text) or TIMES in entry.values:
            return False
        if BEFORE in entry.values:  # `22 units` is a heading, and `2 Siege` a card
            return plain(entry.text).rpartition(" ")[2] in (
                "units",
                "cards",
                "specials",
                "heroes",
            ) and is_heading(entry.text)
        factions = frozenset(plain(" ".join(playable_factions(self.card_set))).split())
        return is_heading(entry.text, more=(factions | TRAITS) if has_colon(entry) else factions)

    def is_marked_as_heading(self, entry: Entry) -> bool:
        """Marks such as `--` are bullets too, so what they mark is a card if it could be one."""
        if not entry.marked or has_count(entry) or self.names.exact(entry.text):
            return False
        if has_colon(entry):
            return True
        return len(self.names.candidates(entry.text)) > 1 or not self.names.nearest(entry.text)

    def check_remarks(self, entry: Entry, card: Named) -> None:
        """A remark must hide neither a count nor another card."""
        for remark in entry.remarks:
            numbers = {number_in(number) for number in re.findall(NUMBER, remark, re.IGNORECASE)}
            numbers -= {getattr(card, "power", 0)}
            if isinstance(card, Card) and not entry.values and numbers & set(range(2, card.copies + 1)):
                advice = WRITE_A_COUNT.format(card.name)
                raise GwentError(
                    f"cannot tell whether {remark[:60]!r} holds the count of {card.name}. {advice}"
                )
            named = self.names.candidates(remark)
            if card in named or (is_description(remark) and not numbers):
                continue
            if len(named) == 1:
                raise GwentError(
                    f"names both {card.name} and {named[0].name}: put a comma between two cards."
                )
            self.note(entry, f"skipped the remark {remark[:60]!r}.")


def has_colon(entry: Entry) -> bool:
    return entry.text.rstrip("*_").endswith(":")


def has_count(entry: Entry) -> bool:
    """Whether it is counted as only a card would be: `2 Catapult`, but not `Attempt 2` or `2024 season`."""
    return TIMES in entry.values or (BEFORE in entry.values and not YEAR.fullmatch(entry.values[BEFORE]))
