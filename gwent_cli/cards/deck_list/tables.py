"""A table with a header as entries: CSV, a pasted sheet, Markdown, or columns lined up with spaces."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, takewhile
from typing import NamedTuple

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_list.comments import COMMENT
from gwent_cli.cards.deck_list.entry import COUNTING, Column, Entry, Meaning
from gwent_cli.cards.deck_list.lines import DECORATION, LineReader
from gwent_cli.cards.deck_list.words import (
    KEYS,
    NAME_TITLES,
    is_heading,
    is_name_title,
    is_value,
    meaning_of,
    number_in,
    title_words,
)
from gwent_cli.cards.lookup import lookup
from gwent_cli.cards.names import plain

SPACES = "  "
SEPARATORS = ("\t", "|", ";", ",", SPACES)
NO_NAMES = (Meaning.FACT, Meaning.NOTES, Meaning.ASIDE)
SAMPLED_ROWS = 20  # that show whether a column holds cards
LOOK_AHEAD = 4  # lines, for the first row under a header


class Header(NamedTuple):
    line: int
    separator: str
    titles: list[str]


class TableRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip(DECORATION)]


def find_header(lines: Sequence[str], index: int, cards: CardSet) -> Header | None:
    """The header on this line, if it is one: by its titles, or by the row of a card under it."""
    for header in _possible_headers(lines[index], index + 1):
        if _has_known_titles(header) or _stands_over_a_card(header, lines, cards):
            return header
    return None


def _possible_headers(text: str, line: int) -> Iterator[Header]:
    for separator in SEPARATORS:
        if separator in text:
            titles = _split(text, separator)
            if len(TableRow(line, titles).filled) > 1 or "#" in titles or (separator == "|" and any(titles)):
                yield Header(line, separator, titles)


def _has_known_titles(header: Header) -> bool:
    titles = [title for title in header.titles if title]
    if len(titles) == 2 and KEYS.get(plain(titles[0])) == "name" and len(title_words(titles[1])) > 1:
        return False  # as in `Name,My deck`
    others = [title for title in titles if not is_name_title(title)]
    is_known = any(meaning_of(title) is not Meaning.UNKNOWN for title in others if title_words(title))
    return (
        is_known and len(others) < len(titles) and not any(number_in(title) is not None for title in titles)
    )


def _stands_over_a_card(header: Header, lines: Sequence[str], cards: CardSet) -> bool:
    reader, titles = LineReader(cards, header.line), [title for title in header.titles if title]
    if header.separator == SPACES or (COMMENT.match(titles[0]) and titles[0] != "#"):
        return False
    if len(titles) == 2 and KEYS.get(plain(titles[0]), "name") != "name":
        return False
    if any(is_value(title) and meaning_of(title) is not Meaning.NUMBER for title in titles):
        return False
    if any(number_in(title) is not None or _is_card(title, reader) for title in titles):
        return False
    below = (
        TableRow(0, _split(text, header.separator)) for text in lines[header.line : header.line + LOOK_AHEAD]
    )
    row = next((row for row in below if row.filled), None)
    if not row or len(row.cells) != len(header.titles) or len(row.cells) == 1:
        return False
    named = [place for place, title in enumerate(header.titles) if is_name_title(title)]
    if named:
        return any(_is_card(row.cells[place], reader) for place in named)
    return any(map(is_value, row.cells)) and any(_is_card(cell, reader) for cell in row.cells)


def _is_card(cell: str, reader: LineReader) -> bool:
    return bool(cell) and not is_value(cell) and any(map(reader.is_card, reader.read_cell(cell)))


def _split(text: str, separator: str) -> list[str]:
    if separator == SPACES:
        return re.split(r"\s{2,}", text.strip())
    if separator == "|":
        return [cell.strip(" *`") for cell in text.strip().removeprefix("|").removesuffix("|").split("|")]
    return [cell.strip() for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])]


def read_table(header: Header, lines: Sequence[str], cards: CardSet) -> tuple[Iterable[Entry], int]:
    """The entries under a header, and the number of the table's last line."""
    rows: list[TableRow] = []
    last = len(lines)
    try:
        for row in _rows(header, lines):
            if _ends_table(lines[row.line - 1], row.line, header):
                last = row.line - 1
                break
            rows.append(row)
    except UnclosedQuoteError as error:
        return [Entry(error.line, "", fault="a quotation mark is out of place or never closed.")], last
    rows = [row for row in rows if row.filled and not COMMENT.match(row.filled[0])]
    table = Table(header, rows, cards)
    entries = (entry for row in rows for entry in table.entries(row, lines[row.line - 1]))
    if (width := len(table.name_places)) > 1:
        return chain(
            [Entry(header.line, "", note=f"took the cards of {width} columns for one deck.")], entries
        ), last
    return entries, last


class UnclosedQuoteError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def _rows(header: Header, lines: Sequence[str]) -> Iterator[TableRow]:
    line, below = header.line + 1, islice(lines, header.line, None)
    if header.separator in ("|", SPACES):
        yield from (
            TableRow(number, _split(text, header.separator)) for number, text in enumerate(below, line)
        )
        return
    reader = csv.reader(
        (f"{text}\n" for text in below), delimiter=header.separator, skipinitialspace=True, strict=True
    )
    try:
        for cells in reader:  # a quoted cell may run over several lines
            yield TableRow(line, [cell.strip() for cell in cells])
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise UnclosedQuoteError(line) from None


