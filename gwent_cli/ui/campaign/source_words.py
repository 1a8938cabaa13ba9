"""Where a campaign's cards are found, in words."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.sources import Source
from gwent_cli.grammar import counted, joined, within

NAMED_PLAYERS: Final = 5  # a quest with more only counts them


def where_found(journey: Journey, source: Source) -> str:
    """One short phrase, such as "Sold by Elsa in White Orchard, 20 crowns"."""
    campaign = journey.campaign
    places = [within(campaign.places[key].name) for key in _places(journey, source)]
    match source.how:
        case "start":
            return "Yours from the start"
        case "gift":
            return f"Given on reaching {places[0]}"
        case "prize":
            return f"Won from {_player(journey, source.id)}"
        case "quest":
            quest = campaign.quests[source.id]
            if len(quest.beat) > NAMED_PLAYERS:
                return f"For completing {quest.name}: beat {len(quest.beat)} players {_along(places)}"
            players = [within(campaign.players[key].name) for key in quest.beat]
            return f"For completing {quest.name}: beat {joined(players, 'and')}"
        case "seller":
            price = counted(source.price, "crown") if source.price else "free"
            return f"Sold by {within(campaign.sellers[source.id].name)} in {places[0]}, {price}"
        case "pool":
            if len(players := _offering(journey, source.id)) == 1:
                return f"Offered as a prize by {_player(journey, players[0])}"
            return f"Offered as a prize {_along(places)}"


def is_reached(journey: Journey, source: Source) -> bool:
    """A pool needs one of its places to have been reached, and a quest all of them."""
    reached = [key in journey.progress.places for key in _places(journey, source)]
    return any(reached) if source.how == "pool" else all(reached)


def whereabouts(journey: Journey, found: Iterable[Source]) -> list[tuple[Source, str]]:
    """One card's sources, a phrase for copies that are alike. Those within reach lead, and the owned end."""
    copies = Counter(found)
    return [
        (source, where_found(journey, source) + (f" ×{copies[source]}" if copies[source] > 1 else ""))
        for source in sorted(copies, key=lambda source: (source.is_owned, not is_reached(journey, source)))
    ]


def _player(journey: Journey, key: str) -> str:
    campaign = journey.campaign
    if tournament := campaign.tournament_of(key):
        return f"{within(campaign.players[key].name)} at {within(campaign.tournaments[tournament].name)}"
    return f"{within(campaign.players[key].name)} in {within(campaign.places[campaign.place_of(key)].name)}"


def _along(places: list[str]) -> str:
    return f"in {joined(places, 'and')}" if len(places) <= 2 else f"from {places[0]} to {places[-1]}"


def _offering(journey: Journey, pool: str) -> list[str]:
    return [key for key, rival in journey.campaign.players.items() if rival.pool == pool]


def _places(journey: Journey, source: Source) -> list[str]:
    """In the order of the road."""
    campaign = journey.campaign
    match source.how:
        case "start":
            return []
        case "gift":
            return [source.id]
        case "seller":
            return [campaign.sellers[source.id].at]
        case "prize":
            players = [source.id]
        case "quest":
            players = campaign.quests[source.id].beat
        case "pool":
            players = _offering(journey, source.id)
    seats = set(map(campaign.place_of, players))
    return [key for key in campaign.places if key in seats]
