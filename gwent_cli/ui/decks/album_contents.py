"""What a campaign's album holds: its cards by faction, and how many of each the player has."""

from collections.abc import Iterable

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.sources import sources
from gwent_cli.ui.decks.shelves import Shelves, shelves


class AlbumContents:
    def __init__(self, journey: Journey) -> None:
        self.journey, self.sources = journey, sources(journey)
        self.shelves: Shelves = {
            faction: held
            for faction, cards in shelves(standard_cards()).items()
            if (held := [card for card in cards if card.id in self.sources])
        }

    def copies(self, *cards: Card | Leader) -> tuple[int, int]:
        """Those that the player has, and all that there are."""
        owned = [source.is_owned for card in cards for source in self.sources[card.id]]
        return sum(owned), len(owned)

    def gaps(self, cards: Iterable[Card | Leader]) -> list[Card | Leader]:
        """Those of which a copy is missing."""
        return [card for card in cards if not all(source.is_owned for source in self.sources[card.id])]
