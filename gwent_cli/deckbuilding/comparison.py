"""Two decks against one field, deal for deal."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gwent_cli.arena.pairing import Pairing
from gwent_cli.arena.statistics import PairedScores
from gwent_cli.cards.deck import Deck
from gwent_cli.deckbuilding.field import Field


class Comparison(NamedTuple):
    overall: PairedScores
    by_rival: list[PairedScores]


def compare_decks(first: Deck, second: Deck, field: Field, deals: range) -> Comparison:
    comparison = Comparison(PairedScores(), [PairedScores() for _ in field.rivals])
    outcomes = field.play(_games(first, second, field, deals))
    for deal, one, other in zip(deals, outcomes, outcomes, strict=True):
        for scores in comparison.overall, comparison.by_rival[field.rival(deal)]:
            scores.add(one.score, other.score)
    return comparison


def _games(first: Deck, second: Deck, field: Field, deals: range) -> Iterator[Pairing]:
    """A card that both decks hold lies at the same place in each, so that only their differences differ."""
    shared = Counter(first.cards) & Counter(second.cards)
    lists = [[*shared.elements(), *(Counter(deck.cards) - shared).elements()] for deck in (first, second)]
    size = max(map(len, lists))
    for deal in deals:
        places = field.shuffler(deal).sample(range(size), size)
        for deck, cards in zip((first, second), lists, strict=True):
            yield field.game(deck, [cards[place] for place in places if place < len(cards)], deal)
