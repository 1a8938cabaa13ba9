"""Card sets from XML: the standard one, and other files laid over it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from gwent_cli.cards import flags, limits
from gwent_cli.cards.card import NEUTRAL, Card, Kind, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import playable_factions
from gwent_cli.cards.names import shorten, slug
from gwent_cli.cards.validation import SLOT_ABILITIES, check_card, check_leader
from gwent_cli.cards.xml_entries import GAME_TITLE, CardEntry, read_entries
from gwent_cli.errors import GwentError, did_you_mean, errors_at_line
from gwent_cli.files import shipped

FIRST_LEADER_INDEX = 1000
# R12.1: the game's later files hold three cards that ours leave out.
BONUS_TITLES = {26: "Geralt with Roach", 27: "Ciri with Roach", 28: "Roach"}


@cache
def standard_cards() -> CardSet:
    return _standard().card_set()


@cache
def _standard() -> "Catalogue":
    catalogue = Catalogue()
    catalogue.add([read_entries(shipped("xml") / name) for name in ("cards.xml", "leaders.xml")])
    return catalogue


def read_cards(paths: Sequence[Path], check_effect: Callable[[Card, CardSet], object]) -> CardSet:
    """The standard set with these files laid over it, or the files alone if they re-theme the whole game."""
    files = [read_entries(path) for path in paths]
    standard = _standard()
    rethemed = [entry for entries in files if standard.is_rethemed(entries) for entry in entries]
    if {is_leader(entry) for entry in rethemed} == {True, False}:
        catalogue = Catalogue()
    else:
        catalogue = Catalogue(dict(standard.known), dict(standard.ids))
    sources = catalogue.add(files, standard)
    cards = catalogue.card_set()
    check_factions([entry for entries in files for entry in entries if entry.id], cards)
    for card_id, entry in sources.items():
        if card_id in cards.cards and cards.cards[card_id].effect:
            with errors_at_line(entry.path, entry.effect_line or entry.line):
                check_effect(cards.cards[card_id], cards)
    return cards


def check_factions(entries: list[CardEntry], cards: CardSet) -> None:
    """Refuse a card whose faction has no leader: no deck could hold it."""
    factions = [NEUTRAL, *playable_factions(cards)]
    for entry in entries:
        if entry.faction and entry.faction not in factions:
            cause = f"the faction {entry.faction!r} has no leader.{did_you_mean(entry.faction, factions)}"
            raise GwentError(cause, entry.path, entry.line)


@dataclass
class Catalogue:
    """A card set in the making."""

    known: dict[str, Card | Leader] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)  # by index, and by the newest generation's keys

    def card_set(self) -> CardSet:
        return CardSet(
            (card for card in self.known.values() if isinstance(card, Card)),
            (leader for leader in self.known.values() if isinstance(leader, Leader)),
            {key: card_id for key, card_id in self.ids.items() if not key.isdecimal()},
        )

    def is_rethemed(self, entries: list[CardEntry]) -> bool:
        """Whether a file gives the game's indices to cards of other factions."""
        factions = {"", *flags.FACTION_FLAGS.values()}
        return any(
            not entry.id and entry.faction not in factions and str(entry.indices[0]) in self.ids
            for entry in entries
        )

    def add(self, files: list[list[CardEntry]], standard: "Catalogue | None" = None) -> dict[str, CardEntry]:
        """Lay files over what is known, and say which entry each of their cards came from."""
        files = [(standard or self).identified(entries) for entries in files]
        for entries in files:
            self.ids |= references(entries)
        sources: dict[str, CardEntry] = {}
        for entries in files:
            ids, before = self.ids | references(entries), dict(self.known)
            for entry in entries:
                with errors_at_line(entry.path, entry.line):
                    definition = define(entry, before.get(entry.id), ids)
                # Of a card's art variants, the one that was changed counts.
                if definition is not before.get(entry.id):
                    self.known[entry.id], sources[entry.id] = definition, entry
            if len(self.known) > limits.CARDS_IN_A_SET:
                cause = f"takes the set past the limit of {limits.CARDS_IN_A_SET:,} cards."
                raise GwentError(cause, entries[0].path)
        self.check(sources)
        return sources

    def check(self, sources: dict[str, CardEntry]) -> None:
        cards = {card.id: card for card in self.known.values() if isinstance(card, Card)}
        for card_id, card in self.known.items():
            # An untouched card can only be spoilt through a card that it links to.
            concerned = (card_id, *card.links) if isinstance(card, Card) else (card_id,)
            if entry := next((sources[other] for other in concerned if other in sources), None):
                with errors_at_line(entry.path, entry.line):
                    check_card(card, cards) if isinstance(card, Card) else check_leader(card)

    def identified(self, entries: list[CardEntry]) -> list[CardEntry]:
        """A file's entries, each with an id: its own, that of our card at its index, or one from its name."""
        check_distinct(entries)
        if not self.is_rethemed(entries):
            entries = [self.matched_by_index(entry) for entry in entries]
        unnamed = [replace(entry, title=readable(entry)) for entry in entries if not entry.id]
        named = iter(self.named(unnamed))
        return [entry if entry.id else next(named) for entry in entries]

    def matched_by_index(self, entry: CardEntry) -> CardEntry:
        if entry.id:
            return entry
        index, is_key = entry.indices[0], entry.title.startswith((GAME_TITLE, "map_location_"))
        if card_id := self.ids.get(str(index)):
            keeps_name = is_key or slug(entry.title) == card_id
            return replace(entry, id=card_id, title="" if keeps_name else entry.title)
        return replace(entry, title=BONUS_TITLES[index]) if is_key and index in BONUS_TITLES else entry

    def named(self, entries: list[CardEntry]) -> Iterator[CardEntry]:
        """Ids and copies for cards that state neither. Entries that differ only in art are one card."""
        variants = Counter(map(face, entries))
        titles = Counter(slug(title) for title, *_ in variants)
        in_faction = Counter((slug(title), faction) for title, faction, *_ in variants)
        summoners = (
            entry for entry in entries if {"EFFECT_MORPH", "EFFECT_SUICIDE_SUMMON"} & flags_of(entry)
        )
        tokens = {link for entry in summoners for link in entry.links or ()}
        ids: dict[object, str] = {}
        for entry in entries:
            card_id = slug(entry.title)
            if in_faction[card_id, entry.faction] > 1 or not card_id:
                card_id = f"{card_id or 'card'}_{entry.indices[0]}"
            elif titles[card_id] > 1:
                card_id = f"{card_id}_{entry.faction or NEUTRAL}"
            copies = 0 if tokens.intersection(references([entry])) else variants[face(entry)]
            namesake = self.known.get(card_id)
            if isinstance(namesake, Card):
                copies = namesake.copies
                entry = replace(entry, short_name=entry.short_name or namesake.short_name)
            copies = copies if entry.copies is None else entry.copies
            yield replace(entry, id=ids.setdefault(face(entry), card_id), copies=copies)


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
    return {str(key): entry.id for entry in entries for key in (*entry.indices, *entry.keys)}


