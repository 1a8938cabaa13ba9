"""The campaign's rules. Each returns the next journey, so that a change is saved whole or not at all."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any, Final

from msgspec import structs

from gwent_cli.cards.card import NEUTRAL, Card, Leader
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name, may_join
from gwent_cli.cards.legality import problems
from gwent_cli.cards.stored import store_deck
from gwent_cli.career.campaign.definition import Campaign, card_or_leader
from gwent_cli.career.campaign.journey import Journey, Ware
from gwent_cli.career.campaign.progress import News, Offer, OpenMatch, Played, Progress
from gwent_cli.deckbuilding.best_deck import with_card
from gwent_cli.engine import derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.grammar import counted, within

CHOICES: Final = 3  # cards in an offer
TIP: Final = 10  # crowns, for a win by a player who sat down with none


def begin(campaign: Campaign, progress: Progress) -> Journey:
    """The first deck is all that its faction owns, as in the original, if that is legal."""
    journey = _arrive(_changed(Journey(campaign, progress), cards=dict(Counter(campaign.cards))))
    if not journey.factions:
        return journey
    deck = journey.suggested_deck(journey.factions[0])
    whole = replace(deck, cards=tuple(card for card in journey.cards if may_join(card.faction, deck.faction)))
    return use_deck(journey, deck if problems(whole) else whole)


def use_deck(journey: Journey, deck: Deck) -> Journey:
    """Keep it as its faction's deck, legal or not, and play with it from now on."""
    return _changed(keep_deck(journey, deck), faction=deck.faction)


def keep_deck(journey: Journey, deck: Deck) -> Journey:
    if deck.faction not in journey.factions:
        raise GwentError(f"you cannot field a {faction_name(deck.faction)} deck yet.")
    if deck.leader not in journey.leaders:
        raise GwentError(f"you do not own {deck.leader.name}.")
    for card in Counter(deck.top + deck.cards) - Counter(journey.cards):
        raise GwentError(f"you own {journey.cards.count(card) or 'no'} {card.name}.")
    return _changed(journey, decks=journey.progress.decks | {deck.faction: store_deck(deck)})


def deck_taking(journey: Journey, key: str) -> tuple[Deck, Card | Leader | None] | None:
    """The deck that an owned card can go into, with it in, and what it displaces. None if there is none."""
    card = card_or_leader(key)
    faction = journey.progress.faction if card.faction == NEUTRAL else card.faction
    if faction not in journey.factions:
        return None
    deck = journey.deck_of(faction)
    if isinstance(card, Leader):
        return None if card is deck.leader else (replace(deck, leader=card), deck.leader)
    return (
        with_card(deck, card)
        if deck.cards.count(card) < min(journey.cards.count(card), card.copies)
        else None
    )


def put_in_deck(journey: Journey, key: str) -> Journey:
    taking = deck_taking(journey, key)
    return keep_deck(journey, taking[0]) if taking else journey


def buy(journey: Journey, ware: Ware) -> Journey:
    progress, seller = journey.progress, journey.campaign.sellers[ware.seller]
    if seller.at not in progress.places or ware not in journey.stock(seller.at):
        raise GwentError(f"{card_or_leader(ware.card).name} is not for sale.")
    journey = _paid(journey, ware.price)
    bought = progress.bought | {ware.seller: [*progress.bought.get(ware.seller, ()), ware.card]}
    return _arrive(_given(_changed(journey, bought=bought), [ware.card], f"Bought from {seller.name}"))


def enter(journey: Journey, tournament: str) -> Journey:
    """Pay the fee, unless it has been paid before."""
    if not journey.may_enter(tournament):
        raise GwentError(f"you cannot enter {journey.campaign.tournaments[tournament].name} yet.")
    if tournament in journey.progress.rounds:
        return journey
    journey = _paid(journey, journey.campaign.tournaments[tournament].fee)
    return _changed(journey, rounds=journey.progress.rounds | {tournament: 0})


def sit_down(journey: Journey, player: str, wager: int, record: str) -> Journey:
    """Open a match, which is to be saved under the name `record`."""
    campaign, progress, deck = journey.campaign, journey.progress, journey.deck_against(player)
    name, tournament = campaign.players[player].name, campaign.tournament_of(player)
    if progress.match:
        raise GwentError(f"your match with {campaign.players[progress.match.player].name} is not over.")
    if progress.offer:
        raise GwentError("a prize is waiting to be chosen.")
    if campaign.place_of(player) not in progress.places:
        raise GwentError(f"you have not reached {name} yet.")
    if tournament and (tournament not in progress.rounds or journey.next_in(tournament) != player):
        raise GwentError(f"{name} is not your next opponent in the tournament.")
    if not 0 <= wager <= journey.most_wager(player):
        raise GwentError(f"the wager can be from 0 to {counted(journey.most_wager(player), 'crown')}.")
    if faults := problems(deck):
        raise GwentError(f"your deck is not legal. {faults[0]}")
    match = OpenMatch(player, wager, store_deck(deck), record, is_penniless=not progress.crowns)
    return _changed(_paid(journey, wager), match=match)


