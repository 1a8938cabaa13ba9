"""Random legal decks. A faction that has no deck file is played with one."""

import math
from functools import lru_cache
from random import Random

from gwent_cli.cards.card import Card, Leader, Pile
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name, may_join
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.errors import GwentError

# How strongly a draft favours good cards. Below 0 it favours weak ones.
TASTES = (-0.25, -0.1, 0.0, 0.1, 0.2, 0.35, 0.55, 0.9)
EXTRA_UNITS = (0, 0, 0, 0, 1, 1, 2, 3, 5)
SPECIAL_COUNTS = (2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 10)

FETCHED_WEATHER = {
    "play_frost": "biting_frost",
    "play_fog": "impenetrable_fog",
    "play_rain": "torrential_rain",
}
ABILITY_WORTH = {"medic": 9, "horn": 9, "decoy": 9, "scorch": 8, "morale": 3, "berserker": 2, "avenger": 6}


def random_deck(
    cards: CardSet, rng: Random, *, faction: str | None = None, leader: Leader | None = None
) -> Deck:
    """A sensible legal deck, anywhere from a starter's strength to a tournament's."""
    leader = leader or random_leader(cards, rng, faction)
    units, specials = MIN_UNITS + rng.choice(EXTRA_UNITS), rng.choice(SPECIAL_COUNTS)
    picks = drafted(cards, leader, rng, rng.choice(TASTES), units, specials)
    return Deck(f"Random {faction_name(leader.faction)}", leader, tuple(picks), cards)


def random_leader(cards: CardSet, rng: Random, faction: str | None) -> Leader:
    leaders = [leader for leader in cards.leaders.values() if faction in (None, leader.faction)]
    if not leaders:
        raise GwentError(f"the card set has no leader for {faction_name(faction or 'any faction')}.")
    faction = rng.choice(list(dict.fromkeys(leader.faction for leader in leaders)))
    return rng.choice([leader for leader in leaders if leader.faction == faction])


@lru_cache(maxsize=32)
def collection(cards: CardSet, faction: str) -> Pile:
    """Every copy of every card that a faction's deck may hold."""
    usable = (card for card in cards.cards.values() if may_join(card.faction, faction))
    return tuple(card for card in usable for _ in range(card.copies))


def worth(card: Card) -> float:
    """Roughly the points a card brings among its partners. It only guides the choice of cards."""
    if "spy" in card.abilities:
        return 15 - card.power / 2
    if card.kind == "weather":
        return 4
    if card.is_plain and {"bond", "muster"}.intersection(card.abilities):
        return 2 * card.power + 1
    bonus = sum(ABILITY_WORTH.get(ability, 4) for ability in card.abilities)
    if card.effect:
        bonus += 5
    if card.kind == "hero":
        bonus += 2
    return card.power + bonus


@lru_cache(maxsize=32)
def bundles(cards: CardSet, faction: str) -> list[tuple[Pile, float]]:
    """A faction's groups, each with the worth of one of its cards."""
    return [(group, sum(map(worth, group)) / len(group)) for group in grouped(collection(cards, faction))]


def grouped(pile: Pile) -> list[Pile]:
    """Cards in the groups that are taken together, such as all the Crones. Most cards stand alone."""
    groups: dict[object, list[Card]] = {}
    for place, card in enumerate(pile):
        together = {"bond", "muster", "berserker"}.intersection(card.abilities)
        groups.setdefault(min(card.links) if together else place, []).append(card)
    return [tuple(group) for group in groups.values()]


def ranked(valued: list[tuple[Pile, float]], rng: Random, taste: float) -> list[Pile]:
    """Bundles in the order of a draw without replacement, each with the weight exp(taste × worth)."""
    order = sorted(valued, key=lambda bundle: rng.expovariate(1) * math.exp(-taste * min(bundle[1], 20)))
    return [bundle for bundle, _ in order]


def drafted(
    cards: CardSet, leader: Leader, rng: Random, taste: float, units: int, specials: int
) -> list[Card]:
    """So many units and specials, with the special cards that its berserkers and its leader need."""
    queue = [card for bundle in ranked(bundles(cards, leader.faction), rng, taste) for card in bundle]
    picks = [card for card in queue if card.is_unit][:units]
    spells = [card for card in queue if not card.is_unit]
    if not any("berserker" in card.abilities for card in picks):
        spells = [card for card in spells if "mardroeme" not in card.abilities]
    needed = [*[card for card in spells if "mardroeme" in card.abilities][:1], *fetched(leader, spells)[:1]]
    for card in needed:
        spells.remove(card)
    return picks + (needed + spells)[:specials]


def fetched(leader: Leader, cards: list[Card]) -> list[Card]:
    """Those of the cards that the leader's ability would take from the deck."""
    if leader.ability == "play_any_weather":
        return [card for card in cards if card.kind == "weather" and card.rows]
    return [card for card in cards if card.id == FETCHED_WEATHER.get(leader.ability)]