def face(entry: CardEntry) -> tuple[str, str, int | None, frozenset[str], str | None]:
    return entry.title, entry.faction, entry.power, flags_of(entry), entry.effect


def flags_of(entry: CardEntry) -> frozenset[str]:
    return frozenset((*(entry.types or ()), *(entry.effects or ())))


def readable(entry: CardEntry) -> str:
    """A name from a title, which may be a translation key such as `cards_name_geralt`."""
    if key := re.fullmatch(r"[a-z]+_name_(\w+)", entry.title):
        return key[1].replace("_", " ").title()
    return entry.title or f"Card {entry.indices[0]}"


def is_leader(entry: CardEntry) -> bool:
    if entry.types:
        return "TYPE_KING" in entry.types
    return bool(entry.indices) and entry.indices[0] >= FIRST_LEADER_INDEX


def define(entry: CardEntry, old: Card | Leader | None, ids: dict[str, str]) -> Card | Leader:
    leads = isinstance(old, Leader) if old and not entry.types else is_leader(entry)
    if old and leads != isinstance(old, Leader):
        raise GwentError(f"{old.name} cannot change between a leader and a card.")
    name = entry.title or (old.name if old else entry.id.replace("_", " ").title())
    short_name = entry.short_name or (old.short_name if old and old.name == name else shorten(name))
    faction = entry.faction or (old.faction if old else NEUTRAL)
    if leads:
        ability = leader_ability(entry, old if isinstance(old, Leader) else None)
        return Leader(entry.id, name, short_name, faction, ability).interned()
    if not isinstance(old, Card):
        old = Card(entry.id, name, short_name, faction, kind_of(entry.types or (), name))
    stated = {part: getattr(entry, part) for part in ("power", "copies", "effect", "text")}
    changes = {part: value for part, value in stated.items() if value is not None}
    card = replace(old, name=name, short_name=short_name, faction=faction, **changes)
    return linked(flagged(card, entry), entry, ids).interned()


def leader_ability(entry: CardEntry, old: Leader | None) -> str:
    if entry.effect:
        raise GwentError("a leader takes one effect flag and no <effect>.")
    if old and entry.effects is None:
        return old.ability
    abilities = {flags.LEADER_FLAGS[flag] for flag in entry.effects or () if flag in flags.LEADER_FLAGS}
    return abilities.pop() if len(abilities) == 1 else ""


def kind_of(types: tuple[str, ...], name: str) -> Kind:
    if "TYPE_HERO" in types:
        return "hero"
    if "TYPE_CREATURE" in types:
        return "unit"
    if "TYPE_WEATHER" in types:
        return "weather"
    if any(flag in types for flag in flags.SPECIAL_TYPES):
        return "special"
    raise GwentError(f"{name} needs a type flag: TYPE_CREATURE, TYPE_SPELL, TYPE_WEATHER or TYPE_KING.")


def flagged(card: Card, entry: CardEntry) -> Card:
    """The card with the kind, rows and abilities that the entry's flags give it."""
    stated = (*(entry.types or ()), *(entry.effects or ()))
    if misplaced := [flag for flag in stated if flag in flags.LEADER_FLAGS.keys() - flags.ABILITY_FLAGS]:
        raise GwentError(f"{misplaced[0]} is for leaders, and {card.name} is none.")
    kind = kind_of(entry.types, card.name) if entry.types else card.kind
    kept = card.abilities if entry.effects is None else ()
    added = (flags.ABILITY_FLAGS[flag] for flag in stated if flag in flags.ABILITY_FLAGS)
    abilities = tuple(dict.fromkeys((*kept, *added)))
    table = flags.WEATHER_OVER if kind == "weather" else flags.PLACED_IN
    rows = tuple(row for flag, row in table.items() if flag in stated) or card.rows
    if "clear" in abilities or (kind == "special" and not SLOT_ABILITIES.intersection(abilities)):
        rows = ()
    return replace(card, kind=kind, rows=rows, abilities=abilities)


def linked(card: Card, entry: CardEntry, ids: dict[str, str]) -> Card:
    """The card with the entry's links. One that bonds or musters and names nobody means its own copies."""
    links = tuple(dict.fromkeys(ids.get(link, link) for link in entry.links or ()))
    if not links and not card.links and {"bond", "muster"}.intersection(card.abilities):
        links = (card.id,)
    # The game lists the same links in another order for each card of a group.
    return replace(card, links=links) if links and set(links) != set(card.links) else card
