"""The entries that name no card: headings within a list, and a title above it."""

import re
from typing import NamedTuple

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_list.affixes import BEFORE, TIMES
from gwent_cli.cards.deck_list.entry import Entry
from gwent_cli.cards.deck_list.words import TRAITS, is_aside, is_description, is_heading
from gwent_cli.cards.factions import may_join, playable_factions
from gwent_cli.cards.lookup import lookup
from gwent_cli.cards.names import plain

YEAR = re.compile(r"(?:19|20)[0-9][0-9]")
TOTALS = ("units", "cards", "specials", "heroes")  # `22 units` is a heading, and `2 Siege` a card


class Headings(NamedTuple):
    cards: CardSet
    faction: str | None = None

    def is_recognised(self, entry: Entry) -> bool:
        """Whether it is a heading in words that we know."""
        if entry.key or lookup(self.cards).exact(entry.text) or TIMES in entry.values:
            return False
        if BEFORE in entry.values:
            return plain(entry.text).endswith(TOTALS) and is_heading(entry.text)
        factions = frozenset(plain(" ".join(playable_factions(self.cards))).split())
        return is_heading(entry.text, more=(factions | TRAITS) if entry.has_colon else factions)

    def is_marked(self, entry: Entry) -> bool:
        """Whether its marks make it a heading. `--` is a bullet too, so a card's name outranks it."""
        if not entry.marked or has_count(entry):
            return False
        names = lookup(self.cards)
        if entry.has_colon or names.is_name(entry.text):
            return entry.has_colon
        return bool(names.candidates(entry.text)) or not names.nearest(entry.text)

    def is_title(self, line: list[Entry], *, before_a_gap: bool, before_a_key: bool) -> bool:
        """Whether a line is the deck's title. It may use part of a card's name if a gap or key follows."""
        if any(entry.key or entry.listed or entry.fault or has_count(entry) for entry in line):
            return False
        if all(map(self.is_recognised, line)):
            return False
        if any(is_aside(entry.text) and (entry.marked or len(line) > 1) for entry in line):
            return False
        cards = [entry for entry in line if self.could_be_card(entry)]
        if not cards:
            return True
        if len(line) > 1:  # as in `Geralt and friends`
            has_other_words = any(entry not in cards and not entry.marked for entry in line)
            return before_a_gap and has_other_words and not any(entry.values for entry in line)
        names, (entry,) = lookup(self.cards), line
        if not all(map(is_description, entry.remarks)):  # as in `Thaler - my spy deck`
            return before_a_gap and before_a_key
        if names.is_whole_name(entry.text) or not names.candidates(entry.text):
            return False
        if names.is_name(entry.text):  # as in `Blue Stripes`
            return before_a_gap and not entry.values
        return before_a_gap or before_a_key

    def could_be_card(self, entry: Entry) -> bool:
        names = lookup(self.cards)
        found = [] if self.is_recognised(entry) else names.candidates(entry.text) or names.nearest(entry.text)
        return any(not self.faction or may_join(card.faction, self.faction) for card in found)


def has_count(entry: Entry) -> bool:
    """Whether it is counted as only a card would be: `2 Catapult`, but not `Attempt 2` or `2024 season`."""
    return TIMES in entry.values or (BEFORE in entry.values and not YEAR.fullmatch(entry.values[BEFORE]))
