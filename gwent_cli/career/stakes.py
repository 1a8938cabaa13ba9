"""Whether a match counts for the rating and the ladder. Only an even, unaided one does."""

from dataclasses import replace
from typing import Final

from msgspec import structs

from gwent_cli.ai.ladder.roster import ratings
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.deckbuilding.even import is_even
from gwent_cli.deckbuilding.level import edge
from gwent_cli.records.setup import Setup

# What a record's `stakes` can be. All but the first are reasons for a match not to be rated.
RATED: Final = "rated"
UNRATED_OPPONENT: Final = "opponent"
CUSTOM_CARDS: Final = "custom_cards"
ILLEGAL_DECK: Final = "illegal_deck"
STRONGER_DECK: Final = "stronger_deck"  # the player's is
WEAKER_DECK: Final = "weaker_deck"
CHOSEN_DECK: Final = "chosen_deck"  # a level is an estimate, and a chosen deck can be one that it misjudges
KNOWN_DEAL: Final = "known_deal"
COPY: Final = "copy"
PLAYED_ON: Final = "played_on"  # from a move of another record. The profile never hears of it
HINTED: Final = "hinted"  # never stored as the stakes: a record has the hinted moves themselves


def is_for_profile(setup: Setup) -> bool:
    """Whether a person plays an AI, outside the tutorial and the campaign. No other match has stakes."""
    return len(setup.people) == 1 and not (setup.about.tutorial or setup.about.campaign)


def with_stakes(setup: Setup, objection: str = "") -> Setup:
    """The setup with its stakes written in. `objection` is a reason that the setup itself cannot show."""
    if not is_for_profile(setup):
        return setup
    (seat,) = setup.people
    rating = ratings().get(setup.players[1 - seat].agent.strip())
    if rating is None:
        stakes = UNRATED_OPPONENT
    else:
        stakes = _fault_in(setup.decks[seat], setup.decks[1 - seat]) or objection or RATED
    about = structs.replace(setup.about, stakes=stakes, opponent_rating=rating if stakes == RATED else None)
    return replace(setup, about=about)


def stakes_of(setup: Setup) -> str:
    """As things stand: a hint turns `RATED` into `HINTED`. Empty for a match that has none."""
    about = setup.about
    if not is_for_profile(setup):
        return ""
    return HINTED if about.stakes == RATED and about.hinted else about.stakes


def _fault_in(own: Deck, theirs: Deck) -> str:
    if _has_custom_cards(own) or _has_custom_cards(theirs):
        return CUSTOM_CARDS
    if problems(own):
        return ILLEGAL_DECK
    if is_even(own, theirs):
        return ""
    return STRONGER_DECK if edge(own, theirs) > 0 else WEAKER_DECK


def _has_custom_cards(deck: Deck) -> bool:
    """In the deck, or among what its cards and its leader can bring into play."""
    standard, cards = standard_cards(), deck.card_set
    held = {*deck.top, *deck.cards}
    held |= {cards.cards[link] for card in held for link in card.links if link in cards.cards}
    if deck.leader.ability.startswith("horn"):
        held.add(cards.horn)
    is_standard = standard.leaders.get(deck.leader.id) is deck.leader
    return not (is_standard and all(standard.cards.get(card.id) is card for card in held))
