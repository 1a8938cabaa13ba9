"""What a card that is offered, sold or won would do for the player."""

from gwent_cli.cards.card import NEUTRAL
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.grammar import counted
from gwent_cli.ui.words.phrases import Line


def use_line(journey: Journey, key: str) -> Line:
    """For a card that is not yet owned."""
    if journey.improves_deck(key):
        return [("▲ It would make your deck better.", "good")]
    return _shortfall(journey, card_or_leader(key).faction)


def copies_line(journey: Journey, key: str) -> Line:
    owned, points = journey.progress.cards.get(key, 0), journey.campaign.points.get(key, 0)
    worth = f" Worth {counted(points, 'point')} towards a tournament." if points else ""
    return [((f"You own {owned}." if owned else "New to your album.") + worth, "muted")]


def taking_line(journey: Journey, key: str) -> Line:
    """For a card that has just been gained: what putting it in a deck would do."""
    card = card_or_leader(key)
    if not (taking := rules.deck_taking(journey, key)):
        return _shortfall(journey, card.faction)
    deck, out = taking
    whose = (
        "your deck" if deck.faction == journey.progress.faction else f"your {faction_name(deck.faction)} deck"
    )
    change = f"In {whose} it would replace {out.name}." if out else f"It would be added to {whose}."
    if journey.is_suggested(deck, card):
        return [(f"▲ {change}", "good")]
    return [(f"{change} The suggested deck does without it.", "muted")]


def _shortfall(journey: Journey, faction: str) -> Line:
    if faction == NEUTRAL or (lacking := MIN_UNITS - journey.units_for(faction)) <= 0:
        return []
    return [(f"{faction_name(faction)} is {counted(lacking, 'unit')} short of a deck.", "muted")]
