"""A typed line as entries: one card, several, a heading and its cards, or a row of a table with no header."""

import re
from dataclasses import replace
from typing import NamedTuple

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_list.affixes import DASH, MOST_AFFIXES, without_affixes, without_marks
from gwent_cli.cards.deck_list.comments import COMMENT, read_comment
from gwent_cli.cards.deck_list.entry import Column, Entry, Meaning
from gwent_cli.cards.deck_list.words import ABOUT, KEYS, is_aside, is_description, is_heading, is_value
from gwent_cli.cards.lookup import Lookup, leader_lookup, lookup
from gwent_cli.cards.names import plain

DECORATION = ' -=_*~`.:+|•–—─═,;\t"'
KEYED = re.compile(rf'[*_"]*([a-z ]+?)[*_"]*(?:{DASH}|\s*[,;\t|])[*_]*\s*(.*)', re.IGNORECASE)
LABELLED = re.compile(rf"((?:[^()]|\([^()]*\))+?){DASH}(.*\w.*)")
# Quotation marks and brackets keep a cell together.
CELL = r'((?:"[^"]*"|\([^()]*\)|\[[^\[\]]*\]|{}[^,;\t|])*+)(?:[,;\t|]|$)'
CELLS = re.compile(CELL.format(""))
CELLS_WITH_DECIMAL_COMMAS = re.compile(CELL.format("(?<=[0-9]),(?=[0-9])|"))
AND = re.compile(r"(?:^|\s)(?:and|&|\+)\s|\s/\s|(?<=[a-z])/(?=[a-z])", re.IGNORECASE)


