"""A card set: every card and leader that a match may use."""

import pickle
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from gwent_cli.cards.card import LEADERS_HORN, Card, Leader
from gwent_cli.errors import GwentError, did_you_mean


class CardSet:
    """Cards and leaders by id. Of two with one id, the later wins."""

    def __init__(
        self, cards: Iterable[Card], leaders: Iterable[Leader], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.aliases = aliases or {}  # ids by the keys that the game's newest deck file uses
        self.cards = {card.id: card.interned() for card in cards}
        self.leaders = {leader.id: leader.interned() for leader in leaders}
        self.horn = self.cards.get(LEADERS_HORN.id, LEADERS_HORN)
        # R10.6: what an avenger summons never reaches a graveyard.
        self.vanishing = frozenset(
            link
            for card in self.cards.values()
            if "avenger" in card.abilities
            for link in card.links
            if link in self.cards and not self.cards[link].copies
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """A process that is sent one set again and again gets one object, so what it caches by set holds."""
        return _unpickle, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps((list(self.cards.values()), list(self.leaders.values()), self.aliases))

    def card(self, card_id: str) -> Card:
        if card_id not in self.cards:
            raise GwentError(f"there is no card {card_id!r}.{did_you_mean(card_id, self.cards)}")
        return self.cards[card_id]

    def leader(self, leader_id: str) -> Leader:
        if leader_id not in self.leaders:
            raise GwentError(f"there is no leader {leader_id!r}.{did_you_mean(leader_id, self.leaders)}")
        return self.leaders[leader_id]

    def joined(self, other: "CardSet") -> "CardSet":
        """One set for a match between decks of two sets, which must agree on the ids they share."""
        if other is self or (other.cards == self.cards and other.leaders == self.leaders):
            return self
        for card in other.cards.values():
            if self.cards.get(card.id, card) is not card:
                raise GwentError(f"the two decks' card sets disagree about {card.name}.")
        return CardSet((self.cards | other.cards).values(), (self.leaders | other.leaders).values())


@lru_cache(maxsize=8)
def _unpickle(pickled: bytes) -> CardSet:
    return CardSet(*pickle.loads(pickled))
