"""A campaign's decks being edited: only what the player owns goes in, and each change is stored at once."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from gwent_cli.cards.card import Card, Leader, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import listing_order
from gwent_cli.cards.factions import FACTIONS, faction_name, may_join
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import leaders_in
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.sources import sources
from gwent_cli.errors import GwentError
from gwent_cli.grammar import counted, joined
from gwent_cli.ui.decks.builder import Builder


class Shortfall(NamedTuple):
    """What a faction lacks to field a deck."""

    faction: str
    units: int
    needs_leader: bool

    def __str__(self) -> str:
        wants = [counted(self.units, "more unit")] if self.units else []
        if self.needs_leader:
            wants.append("a leader")
        return f"A {faction_name(self.faction)} deck needs {joined(wants, 'and')}."


class Changes(NamedTuple):
    before: Deck
    after: Deck

    @property
    def added(self) -> list[Card]:
        return _only_in(self.after, self.before)

    @property
    def removed(self) -> list[Card]:
        return _only_in(self.before, self.after)


class CollectionBuilder(Builder):
    def __init__(self, playthrough: Playthrough, faction: str = "") -> None:
        """It opens the deck in use, unless `faction` can field one."""
        journey = playthrough.journey
        super().__init__(journey.deck_of(faction) if faction in journey.factions else journey.deck)
        self._playthrough = playthrough
        self._histories = {self.deck.faction: self.earlier}
        self.shortfalls = _shortfalls(journey)

    @property
    def journey(self) -> Journey:
        return self._playthrough.journey

    @property
    def is_in_use(self) -> bool:
        return self.deck.faction == self.journey.progress.faction

    def collection(self) -> Pile:
        usable = (card for card in set(self.journey.cards) if may_join(card.faction, self.deck.faction))
        return tuple(card for card in sorted(usable, key=listing_order) for _ in range(self.most(card)))

    def leaders(self) -> list[Leader]:
        return [leader for leader in self.journey.leaders if leader.faction == self.deck.faction]

    def most(self, card: Card) -> int:
        return min(card.copies, self.journey.progress.cards.get(card.id, 0))

    def put(self, deck: Deck) -> None:
        self._playthrough.change(rules.keep_deck, deck)
        super().put(deck)

    def open(self, faction: str) -> None:
        """Go on with this faction's deck, which has its own changes to undo."""
        if faction not in self.journey.factions:
            raise GwentError(str(_shortfall(self.journey, faction)))
        self.deck, self.earlier = self.journey.deck_of(faction), self._histories.setdefault(faction, [])

    def use(self) -> None:
        self._playthrough.change(rules.use_deck, self.deck)

    def suggest(self) -> Changes | None:
        """Become the best deck that the collection allows. None if it is that already."""
        before = self.deck
        self.become(replace(self.journey.suggested_deck(before.faction), name=before.name))
        return Changes(before, self.deck) if self.deck != before else None


def _only_in(deck: Deck, other: Deck) -> list[Card]:
    return sorted((Counter(deck.cards) - Counter(other.cards)).elements(), key=listing_order)


def _shortfall(journey: Journey, faction: str) -> Shortfall:
    is_led = any(leader.faction == faction for leader in journey.leaders)
    return Shortfall(faction, max(0, MIN_UNITS - journey.units_for(faction)), not is_led)


def _shortfalls(journey: Journey) -> list[Shortfall]:
    """A faction that has no leader anywhere in the campaign is left out."""
    awaited = {leader.faction for leader in leaders_in(sources(journey))}.difference(journey.factions)
    return [_shortfall(journey, faction) for faction in FACTIONS if faction in awaited]
