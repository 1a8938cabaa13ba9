"""Reading a deck as people type it. Every line becomes a card, a heading or a reported fault."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_lines import Item, read_items
from gwent_cli.cards.factions import faction_name, find_faction, may_join, playable_factions
from gwent_cli.cards.lookup import find_leader, lookup
from gwent_cli.cards.names import plain
from gwent_cli.errors import GwentError

FORMAT = "1"  # a list that names none is of this one
MOST_FAULTS = 20
HEADING_WORDS = {
    *("card", "cards", "name", "deck", "list", "total"),
    *("leader", "leaders", "faction", "neutral", "neutrals"),
    *("unit", "units", "hero", "heroes", "special", "specials", "spells", "weather", "gold", "other", "and"),
    *("close", "combat", "melee", "ranged", "range", "siege", "agile", "row", "spy", "spies", "medics"),
}
HEADING_MARKS = re.compile(r".*:\**|\[.*\]|[=-]{2,}.*")
REMARK = re.compile(r"\s*\(([^()]*)\)$")


class TooManyCardsError(GwentError):
    """The one fault after which there is no point in reading on."""


@dataclass
class Reading:
    """What a list held and what was wrong with it. A collection, unlike a deck, may have any leaders."""

    path: Path
    card_set: CardSet
    name: str = ""
    leaders: dict[Leader, int | None] = field(default_factory=dict)  # with the line of each
    cards: list[Card] = field(default_factory=list)
    top: list[Card] = field(default_factory=list)
    faults: list[GwentError] = field(default_factory=list)

    def deck_faults(self) -> list[GwentError]:
        if len(self.leaders) > 1:
            (first, _), (second, line), *_ = self.leaders.items()
            cause = f"a deck has one leader, but this names both {first.name} and {second.name}."
            return [*self.faults, GwentError(cause, self.path, line)]
        if not self.leaders and not self.faults:
            return [GwentError("names no leader. Add a line such as 'leader: King Bran'.", self.path)]
        return self.faults

    def deck(self) -> Deck:
        raise_all(self.deck_faults())
        return self.readable_part()

    def readable_part(self) -> Deck:
        name = " ".join((self.name or self.path.stem).split())[: limits.NAME_LENGTH]
        return Deck(name, next(iter(self.leaders)), tuple(self.cards), self.card_set, tuple(self.top))

    def add(self, card: Card | Leader, count: int, line: int | None, *, top: bool = False) -> None:
        if len(self.cards) + len(self.top) + count > limits.CARDS_IN_A_DECK:
            raise TooManyCardsError(f"the list is past the limit of {limits.CARDS_IN_A_DECK:,} cards.")
        if isinstance(card, Card):
            (self.top if top else self.cards).extend([card] * count)
        elif count > 1 or top:
            raise GwentError(f"{card.name} is a leader: name it once, on a line of its own.")
        elif count:
            self.leaders.setdefault(card, line)


def raise_all(faults: list[GwentError]) -> None:
    if faults:
        first, *others = faults
        more = "".join(f" Line {fault.line}: {fault.cause}" for fault in others)
        raise GwentError(first.cause + more, first.file, first.line)


def read_list(text: str, path: Path, cards: CardSet) -> Reading:
    items = list(read_items(checked_lines(text, path), lookup(cards).exact))
    reading = Reading(path, cards)
    faction = faction_of(items, cards)
    if items and is_title(items, cards, faction):
        title = text.split("\n")[items[0].line - 1]
        reading.name = title.strip(' \t=*_,;:"[]-')
        items = [item for item in items if item.line != items[0].line]
    for item in items:
        try:
            take(item, reading, faction)
        except GwentError as error:
            reading.faults.append(GwentError(error.cause, path, item.line))
            if isinstance(error, TooManyCardsError):
                break
            if len(reading.faults) == MOST_FAULTS:
                reading.faults.append(GwentError("reading stopped here.", path, item.line))
                break
    return reading


def checked_lines(text: str, path: Path) -> list[str]:
    if "\0" in text:
        raise GwentError("is not text. Save a spreadsheet as CSV, or a document as plain text.", path)
    lines = text.split("\n")
    if len(lines) > limits.DECK_LINES:
        raise GwentError(f"is longer than the limit of {limits.DECK_LINES:,} lines.", path)
    for number, line in enumerate(lines, start=1):
        if len(line) > limits.DECK_LINE_LENGTH and not line.startswith("#"):
            raise GwentError(f"is past the limit of {limits.DECK_LINE_LENGTH} letters a line.", path, number)
    return ["" if len(line) > limits.DECK_LINE_LENGTH else line for line in lines]


def faction_of(items: list[Item], cards: CardSet) -> str | None:
    """The leader's faction, wherever in the list the leader stands."""
    for item in items:
        if item.key in ("", "leader") and not is_heading(item, cards):
            found = lookup(cards).candidates(card_name(item, cards))
            leaders = [card for card in found if isinstance(card, Leader)]
            if len(leaders) == 1 and (item.key or len(found) == 1):
                return leaders[0].faction
    return None


