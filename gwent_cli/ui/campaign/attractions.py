"""What there is to do in a place: its players, its shop and its tournaments, each with a line about it."""

from typing import Literal, NamedTuple

from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.guide import good_buys, next_step
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.grammar import counted
from gwent_cli.ui.campaign.words import tournament_state


class Attraction(NamedTuple):
    action: Literal["buy", "enter", "play"]  # as the guide names it
    subject: str
    name: str
    note: str
    is_done: bool
    is_next: bool = False


def attractions(journey: Journey, place: str) -> list[Attraction]:
    campaign, found = journey.campaign, []
    if any(seller.at == place for seller in campaign.sellers.values()):
        stock, good = journey.stock(place), good_buys(journey, place)
        note = counted(len(stock), "card") if stock else "sold out"
        if good:
            note = f"{len(good)} good and affordable"
        found.append(Attraction("buy", "", "The shop", note, not stock))
    for key in campaign.tournaments_at(place):
        state = tournament_state(journey, key)
        found.append(
            Attraction(
                "enter", key, campaign.tournaments[key].name, f"tournament, {state}", journey.has_won(key)
            )
        )
    for key in campaign.players_at(place):
        rival, is_done = campaign.players[key], not journey.has_prize(key)
        prize = card_or_leader(rival.prize[0]).name if rival.prize and key not in journey.beaten else ""
        note = prize or ("a pick of cards" if journey.offers_choice(key) else "")
        found.append(Attraction("play", key, rival.name, note, is_done))
    step = next_step(journey)
    return [one._replace(is_next=step == (one.action, place, one.subject)) for one in found]