def _ends_table(text: str, line: int, header: Header) -> bool:
    if header.separator == "|" and "|" not in text and text.strip(DECORATION):
        return True
    return any(map(_has_known_titles, _possible_headers(text, line)))


@dataclass
class Table:
    header: Header
    rows: list[TableRow]
    cards: CardSet

    def __post_init__(self) -> None:
        width = max(len(cells) for cells in (self.header.titles, *(row.cells for row in self.rows)))
        self.titles = [TableRow(0, self.header.titles).cell(place) for place in range(width)]
        self.leader_places = [
            place
            for place, title in enumerate(self.titles)
            if plain(title) == "leader" and self._holds_cards(place)
        ]
        self.name_places = self._find_names()
        self.columns = self._share_out_columns()

    def _holds_cards(self, place: int) -> bool:
        cells = list(islice(filter(None, (row.cell(place) for row in self.rows)), SAMPLED_ROWS))
        return 2 * sum(_is_card(cell, LineReader(self.cards, 0)) for cell in cells) > len(cells)

    def _find_names(self) -> list[int]:
        """The columns of names. There are several where tables stand side by side."""
        titles = [" ".join(title_words(title)) for title in self.titles]
        best = next((title for title in NAME_TITLES if title in titles), None)
        named = [place for place, title in enumerate(titles) if title == best]
        if named and sum(meaning_of(title) is Meaning.COUNT for title in self.titles) <= len(named):
            return named
        others = [
            place
            for place, title in enumerate(self.titles)
            if not is_name_title(title) or title_words(title) == ["unit"]
            if meaning_of(title) not in NO_NAMES or plain(title) == "hero"
            if place not in self.leader_places and self._holds_cards(place)
        ]
        return sorted({*named, *others}) or [0]

    def _share_out_columns(self) -> dict[int, list[Column]]:
        """The columns of each column of names: those after it or, if counts lead, those before."""
        counts_lead = any(meaning_of(title) in COUNTING for title in self.titles[: self.name_places[0]])
        columns: dict[int, list[Column]] = {place: [] for place in self.name_places}
        for place, title in enumerate(self.titles):
            if place in columns or place in self.leader_places:
                continue
            before = len(list(takewhile(place.__gt__, self.name_places)))
            owner = self.name_places[min(before, len(columns) - 1) if counts_lead else max(before - 1, 0)]
            label = f"column {title[:40]!r}" if title else f"column {place + 1}"
            meaning = (
                Meaning.FACT if is_name_title(title) and not self._has_numbers(place) else meaning_of(title)
            )
            columns[owner].append(Column(label, meaning, self.header.line, place))
        return columns

    def _has_numbers(self, place: int) -> bool:
        return any(is_value(row.cell(place)) for row in self.rows)

    def entries(self, row: TableRow, text: str) -> list[Entry]:
        reader = LineReader(self.cards, row.line)
        if self._is_typed_line(row, reader):
            return reader.read_line(text.strip() if len(row.filled) > 1 else row.filled[0])
        if len(row.filled) == 2 and (keyed := self._keyed(row, reader)):
            return keyed
        entries = [
            Entry(row.line, row.cell(place), key="leader") for place in self.leader_places if row.cell(place)
        ]
        for place, columns in self.columns.items():
            values = {column: row.cell(column.place) for column in columns}
            if name := row.cell(place):
                found = reader.read_keyed(name) or reader.read_list(name)
                entries += [replace(entry, values=entry.values | values, listed=True) for entry in found]
            elif any(values.values()) and not entries:
                entries.append(self._nameless(row, values))
        return entries

    def _is_typed_line(self, row: TableRow, reader: LineReader) -> bool:
        """Whether the row does not keep to the columns, as a heading or a `leader:` line does not."""
        if self.header.separator == SPACES:
            return len(row.cells) != len(self.header.titles)
        if len(row.filled) > 1 or is_value(row.filled[0]):
            return False
        return not any(lookup(self.cards).is_name(row.cell(place)) for place in self.name_places) and (
            len(row.cells) == 1 or not any(map(row.cell, self.name_places))
        )

    def _keyed(self, row: TableRow, reader: LineReader) -> list[Entry]:
        """A row such as `leader,King Bran`, unless the key lies in a column of types."""
        key, value = row.filled
        if is_value(value) or meaning_of(self.titles[row.cells.index(key)]) is Meaning.FACT:
            return []
        return reader.read_keyed(f"{key}: {value}") if plain(key) in KEYS else []

    def _nameless(self, row: TableRow, values: dict[Column, str]) -> Entry:
        text = ", ".join(row.filled)
        has_count = any(column.meaning in COUNTING and number_in(value) for column, value in values.items())
        if has_count and row is not self.rows[-1] and not is_heading(text):  # the last may be a total
            return Entry(row.line, text, fault="this row has no card's name.")
        return Entry(row.line, text, note=f"skipped {text[:60]!r}, which names no card.")
