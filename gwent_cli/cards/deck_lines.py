"""Splitting a typed or spreadsheet deck list into items, before any card is looked up."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gwent_cli.cards.names import plain

KEYS = {"name": "name", "title": "name", "deck": "name", "deck name": "name"} | {
    key: key for key in ("leader", "faction", "top", "format")
}
NAME_COLUMNS = ("card name", "name", "card", "cards", "title", "card id", "id", "unit")
COUNT_COLUMNS = ("count", "quantity", "qty", "amount", "copies", "number", "owned", "num", "no", "n", "")
OTHER_COLUMNS = ("power", "strength", "row", "rows", "kind", "type", "faction", "ability", "notes")

DECORATION = " -=_*~`.•–—─═"
# A spreadsheet's #N/A or #REF! is no comment: it stands where a card or its count was meant to.
COMMENT = re.compile(r"(?:^|\s)(?:#(?!N/A|[A-Z/0]+[!?](?!\s))|//|```).*")
BULLET = re.compile(r"(?:[-*+–—](?![0-9*-])|[•◦▪‣·●]|[0-9]+[.)](?![0-9]))\s*(?:\[[ xX]\]\s*)?")
KEYED = re.compile(r"\**([a-z ]+?)\**\s*[:=,;\t]\**\s*(.*)", re.IGNORECASE)
NUMBER = r"(?P<count>-?[0-9]+(?:[.,][0-9]+)?)"
COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"[x×]?{NUMBER}(?:\s*[x×*:-]\s+|\s+|[x×*])(?P<name>.+)",
        rf"(?P<name>.+?)\s*[(\[][x×]?\s*{NUMBER}[x×]?[)\]]",
        rf"(?P<name>.+?)(?:\s+x\s*|\s*[×*:]\s*|\s+[-–]\s+|\s+){NUMBER}[x×]?",
    )
]
COUNT_CELL = re.compile(rf"[x×]?{NUMBER}[x×]?", re.IGNORECASE)


@dataclass(frozen=True)
class Item:
    line: int
    text: str
    count: str = ""  # as written
    key: str = ""  # one of KEYS, or "fault" when the text says what is wrong with the line
    listed: bool = False  # it has a bullet or sits in a table, so it is no title
    count_leads: bool = False  # as in `2 Catapult`, which is surely a card, unlike `Attempt 2`


def read_items(lines: list[str], is_name: Callable[[str], object]) -> Iterator[Item]:
    for number, written in enumerate(lines, start=1):
        line = written.strip().strip("\ufeff\u200b\x1a")
        if header := read_header(line):
            yield from table_items(lines[number:], number, *header)
            return
        if re.fullmatch(r'"?sep=."?', line, re.IGNORECASE):  # Excel's note of its separator
            continue
        yield from line_items(number, line, is_name)


def line_items(number: int, line: str, is_name: Callable[[str], object]) -> Iterator[Item]:
    if (keyed := read_keyed(number, line)) and keyed.key == "name":  # a deck's name may hold a #
        yield keyed
        return
    line = COMMENT.sub("", line).strip()
    cells = max((split(line, separator) for separator in "\t;,"), key=len)
    cells = [cell for cell in cells if cell.strip(DECORATION)]
    whole = read_item(number, line, is_name)
    if len(cells) > 1 and not is_name(whole.text):
        yield from row_items(number, cells, is_name)
    elif cells:
        yield whole if len(cells) > 1 else read_item(number, cells[0], is_name)


def read_item(number: int, text: str, is_name: Callable[[str], object]) -> Item:
    bullet = BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    if is_name(text):
        return Item(number, text, listed=bool(bullet))
    if keyed := read_keyed(number, text):
        return keyed
    readings = [match for pattern in COUNTED if (match := pattern.fullmatch(text))]
    if match := next(
        (match for match in readings if is_name(match["name"])), readings[0] if readings else None
    ):
        leads = match.start("count") < match.start("name")
        return Item(number, match["name"], match["count"], listed=bool(bullet), count_leads=leads)
    return Item(number, text, listed=bool(bullet))


def read_keyed(number: int, text: str) -> Item | None:
    match = KEYED.fullmatch(text.rstrip(",;\t "))
    if not match or not match[2] or not (key := KEYS.get(plain(match[1]))):
        return None
    quoted = re.fullmatch(r'"(.*)"', match[2])
    return Item(number, quoted[1].replace('""', '"') if quoted else match[2], key=key)


def row_items(number: int, cells: list[str], is_name: Callable[[str], object]) -> Iterator[Item]:
    """A row of a table with no header, or several cards typed on one line."""
    counts = [match["count"] for cell in cells if (match := COUNT_CELL.fullmatch(cell))]
    words = [cell for cell in cells if not COUNT_CELL.fullmatch(cell)]
    if len(words) > 1 and (key := KEYS.get(plain(words[0]))):
        yield Item(number, ", ".join(words[1:]), key=key)
    elif not counts:
        yield from (read_item(number, word, is_name) for word in words)
    elif len(counts) > 1 or not words or sum(bool(is_name(word)) for word in words) > 1:
        cause = "cannot tell which cell is the card and which its count: add a header such as count,name."
        yield Item(number, cause, key="fault")
    else:
        name = next(filter(is_name, words), words[0])
        yield read_keyed(number, name) or Item(number, name, counts[0], listed=True)


def read_header(line: str) -> tuple[str, int, int | None] | None:
    """The separator and the columns of the name and the count, if the line is a table's header."""
    for separator in "\t;,":
        cells = split(line, separator)
        titles = [plain(cell) if cell else "-" for cell in cells]  # a column headed # is titled ""
        name = next((titles.index(title) for title in NAME_COLUMNS if title in titles), None)
        count = next((titles.index(title) for title in COUNT_COLUMNS if title in titles), None)
        if name is not None and (count is not None or set(titles).intersection(OTHER_COLUMNS)):
            return separator, name, count
    return None


def table_items(
    lines: list[str], before: int, separator: str, name: int, count: int | None
) -> Iterator[Item]:
    rows = csv.reader(
        (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = before + 1
    try:
        for row in rows:
            cells = dict(enumerate(cell.strip() for cell in row))
            filled = [cell for cell in cells.values() if cell]
            if filled and not COMMENT.match(filled[0]) and "".join(filled).strip(DECORATION):
                text, written = cells.get(name, ""), "" if count is None else cells.get(count, "")
                yield table_item(number, text, written, filled)
            number = before + rows.line_num + 1
    except csv.Error:
        yield Item(number, "a quotation mark is out of place or never closed.", key="fault")


def table_item(number: int, name: str, count: str, filled: list[str]) -> Item:
    if len(filled) == 1 and not count.isdecimal():  # a heading, a `leader:` line, or a card with no count
        return read_item(number, filled[0], lambda _: False)
    if not name:
        return Item(number, "this row has no card's name.", key="fault")
    if key := KEYS.get(plain(count)):
        return Item(number, name, key=key)
    if (key := KEYS.get(plain(name))) and count and not COUNT_CELL.fullmatch(count):
        return Item(number, count, key=key)
    match = COUNT_CELL.fullmatch(count)
    return read_keyed(number, name) or Item(number, name, match["count"] if match else count, listed=True)


def split(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