def move_record(journey: Journey, record: str) -> Journey:
    """Save the open match under another name from now on."""
    assert journey.progress.match
    return _changed(journey, match=structs.replace(journey.progress.match, record=record))


def settle(journey: Journey, score: float) -> Journey:
    """Close the open match: pay out, hand over the prizes, and move the tournament on."""
    campaign, progress = journey.campaign, journey.progress
    assert progress.match
    player, wager = progress.match.player, progress.match.wager
    is_first_win = score == 1 and player not in journey.beaten
    crowns = round(wager * (2 * score - 1)) + campaign.players[player].purse * is_first_win
    crowns += TIP * (score == 1 and progress.match.is_penniless)
    offer = _offer(journey, player) if score == 1 and journey.offers_choice(player) else None
    played = [*progress.played, Played(player, score, crowns)]
    journey = _changed(
        journey, match=None, crowns=progress.crowns + wager + crowns, played=played, offer=offer
    )
    if is_first_win:
        journey = _rewarded(journey, player)
    if (tournament := campaign.tournament_of(player)) and score != 0.5:  # a drawn round is played again
        won = (progress.rounds[tournament] + 1) % len(campaign.tournaments[tournament].rounds) if score else 0
        journey = _changed(journey, rounds=progress.rounds | {tournament: won})
    return _arrive(journey)


def choose(journey: Journey, card: str) -> Journey:
    """Take one card of the offer. The others go back into the pool."""
    progress, offer = journey.progress, journey.progress.offer
    if not offer or card not in offer.cards:
        raise GwentError(f"{card_or_leader(card).name} is not on offer.")
    drawn = progress.drawn | {offer.pool: [*progress.drawn.get(offer.pool, ()), card]}
    source = f"Won from {within(journey.campaign.players[progress.played[-1].player].name)}"
    journey = _given(_changed(journey, offer=None, drawn=drawn, news=[]), [card], source)
    chosen_first = [*journey.progress.news, *progress.news]
    return _arrive(_changed(journey, news=chosen_first))


def acknowledge(journey: Journey) -> Journey:
    """The first piece of news has been shown."""
    return _changed(journey, news=journey.progress.news[1:])


def _offer(journey: Journey, player: str) -> Offer:
    pool, progress = journey.campaign.players[player].pool, journey.progress
    left = sorted(set(journey.left_in(pool)))
    dice = Random(derive_seed(progress.seed, "offer", len(progress.played)))
    return Offer(pool, dice.sample(left, min(CHOICES, len(left))))


def _rewarded(journey: Journey, player: str) -> Journey:
    """For a first win: the player's prize, and those of the quests and the tournament that it completes."""
    campaign, rival = journey.campaign, journey.campaign.players[player]
    journey = _given(journey, rival.prize, f"Won from {within(rival.name)}")
    for quest in campaign.quests.values():
        if player in quest.beat and journey.beaten.issuperset(quest.beat):
            journey = _given(journey, quest.prize, f"For completing {quest.name}")
    if (tournament := campaign.tournament_of(player)) and journey.has_won(tournament):
        journey = _told(journey, News("tournament", tournament))
    return journey


def _arrive(journey: Journey) -> Journey:
    """Open each place whose needs are met. It stays open."""
    for key, place in journey.campaign.places.items():
        if key not in journey.progress.places and all(
            one.is_met for one in journey.requirements(place.needs)
        ):
            cards = dict(Counter(journey.progress.cards) + Counter(place.gift))
            journey = _changed(journey, places=[*journey.progress.places, key], cards=cards)
            journey = _told(journey, News("place", key))
    return journey


def _given(journey: Journey, cards: Iterable[str], source: str) -> Journey:
    for card in cards:
        owned = journey.progress.cards
        journey = _told(
            _changed(journey, cards=owned | {card: owned.get(card, 0) + 1}), News("card", card, source)
        )
    return journey


def _paid(journey: Journey, crowns: int) -> Journey:
    if crowns > journey.progress.crowns:
        raise GwentError(f"that takes {counted(crowns, 'crown')}, and you have {journey.progress.crowns:,}.")
    return _changed(journey, crowns=journey.progress.crowns - crowns)


def _told(journey: Journey, news: News) -> Journey:
    return _changed(journey, news=[*journey.progress.news, news])


def _changed(journey: Journey, **changes: Any) -> Journey:
    return Journey(journey.campaign, structs.replace(journey.progress, **changes))
