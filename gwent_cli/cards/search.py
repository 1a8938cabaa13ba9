"""Searching a card set by words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.factions import faction_names
from gwent_cli.cards.names import plain
from gwent_cli.cards.other_names import other_names

Found = TypeVar("Found", bound=Card | Leader)

ABILITY_WORDS = {"bond": "tight", "morale": "boost"}
ROW_WORDS = {"close": "close combat melee"}


def search(query: str, among: Iterable[Found]) -> list[Found]:
    """Those that answer to every word: part of a name, or the start of another name or of a tag."""
    words = plain(query).split()
    return [card for card in among if all(answers(card, word) for word in words)]


def answers(card: Card | Leader, word: str) -> bool:
    if word.isdecimal() and isinstance(card, Card) and card.is_unit and word == str(card.power):
        return True
    names, others = searched_text(card)
    return word in names or f" {word}" in others


@lru_cache(maxsize=1024)  # the editor searches on every key
def searched_text(card: Card | Leader) -> tuple[str, str]:
    others = " ".join([tags(card), *other_names(card.id), *faction_names(card.faction)])
    return plain(f"{card.name} {card.short_name} {card.id}"), f" {plain(others)}"


def tags(card: Card | Leader) -> str:
    """Its kinds, rows and abilities."""
    if isinstance(card, Leader):
        return f"leaders {card.ability} {'' if standard_cards().leaders.get(card.id) is card else 'custom'}"
    kinds = {
        "units": card.is_unit,
        "heroes": card.kind == "hero",
        "specials": not card.is_unit,
        "weather": card.kind == "weather",
        "agile": card.is_agile,
        "tokens": not card.copies,
        "custom": standard_cards().cards.get(card.id) is not card,
    }
    return " ".join(
        [
            *(kind for kind in kinds if kinds[kind]),
            *(ROW_WORDS.get(row, row) for row in card.rows),
            *(f"{ability} {ABILITY_WORDS.get(ability, '')}" for ability in card.abilities),
        ]
    )