class LineReader(NamedTuple):
    cards: CardSet
    line: int

    @property
    def names(self) -> Lookup:
        return lookup(self.cards)

    def read_line(self, text: str) -> list[Entry]:
        if not (comment := COMMENT.search(text)):
            return self.read_uncommented(text)
        keyed = self.read_keyed(text) if comment.start() else []
        if keyed and keyed[0].key == "name":  # a name may hold a #
            return keyed
        before = self.read_uncommented(text[: comment.start()].strip())
        return [*before, *read_comment(self.line, comment, self.read_uncommented, self.is_card)]

    def read_uncommented(self, text: str) -> list[Entry]:
        return self.read_keyed(text) or self.read_list(text)

    def read_keyed(self, text: str) -> list[Entry]:
        """The entries of a line such as `leader: King Bran`; none if it has no key."""
        match = KEYED.fullmatch(without_marks(self.line, text).text if text[:1] in "-•|" else text)
        if not (match and (key := KEYS.get(plain(match[1])))):
            return []
        if not (value := unquoted(match[2].lstrip(",;\t |").rstrip(",;\t |"))):
            return []
        if key == "name" and plain(match[1]) != "deck":
            return [Entry(self.line, value, key=key)]
        if key == "name":  # but `Deck: Ves, Thaler` lists cards, and `Deck,Wishlist` heads two columns
            if is_aside(value) and ":" not in text:
                return [Entry(self.line, value, marked=True)]
            listed = self.read_list(value)
            lists_cards = len(listed) > 1 and any(self.names.is_name(entry.text) for entry in listed)
            return listed if lists_cards else [Entry(self.line, value, key=key)]
        if key == "leader":
            leader = without_affixes(Entry(self.line, value, key=key), leader_lookup(self.cards))
            if leader_lookup(self.cards).is_name(leader.text) or len(split_cells(value)) == 1:
                return [leader]
            return self.read_list(text.replace(":", ",", 1))  # a row, or a leader and some cards
        if key == "top":
            return [replace(entry, key=key) for entry in self.read_list(value)]
        cells = [cell for cell in split_cells(value) if cell] if key == "faction" else []
        first, *others = cells or [value]
        return [
            Entry(self.line, first, key=key),
            *(entry for cell in others for entry in self.read_line(cell)),
        ]

    def read_list(self, text: str) -> list[Entry]:
        if not text.strip(DECORATION):
            return []
        cells = split_cells(text)
        filled = {place: cell for place, cell in enumerate(cells) if cell.strip(DECORATION)}
        if len(filled) == 1:
            return self.read_cell(*filled.values())
        whole = self.read_card(text)
        if self.names.exact(whole.text) and not any(map(is_value, filled.values())) and not whole.remarks:
            return [whole]  # a name with a comma in it
        if (label := LABELLED.fullmatch(text)) and plain(label[1]) in ABOUT:
            return self.read_cell(text)
        return self.read_row(filled)

    def read_card(self, text: str) -> Entry:
        if self.names.exact(text) and text[:1].isalnum() and text[-1:].isalnum():
            return Entry(self.line, text)
        return without_affixes(without_marks(self.line, text), self.names)

    def read_cell(self, text: str) -> list[Entry]:
        """One name, unless it is a heading with its cards, as in `Spies: Thaler and Dijkstra`."""
        entry = self.read_card(text)
        if self.names.exact(entry.text) and not entry.remarks:
            return [entry]
        is_card, bare = self.names.is_name(entry.text), without_marks(self.line, text).text
        if not entry.text and not entry.values:
            return []  # a rule or an ornament
        if is_heading(entry.text) and len(entry.remarks) == 1:  # as in `Spies (Thaler, Dijkstra)`
            listed = self.read_list(entry.remarks[0])
            if any(map(self.is_card, listed)):
                return listed
        if len(re.findall(DASH, bare)) <= MOST_AFFIXES and (label := LABELLED.fullmatch(bare)):
            if plain(label[1]) in ABOUT:
                return [Entry(self.line, "", note=f"skipped {text[:60]!r}, which is about the deck.")]
            if labelled := self.read_labelled(label[1], label[2], follows_card=is_card):
                return labelled
        parts = [self.read_card(part.strip()) for part in AND.split(bare) if part.strip()]
        if not (is_card or is_heading(text)) and any(self.names.is_name(part.text) for part in parts):
            return [replace(part, listed=entry.listed) for part in parts]
        return [entry]

    def read_labelled(self, label: str, rest: str, *, follows_card: bool) -> list[Entry]:
        """The heading and its entries; none if the label is no heading."""
        heading = Entry(self.line, f"{label}:", marked=True)
        if self.names.exact(label) or is_value(rest) or is_heading(rest):
            return []
        if is_description(label) and not (follows_card and is_description(rest)):
            return [heading, *self.read_cell(rest)]
        if follows_card or (self.names.nearest(label) and not self.names.candidates(label)):
            return []
        entries = self.read_cell(rest)
        return [heading, *entries] if any(self.names.is_name(entry.text) for entry in entries) else []

    def read_row(self, cells: dict[int, str]) -> list[Entry]:
        """Cells by their place. Each value belongs to a card, and each word is a card or describes one."""
        values = {place: cell for place, cell in cells.items() if is_value(cell)}
        read = {place: self.read_cell(cell) for place, cell in cells.items() if place not in values}
        words = {place: entries for place, entries in read.items() if entries}
        entries = [entry for cell in words.values() for entry in cell]
        if not values and not any(self.only_describes(entry) for entry in entries if not entry.marked):
            return entries
        places = [place for place, cell in words.items() if self.is_card(cell[-1])]
        # After a card, a `Medic` or a `Scorch` among its facts is its ability.
        places[1:] = [
            place for place in places[1:] if not self.is_ability(cells[place], words[places[0]][-1])
        ]
        if not values and len(places) != 1:
            return entries
        if len(places) > 1:
            return self.paired([words[place][-1] for place in places], places, values)
        if not words:
            return [Entry(self.line, "", fault="this row has no card's name.")]
        name = places[0] if places else max(words, key=lambda place: not is_description(cells[place]))
        *headings, entry = words[name]
        others = [place for place in words if place != name]
        if not values:  # with no count to say that it is a table's row, a strange word may be a mistyped card
            strange = [place for place in others if not is_description(cells[place])]
            headings += [other for place in strange for other in words[place]]
            others = [place for place in others if place not in strange]
        columns = {positional(place): value for place, value in values.items()}
        remarks = [*entry.remarks, *(cells[place] for place in others)]
        return [*headings, replace(entry, values=entry.values | columns, remarks=remarks, listed=True)]

    def paired(self, entries: list[Entry], places: list[int], values: dict[int, str]) -> list[Entry]:
        """Several cards in a row, which must each have one value, all on the same side."""
        for side in 1, -1:
            if [place + side for place in places] == list(values):
                return [
                    replace(entry, values=entry.values | {positional(place): value}, listed=True)
                    for entry, (place, value) in zip(entries, values.items(), strict=True)
                ]
        cause = "cannot tell which cell is the card and which its count: add a header such as count,name."
        return [Entry(self.line, "", fault=cause)]

    def is_card(self, entry: Entry) -> bool:
        return self.names.is_name(entry.text) and (
            bool(self.names.exact(entry.text)) or not is_heading(entry.text)
        )

    def only_describes(self, entry: Entry) -> bool:
        return is_description(entry.text) and not self.is_card(entry)

    def is_ability(self, word: str, entry: Entry) -> bool:
        abilities = " ".join(getattr(self.names.candidates(entry.text)[0], "abilities", ()))
        return is_description(word) and any(part in abilities for part in plain(word).split())


def positional(place: int) -> Column:
    return Column(f"column {place + 1}", Meaning.TYPED, place=place)


def split_cells(text: str) -> list[str]:
    pattern = CELLS_WITH_DECIMAL_COMMAS if re.search(r"[;\t|]", text) else CELLS
    return [unquoted(cell.strip()) for cell in pattern.findall(text)[:-1] or [text]]


def unquoted(text: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return quoted[1].replace('""', '"') if quoted else text
