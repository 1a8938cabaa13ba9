"""Where each copy of each card is found in a campaign, for the album."""

from collections import Counter
from typing import Literal, NamedTuple

from gwent_cli.career.campaign.journey import Journey


class Source(NamedTuple):
    """One copy."""

    how: Literal["start", "gift", "prize", "quest", "pool", "seller"]
    id: str  # of the place, player, quest, pool or seller
    is_owned: bool
    price: int = 0


def sources(journey: Journey) -> dict[str, list[Source]]:
    """By card. Every card that the campaign holds has one at least."""
    campaign, progress = journey.campaign, journey.progress
    copies = [(card, Source("start", "", True)) for card in campaign.cards]
    for key, place in campaign.places.items():
        copies += [(card, Source("gift", key, key in progress.places)) for card in place.gift]
    for key, rival in campaign.players.items():
        copies += [(card, Source("prize", key, key in journey.beaten)) for card in rival.prize]
    for key, quest in campaign.quests.items():
        copies += [
            (card, Source("quest", key, journey.beaten.issuperset(quest.beat))) for card in quest.prize
        ]
    for key, seller in campaign.sellers.items():
        bought = Counter(progress.bought.get(key, ()))
        for card, price in seller.sells:
            bought[card] -= 1
            copies.append((card, Source("seller", key, bought[card] >= 0, price)))
    for key in campaign.pools:
        copies += [(card, Source("pool", key, True)) for card in progress.drawn.get(key, ())]
        copies += [(card, Source("pool", key, False)) for card in journey.left_in(key)]
    by_card: dict[str, list[Source]] = {}
    for card, source in copies:
        by_card.setdefault(card, []).append(source)
    return by_card


def collected(journey: Journey) -> tuple[int, int]:
    """The copies that the player has, and all that there are."""
    copies = [source.is_owned for found in sources(journey).values() for source in found]
    return sum(copies), len(copies)
