"""The original game's rating of a deck."""

from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck

WEATHER_BONUS = 2
ABILITY_BONUS = {
    "muster": 3,
    **dict.fromkeys(("decoy", "morale", "medic", "bond"), 4),
    "horn": 5,
    **dict.fromkeys(("spy", "scorch", "scorch_close"), 6),
}


def card_strength(card: Card) -> int:
    if card.kind == "weather":
        return WEATHER_BONUS
    return card.power + sum(ABILITY_BONUS.get(ability, 0) for ability in card.abilities)


def deck_strength(deck: Deck) -> int:
    return sum(map(card_strength, deck.top + deck.cards))