def is_title(items: list[Item], cards: CardSet, faction: str | None) -> bool:
    """Whether the first line is a title. A slip in the name of the first card must not pass for one."""
    first = [item for item in items if item.line == items[0].line]
    rest = items[len(first) :]
    if any(item.key or item.listed or item.count_leads for item in first):
        return False
    names, text = lookup(cards), first[0].text
    if is_heading(first[0], cards):
        return not first[0].count and not HEADING_WORDS.issuperset(plain(text).split())
    if any(len(names.candidates(card_name(item, cards), faction)) == 1 for item in first):
        return False
    if not first[0].count and text.endswith("s") and names.candidates(text[:-1]):  # such as `Catapults`
        return True
    set_apart = bool(rest) and rest[0].key in ("name", "leader", "faction")
    near = names.nearest(text, cutoff=0.85) if set_apart else names.candidates(text) or names.nearest(text)
    return not any(not faction or may_join(card.faction, faction) for card in near)


def is_heading(item: Item, cards: CardSet) -> bool:
    if item.key or lookup(cards).exact(item.text):
        return False
    words = [word for word in plain(item.text).split() if not word.isdecimal()]
    if item.count_leads:  # `22 units` is a heading, and `2 Siege` a card
        return bool(words) and words[-1] in ("units", "cards", "specials", "heroes")
    factions = (word for faction in playable_factions(cards) for word in plain(faction).split())
    known = HEADING_WORDS.union(factions).issuperset(words) and bool(words)
    return known or (not item.count and bool(HEADING_MARKS.fullmatch(item.text)))


def take(item: Item, reading: Reading, faction: str | None) -> None:
    cards = reading.card_set
    if item.key == "fault":
        raise GwentError(item.text)
    if item.key == "name":
        reading.name = item.text
    elif item.key == "format":
        if item.text != FORMAT:
            raise GwentError(
                f"has deck format {item.text[:20]!r}; this version of gwent reads format {FORMAT}."
            )
    elif item.key == "faction":
        if faction not in (None, find_faction(item.text, cards)):
            raise GwentError(f"the leader is of {faction_name(faction or '')}, not of {item.text}.")
    elif item.key == "leader":
        reading.add(find_leader(item.text, cards), 1, item.line)
    elif not is_heading(item, cards):
        card = lookup(cards).find(card_name(item, cards), faction)
        reading.add(card, whole_number(item.count or "1"), item.line, top=item.key == "top")


def card_name(item: Item, cards: CardSet) -> str:
    """The name without what people add to it: `Geralt (hero)`, or the s of `2 Catapults`."""
    name, names = item.text, lookup(cards)
    remark = REMARK.search(name)
    if remark and not names.exact(name) and HEADING_WORDS.issuperset(plain(remark[1]).split()):
        name = name[: remark.start()]
    is_plural = (
        item.count and name[-1:] in "sS" and not names.candidates(name) and names.candidates(name[:-1])
    )
    return name[:-1] if is_plural else name


def whole_number(written: str) -> int:
    """A count. Spreadsheets also write 2 as 2.0, 2,00 or 2E+00; 2,000 is refused as ambiguous."""
    if match := re.fullmatch(r"(\d+)(?:[.,]0{1,2})?(?:[eE]\+?0+)?", written):
        return int(match[1].lstrip("0")[:12] or 0)
    raise GwentError(f"{written[:40]!r} is no count: use a whole number, 0 or more.")
