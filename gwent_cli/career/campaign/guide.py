"""What to do next in a campaign."""

from collections import Counter
from typing import Final, Literal, NamedTuple

from gwent_cli.cards.factions import may_join
from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.journey import Journey, Requirement, Ware

TRIES: Final = 2  # losses to one player, after which another is suggested


class NextStep(NamedTuple):
    action: Literal["resume", "buy", "enter", "play", "rest"]
    place: str
    subject: str = ""  # a player, or the tournament to enter


class Goal(NamedTuple):
    """The next place or tournament on the road, and what it still needs."""

    kind: Literal["place", "tournament"]
    id: str
    requirements: list[Requirement]


def furthest_place(journey: Journey) -> str:
    """Of those that have been reached, detours aside."""
    places = [key for key in journey.campaign.places if key in journey.progress.places]
    return next((key for key in places[::-1] if not journey.campaign.places[key].detour), places[-1])


def goal(journey: Journey) -> Goal | None:
    campaign = journey.campaign
    for key, place in campaign.places.items():
        if place.detour:
            continue
        if key not in journey.progress.places:
            return Goal("place", key, journey.requirements(place.needs))
        for tournament in campaign.tournaments_at(key):
            if not journey.has_won(tournament):
                return Goal("tournament", tournament, journey.entry_requirements(tournament))
    return None


def next_step(journey: Journey, *, shopping: bool = True) -> NextStep:
    """The way on comes first, then the cards that are still to be won, the latest places first."""
    campaign, progress = journey.campaign, journey.progress
    if progress.match:
        return NextStep("resume", campaign.place_of(progress.match.player), progress.match.player)
    here = furthest_place(journey)
    places = [here, *(key for key in progress.places[::-1] if key != here)]
    open_tournaments = [key for key in campaign.tournaments if journey.may_enter(key)]
    for key in open_tournaments:
        if progress.rounds.get(key):
            return NextStep("enter", campaign.tournaments[key].at, key)
    if shopping and (place := next((key for key in places if good_buys(journey, key)), None)):
        return NextStep("buy", place)
    for key in open_tournaments:
        if not journey.has_won(key):
            return NextStep("enter", campaign.tournaments[key].at, key)
    players = [key for place in places for key in campaign.players_at(place)]
    if player := _next_unbeaten(journey, places) or next(filter(journey.offers_choice, players), None):
        return NextStep("play", campaign.place_of(player), player)
    wares = [ware for place in places for ware in journey.stock(place)]
    if ware := next((ware for ware in wares if ware.price <= progress.crowns), None):
        return NextStep("buy", campaign.sellers[ware.seller].at)
    if wares or not all(map(journey.has_won, campaign.tournaments)):  # only crowns are lacking
        player = max(players, key=lambda key: campaign.players[key].wager)
        return NextStep("play", campaign.place_of(player), player)
    return NextStep("rest", here)


def good_buys(journey: Journey, place: str) -> list[Ware]:
    """What the player can afford, and would make the deck in use better."""
    affordable = (ware for ware in journey.stock(place) if ware.price <= journey.progress.crowns)
    return [ware for ware in affordable if journey.improves_deck(ware.card)]


def wares_in_order(journey: Journey, place: str) -> list[Ware]:
    """What is for sale: first what would improve the deck, then what it could hold, the cheapest first."""

    def order(ware: Ware) -> tuple[bool, bool, int]:
        fits = may_join(card_or_leader(ware.card).faction, journey.progress.faction)
        return not journey.improves_deck(ware.card), not fits, ware.price

    return sorted(journey.stock(place), key=order)


def _next_unbeaten(journey: Journey, places: list[str]) -> str | None:
    """Places where wins are still needed come first. In a place, the players stand easiest first."""
    aim = goal(journey)
    wanted = (
        [part.subject for part in aim.requirements if part.kind == "wins" and not part.is_met] if aim else []
    )
    losses = Counter(match.player for match in journey.progress.played if not match.score)
    for place in sorted(places, key=lambda key: key not in wanted):
        if unbeaten := [key for key in journey.campaign.players_at(place) if key not in journey.beaten]:
            return min(unbeaten, key=lambda key: losses[key] // TRIES)
    return None
