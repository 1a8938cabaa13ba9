"""Which card an XML entry with no id is: one of ours, a further copy of one, or a new one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gwent_cli.cards import flags
from gwent_cli.cards.card import NEUTRAL, Card, Leader
from gwent_cli.cards.names import slug
from gwent_cli.cards.other_names import game_keys
from gwent_cli.cards.xml_definitions import define
from gwent_cli.cards.xml_entries import GAME_TITLE, CardEntry
from gwent_cli.errors import GwentError

# R12.1: the game's later files hold three cards that ours leave out. By index and title.
BONUS_CARDS = {
    (26, "gwint_name_geralt"): "Geralt with Roach",
    (27, "gwint_name_ciri"): "Ciri with Roach",
    (28, "gwint_name_roach"): "Roach",
    (28, "map_location_horse"): "Roach",
}


class KnownCards(NamedTuple):
    """The set that a file's entries are matched against."""

    cards: Mapping[str, Card | Leader]
    ids: Mapping[str, str]  # by index

    def is_rethemed(self, entries: list[CardEntry]) -> bool:
        """Whether a file gives the game's indices to cards of other factions."""
        factions = {"", *flags.FACTION_FLAGS.values()}
        return any(
            not entry.id and entry.faction not in factions and str(entry.indices[0]) in self.ids
            for entry in entries
        )

    def identified(self, entries: list[CardEntry]) -> list[CardEntry]:
        """A file's entries, each with an id: its own, that of a card of ours, or one from its name."""
        check_distinct(entries)
        if not self.is_rethemed(entries):
            entries = self.with_extra_copies([self.matched_by_index(entry) for entry in entries])
        unnamed = [replace(entry, title=readable(entry)) for entry in entries if not entry.id]
        named = iter(self.named(unnamed, summoned_by(entries)))
        return [entry if entry.id else next(named) for entry in entries]

    def matched_by_index(self, entry: CardEntry) -> CardEntry:
        """A mod may give an index to another card, so the title must agree, or else be a mere translation."""
        if entry.id:
            return entry
        if not (ours := self.cards.get(self.ids.get(str(entry.indices[0]), ""))):
            return replace(entry, title=BONUS_CARDS.get((entry.indices[0], entry.title), entry.title))
        is_key = entry.title.startswith(GAME_TITLE)
        keys = [*game_keys(ours.id), slug(ours.short_name)]
        if not entry.title or any(f"_{key}_" in f"_{key_of(entry)}_" for key in keys):
            keeps_name = is_key or slug(entry.title) == ours.id
            return replace(entry, id=ours.id, title="" if keeps_name else entry.title)
        if not entry.types or (not is_key and restates(entry, ours)):
            return replace(entry, id=ours.id, title="" if is_key else entry.title)
        return entry

    def with_extra_copies(self, entries: list[CardEntry]) -> list[CardEntry]:
        """Each entry that repeats a card of ours under a new index lets a deck hold one more."""
        by_key = {key: card for card in self.cards.values() for key in game_keys(card.id)}
        in_file = {entry.id: entry for entry in entries}
        matched: list[CardEntry] = []
        extra: Counter[str] = Counter()
        for entry in entries:
            ours = None if entry.id else by_key.get(key_of(entry))
            sibling = ours and in_file.get(ours.id)
            if ours and (plays_alike(entry, sibling) if sibling else restates(entry, ours)):
                extra[ours.id] += 1
                entry = replace(entry, id=ours.id, title="")
            elif ours and entry.title == f"{GAME_TITLE}{ours.id}":  # the same name on another card
                entry = replace(entry, title=f"{ours.name} {entry.indices[0]}")
            matched.append(entry)
        return [self.with_more_copies(entry, extra[entry.id]) for entry in matched]

    def with_more_copies(self, entry: CardEntry, extra: int) -> CardEntry:
        ours = self.cards.get(entry.id)
        if extra and entry.copies is None and isinstance(ours, Card) and ours.copies:
            return replace(entry, copies=ours.copies + extra)
        return entry

    def named(self, entries: list[CardEntry], tokens: set[str]) -> Iterator[CardEntry]:
        """Ids and copies for cards that state neither. Entries that differ only in art are one card."""
        variants = Counter(map(variant_key, entries))
        titles = Counter(slug(title) for title, *_ in variants)
        in_faction = Counter((slug(title), faction) for title, faction, *_ in variants)
        ids: dict[object, str] = {}
        for entry in entries:
            card_id = slug(entry.title)
            if in_faction[card_id, entry.faction] > 1 or not card_id:
                card_id = f"{card_id or 'card'}_{entry.indices[0]}"
            elif titles[card_id] > 1:
                card_id = f"{card_id}_{entry.faction or NEUTRAL}"
            copies = 0 if tokens.intersection(references([entry])) else variants[variant_key(entry)]
            namesake = self.cards.get(card_id)
            if isinstance(namesake, Card):
                copies = namesake.copies
                entry = replace(entry, short_name=entry.short_name or namesake.short_name)
            copies = copies if entry.copies is None else entry.copies
            yield replace(entry, id=ids.setdefault(variant_key(entry), card_id), copies=copies)


def summoned_by(entries: list[CardEntry]) -> set[str]:
    """The indices and keys of what berserkers become and avengers summon: the tokens."""
    summoners = (entry for entry in entries if {"EFFECT_MORPH", "EFFECT_SUICIDE_SUMMON"} & flags_of(entry))
    return {link.lower() for entry in summoners for link in entry.links or ()}


def key_of(entry: CardEntry) -> str:
    """Its title as one of the game's keys, without the number of an art variant."""
    return slug(entry.title.removeprefix(GAME_TITLE)).rstrip("0123456789_")


def restates(entry: CardEntry, card: Card | Leader) -> bool:
    """Whether the entry would change nothing of the card but its name and links."""
    with suppress(GwentError):  # its fault is told when it is defined
        return define(replace(entry, id=card.id, title="", short_name="", links=None), card, {}) is card
    return False


def check_distinct(entries: list[CardEntry]) -> None:
    lines: dict[str, int | None] = {}
    for entry in entries:
        labels = [f"index {index}" for index in entry.indices]
        if entry.id:
            labels.append(f"id {entry.id!r}")
        for label in labels:
            if label in lines:
                raise GwentError(f"{label} is already used on line {lines[label]}.", entry.path, entry.line)
            lines[label] = entry.line


def references(entries: list[CardEntry]) -> dict[str, str]:
    """The id for each index and key. Keys are in lower case, since the game ignores it."""
    return {str(key).lower(): entry.id for entry in entries for key in (*entry.indices, *entry.keys)}


def variant_key(entry: CardEntry) -> tuple[str, str, int | None, frozenset[str], str | None]:
    """What the art variants of one card have in common."""
    return entry.title, entry.faction, entry.power, flags_of(entry), entry.effect


def plays_alike(entry: CardEntry, other: CardEntry) -> bool:
    """Whether the two are variants of one card, but for their titles."""
    return variant_key(entry)[1:] == variant_key(other)[1:]


def flags_of(entry: CardEntry) -> frozenset[str]:
    return frozenset((*(entry.types or ()), *(entry.effects or ()))) - {"EFFECT_NONE"}


def readable(entry: CardEntry) -> str:
    """A name from a title, which may be a translation key such as `cards_name_geralt`."""
    if key := re.fullmatch(r"[a-z]+_name_(\w+)", entry.title):
        return key[1].replace("_", " ").title()
    return entry.title or f"Card {entry.indices[0]}"
