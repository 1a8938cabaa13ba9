"""The few words that describe a card or a deck, in lists and in the editor alike."""

from pathlib import Path

from gwent_cli.cards.card import ROWS, Card
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.lookup import OWN_CARD_HINT
from gwent_cli.cards.strength import deck_strength
from gwent_cli.errors import GwentError, placed
from gwent_cli.grammar import counted, sentence

SECTIONS = {
    ("close",): "Close combat",
    ("close", "ranged"): "Agile",
    ("ranged",): "Ranged",
    ("siege",): "Siege",
    (): "Special",
}


def section_of(card: Card) -> str:
    return SECTIONS.get(card.rows if card.is_unit else (), "Agile")


def rows_of(card: Card) -> str:
    if card.is_agile and card.rows == ROWS[:2]:
        return "agile"
    return "any" if card.rows == ROWS else "+".join(card.rows)


def abilities_of(card: Card) -> list[str]:
    marks = [card.kind] if card.kind in ("hero", "weather") else []
    abilities = [ability.replace("scorch_", "scorch:") for ability in card.abilities]
    words = marks + abilities
    if card.effect:
        words.append("effect")
    if not card.copies:
        words.append("token")
    return words


def totals(deck: Deck) -> tuple[int, int, int]:
    """Units, specials and strength."""
    cards = deck.top + deck.cards
    units = sum(card.is_unit for card in cards)
    return units, len(cards) - units, deck_strength(deck)


def summary(deck: Deck) -> str:
    units, specials, strength = totals(deck)
    return f"{counted(units, 'unit')}, {counted(specials, 'special')}, strength {strength}"


def legality(deck: Deck) -> tuple[str, str]:
    """The words, and their ink."""
    faults = problems(deck)
    more = f" (+{len(faults) - 1} more)" if len(faults) > 1 else ""
    return (f"✗ Not legal{more}: {faults[0]}", "bad") if faults else ("✓ Legal", "good")


def refusal_text(error: GwentError) -> str:
    """Why an editor did not make a change, or did not save it."""
    return f"Not saved: the file {error.cause}" if error.file else sentence(error.cause)


def fault_text(error: GwentError) -> str:
    """The file, without its folder, the line and the cause. Advice on flags is no use in the menu."""
    cause = error.cause.removesuffix(OWN_CARD_HINT)
    return placed(cause, error.file and Path(error.file).name, error.line)
