"""Card sets from users' files and from records, with every effect checked."""

from pathlib import Path

from gwent_cli.cards.card import Card
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import read_cards, standard_cards
from gwent_cli.cards.stored import StoredCardSet, restore_cards
from gwent_cli.engine.language import parse_effect
from gwent_cli.errors import GwentError
from gwent_cli.files import expand_user


def load_cards(*paths: str | Path) -> CardSet:
    """The standard set, with each file's cards added or overriding. A re-themed set replaces it."""
    return read_cards([expand_user(path) for path in paths], check_effect) if paths else standard_cards()


def restore_checked_cards(stored: StoredCardSet) -> CardSet:
    """The card set stored in a record or a run."""
    cards = restore_cards(stored)
    for card in cards.cards.values():
        if card.effect:
            check_effect(card, cards)
    return cards


def check_effect(card: Card, cards: CardSet) -> None:
    try:
        parse_effect(card.effect, cards)
    except GwentError as error:
        raise GwentError(f"{card.name}: {error.cause}") from None
