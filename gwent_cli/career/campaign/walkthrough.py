"""Proof that a campaign can be finished, with every card: a player who wins each match goes through it."""

from collections import Counter

from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import Campaign
from gwent_cli.career.campaign.journey import Journey, Requirement
from gwent_cli.career.campaign.progress import Played, Progress
from gwent_cli.formats import FormatError, errors_under_keys
from gwent_cli.grammar import counted


def check_completable(campaign: Campaign) -> None:
    for key in campaign.players:
        if not campaign.place_of(key):
            raise FormatError(
                "is missing. A player sits at a place or in a tournament.", ("players", key, "at")
            )
    for pool, cards in campaign.pools.items():
        holders = [rival for rival in campaign.players.values() if rival.pool == pool]
        if len(holders) < len(cards) and not any(rival.every_win for rival in holders):
            sizes = f"{counted(len(cards), 'card')} for {counted(len(holders), 'player')}"
            fault = f"has {sizes}, so some could not be won."
            raise FormatError(f"{fault} Add players, or set every_win = true for one.", ("pools", pool))
    start = rules.begin(campaign, Progress(name="", difficulty="normal", seed=0, crowns=0))
    if not start.factions:
        raise FormatError(f"should hold a leader and {MIN_UNITS} units that it can lead.", ("cards",))
    at_first = [
        campaign.players[key] for place in start.progress.places for key in campaign.players_at(place)
    ]
    if not any(rival.wager for rival in at_first):  # or crowns, once spent, might never be won back
        raise FormatError("one with no needs must have a player who takes a wager.", ("places",))
    journey = _furthest(start)
    for key, place in campaign.places.items():
        with errors_under_keys("places", key):
            _check_met(journey.requirements(place.needs))
    for key in campaign.tournaments:
        with errors_under_keys("tournaments", key):
            _check_met(journey.entry_requirements(key))


def _furthest(journey: Journey) -> Journey:
    """Everything within reach is won and bought, until nothing more opens. Crowns can always be had."""
    campaign = journey.campaign
    while True:
        places = [
            key
            for key, place in campaign.places.items()
            if all(part.is_met for part in journey.requirements(place.needs))
        ]
        entered = [key for key in campaign.tournaments if journey.may_enter(key)]
        beaten = [key for place in places for key in campaign.players_at(place)]
        beaten += [key for tournament in entered for key in campaign.tournaments[tournament].rounds]
        drawn = {pool: _surely_drawn(campaign, pool, beaten) for pool in campaign.pools}
        cards = Counter(campaign.cards)
        for gained in (
            *drawn.values(),
            *(campaign.places[key].gift for key in places),
            *(campaign.players[key].prize for key in beaten),
            *(quest.prize for quest in campaign.quests.values() if set(quest.beat) <= set(beaten)),
            *([card for card, _ in one.sells] for one in campaign.sellers.values() if one.at in places),
        ):
            cards.update(gained)
        progress = Progress(
            name="",
            difficulty="normal",
            seed=0,
            crowns=max(tournament.fee for tournament in campaign.tournaments.values()),
            cards=dict(cards),
            places=places,
            played=[Played(key, 1, 0) for key in beaten],
            drawn=drawn,
        )
        if progress == journey.progress:
            return journey
        journey = Journey(campaign, progress)


def _surely_drawn(campaign: Campaign, pool: str, beaten: list[str]) -> list[str]:
    """The whole pool if these players can empty it, and otherwise its cards of the fewest points."""
    holders = [campaign.players[key] for key in beaten if campaign.players[key].pool == pool]
    cards = sorted(campaign.pools[pool], key=lambda card: campaign.points.get(card, 0))
    return cards if any(rival.every_win for rival in holders) else cards[: len(holders)]


def _check_met(requirements: list[Requirement]) -> None:
    for kind, subject, has, needed in (part for part in requirements if not part.is_met):
        causes = {
            "wins": f"only {has} of the {needed} wins at {subject} can be had before it",
            "won": f"{subject} cannot be won before it",
            "points": f"only {has} of the {needed} points are sure to be had before it",
            "faction": f"no {subject} deck can be fielded before it",
        }
        raise FormatError(f"can never be met: {causes[kind]}.", (kind if kind == "faction" else "needs",))
