"""The limits on a player's deck (R2.2 to R2.5)."""

from collections import Counter

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name, may_join
from gwent_cli.grammar import counted

MIN_UNITS = 22
MAX_SPECIALS = 10


def problems(deck: Deck) -> list[str]:
    """Every reason why a player may not bring this deck, a sentence each."""
    cards = deck.top + deck.cards
    units = sum(card.is_unit for card in cards)
    found = []
    if units < MIN_UNITS:
        found.append(f"It has {counted(units, 'unit')} and needs at least {MIN_UNITS}.")
    if len(cards) - units > MAX_SPECIALS:
        found.append(f"It has {len(cards) - units} special cards and may have at most {MAX_SPECIALS}.")
    for card, count in Counter(cards).items():
        if not may_join(card.faction, deck.faction):
            found.append(
                f"{card.name} belongs to {faction_name(card.faction)}, not to {faction_name(deck.faction)}."
            )
        if not card.copies:
            found.append(f"{card.name} is a token: only another card can bring it into play.")
        elif count > card.copies:
            found.append(f"It has {count} copies of {card.name} and may have at most {card.copies}.")
    if deck.top:
        found.append("It fixes cards in the opening hand (top:), as only an opponent's deck may.")
    return found
