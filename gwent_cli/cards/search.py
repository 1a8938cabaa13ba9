"""Searching a card set by words."""

from collections.abc import Iterable
from typing import TypeVar

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.names import plain

Found = TypeVar("Found", bound=Card | Leader)

ABILITY_WORDS = {"bond": "tight", "morale": "boost"}
ROW_WORDS = {"close": "close combat melee"}


def search(query: str, among: Iterable[Found]) -> list[Found]:
    """Those that answer to every word: part of a name, or the start of a faction, kind, row or ability."""
    words = plain(query).split()
    return [card for card in among if all(answers(card, word) for word in words)]


def answers(card: Card | Leader, word: str) -> bool:
    if word.isdecimal() and isinstance(card, Card) and card.is_unit and word == str(card.power):
        return True
    return word in plain(f"{card.name} {card.short_name} {card.id}") or f" {word}" in f" {plain(tags(card))}"


def tags(card: Card | Leader) -> str:
    if isinstance(card, Leader):
        return f"{card.faction} leaders {card.ability}"
    kinds = {
        "units": card.is_unit,
        "heroes": card.kind == "hero",
        "specials": not card.is_unit,
        "weather": card.kind == "weather",
        "agile": card.is_agile,
        "tokens": not card.copies,
        "custom": bool(card.effect),
    }
    return " ".join(
        [
            card.faction,
            *(kind for kind in kinds if kinds[kind]),
            *(ROW_WORDS.get(row, row) for row in card.rows),
            *(f"{ability} {ABILITY_WORDS.get(ability, '')}" for ability in card.abilities),
        ]
    )
