"""The card or leader that an XML entry defines, over the one that it overrides."""

from dataclasses import replace

from gwent_cli.cards import flags
from gwent_cli.cards.card import NEUTRAL, Card, Kind, Leader
from gwent_cli.cards.names import shorten
from gwent_cli.cards.validation import SLOT_ABILITIES
from gwent_cli.cards.xml_entries import CardEntry
from gwent_cli.errors import GwentError

FIRST_LEADER_INDEX = 1000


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
    picture = entry.picture or (old.picture if old else "")
    flavour = entry.flavour or (old.flavour if old else "")
    if leads:
        ability = leader_ability(entry, old if isinstance(old, Leader) else None)
        return Leader(entry.id, name, short_name, faction, ability, picture, flavour).interned()
    if not isinstance(old, Card):
        old = Card(entry.id, name, short_name, faction, kind_of(entry.types or (), name))
    stated = {part: getattr(entry, part) for part in ("power", "copies", "effect", "text")}
    changes = {part: value for part, value in stated.items() if value is not None}
    card = replace(
        old, name=name, short_name=short_name, faction=faction, picture=picture, flavour=flavour, **changes
    )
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
    links = tuple(dict.fromkeys(ids.get(link.lower(), link) for link in entry.links or ()))
    if not links and not card.links and {"bond", "muster"}.intersection(card.abilities):
        links = (card.id,)
    # The game lists the same links in another order for each card of a group.
    return replace(card, links=links) if links and set(links) != set(card.links) else card
