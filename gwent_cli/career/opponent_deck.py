"""The opponent's deck: a matched one, a counter deck, or one by name."""

from random import Random

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.library import load_deck
from gwent_cli.deckbuilding.counter import counter_deck
from gwent_cli.deckbuilding.matched import matched_deck


def opponent_deck(wanted: str, rival: Deck, *, seed: int) -> Deck:
    """`matched` for a fair deck, `counter` for a nasty one, or else any deck by name or path."""
    if wanted.casefold() == "matched":
        return matched_deck(rival, Random(seed))
    if wanted.casefold() == "counter":
        return counter_deck(rival, Random(seed)).deck
    return load_deck(wanted, cards=rival.card_set)
