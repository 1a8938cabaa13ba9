"""Random legal decks of about the strength and size of a rival's."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Final

from gwent_cli.cards.card import Card, Leader, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS
from gwent_cli.cards.random_decks import TASTES, collection, drafted, random_leader
from gwent_cli.cards.strength import card_strength, deck_strength

CLOSE_ENOUGH: Final = 0.02


def matched_deck(
    rival: Deck, rng: Random, *, faction: str | None = None, leader: Leader | None = None
) -> Deck:
    """A random legal deck of the rival's strength, and of its size as far as that allows."""
    cards, target = rival.card_set, deck_strength(rival)
    leader = leader or random_leader(cards, rng, faction)
    units = sum(card.is_unit for card in rival.top + rival.cards)
    size = max(units, MIN_UNITS), min(len(rival.top + rival.cards) - units, MAX_SPECIALS)
    drafts = [drafted(cards, leader, rng, taste, *size) for taste in TASTES]
    picks = min(drafts, key=lambda draft: abs(sum(map(card_strength, draft)) - target))
    adjust(picks, collection(cards, leader.faction), target, rng)
    return Deck(f"Matched {faction_name(leader.faction)}", leader, tuple(picks), cards)


def adjust(picks: list[Card], owned: Pile, target: int, rng: Random) -> None:
    """Change one card at a time until the strength is near the target, or no change brings it nearer."""
    while abs(gap := target - sum(map(card_strength, picks))) > CLOSE_ENOUGH * target:
        spare = list(Counter(owned) - Counter(picks))
        rng.shuffle(spare)
        rng.shuffle(picks)
        for out, new in changes(picks, spare):
            if abs(gap + sum(map(card_strength, out)) - sum(map(card_strength, new))) < abs(gap):
                picks[:] = (Counter(picks) - Counter(out) + Counter(new)).elements()
                break
        else:
            return


def changes(picks: list[Card], spare: list[Card]) -> Iterator[tuple[Pile, Pile]]:
    """Legal changes as (out, in), gentlest first: lone units, then groups and specials, then the size."""

    def is_loner(card: Card) -> bool:
        return card.is_unit and not card.links

    for outs, news in ((filter(is_loner, picks), list(filter(is_loner, spare))), (picks, spare)):
        yield from (((out,), (new,)) for out in outs for new in news if new.is_unit == out.is_unit)
    units = sum(card.is_unit for card in picks)
    yield from (((), (new,)) for new in spare if new.is_unit or len(picks) - units < MAX_SPECIALS)
    yield from (((out,), ()) for out in picks if not out.is_unit or units > MIN_UNITS)
