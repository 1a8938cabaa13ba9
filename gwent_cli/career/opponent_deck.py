"""The opponent's deck: an even one, a matched one, a counter deck, or one by name."""

from dataclasses import replace
from random import Random
from typing import Final

from gwent_cli.ai.ladder.signatures import SIGNATURES
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.library import load_deck
from gwent_cli.deckbuilding.counter import counter_deck
from gwent_cli.deckbuilding.even import evened
from gwent_cli.deckbuilding.level import edge
from gwent_cli.deckbuilding.matched import matched_deck
from gwent_cli.records.setup import HUMAN

DRAFTS: Final = 3  # of which the nearest in level is taken


def opponent_deck(wanted: str, rival: Deck, *, seed: int) -> Deck:
    """`matched` for the same printed strength, `counter` for a nasty one, or a deck by name or path."""
    if wanted.casefold() == "matched":
        return matched_deck(rival, Random(seed))
    if wanted.casefold() == "counter":
        return counter_deck(rival, Random(seed)).deck
    return load_deck(wanted, cards=rival.card_set)


def even_deck(own: Deck | None, opponent: str, rival: Deck, *, seed: int) -> Deck:
    """The opponent's own deck at the rival's level or, if it has none, a random one. A friend's is legal."""
    rng = Random(seed)
    if own:
        return evened(own, rival, rng, SIGNATURES.get(opponent, ()))
    drafts = (matched_deck(rival, rng) for _ in range(DRAFTS))
    deck = evened(min(drafts, key=lambda draft: abs(edge(draft, rival))), rival, rng, legal=opponent == HUMAN)
    return replace(deck, name=f"Even {faction_name(deck.faction)}")
