"""The checks that every card must pass for the rules to play it, wherever it was read from."""

import re
from collections.abc import Mapping

from gwent_cli.cards import limits
from gwent_cli.cards.card import NEUTRAL, ROWS, UNKNOWN, Card, Leader
from gwent_cli.cards.flags import ABILITY_FLAGS, LEADER_FLAGS
from gwent_cli.cards.names import SHORT_NAME_LENGTH
from gwent_cli.cards.pictures import is_stored_form
from gwent_cli.errors import GwentError, did_you_mean

UNIT_ABILITIES = set(ABILITY_FLAGS.values()) - {"clear", "decoy"}
ABILITIES_BY_KIND = {
    "unit": UNIT_ABILITIES,
    "hero": UNIT_ABILITIES - {"berserker"},
    "special": {"decoy", "horn", "mardroeme", "scorch", "scorch_close", "scorch_ranged", "scorch_siege"},
    "weather": {"clear"},
}
SLOT_ABILITIES = {"horn", "mardroeme"}
LINKED_ABILITIES = {"bond", "muster", "avenger", "berserker"}


def check_leader(leader: Leader) -> None:
    check_names(leader)
    check_art(leader)
    require(leader.ability in LEADER_FLAGS.values(), leader, "needs one leader's effect flag")
    require(leader.faction != NEUTRAL, leader, "is a leader, so it needs a faction")


def check_card(card: Card, cards: Mapping[str, Card]) -> None:
    check_names(card)
    check_art(card)
    require(card.kind in ABILITIES_BY_KIND, card, "is of no known kind")
    require(0 <= card.power <= limits.POWER, card, f"needs a power from 0 to {limits.POWER}")
    require(card.is_unit or not card.power, card, "is no unit, so it cannot have power")
    require(0 <= card.copies <= limits.COPIES, card, f"needs from 0 to {limits.COPIES} copies")
    longest = max(len(card.effect), len(card.text))
    require(longest <= limits.TEXT_LENGTH, card, f"has an effect or text over {limits.TEXT_LENGTH:,} letters")
    for ability in card.abilities:
        allowed = ability in ABILITIES_BY_KIND[card.kind]
        require(allowed, card, f"is a {card.kind} card, so it cannot have the ability {ability!r}")
    require(len(set(card.abilities)) == len(card.abilities), card, "has an ability twice")
    check_rows(card)
    check_links(card, cards)


def check_names(card: Card | Leader) -> None:
    for word in card.id, card.faction:
        if not re.fullmatch(r"\w+", word) or word != word.casefold() or len(word) > limits.NAME_LENGTH:
            raise GwentError(f"{word[:40]!r} cannot be an id: use lower-case letters, digits and _.")
    if card.id == UNKNOWN.id:
        raise GwentError(f"the id {card.id!r} is kept for hidden cards: choose another.")
    if not card.name.strip() or len(card.name) > limits.NAME_LENGTH:
        raise GwentError(f"{card.id} needs a name of 1 to {limits.NAME_LENGTH} letters.")
    if isinstance(card, Card):
        fits = 0 < len(card.short_name) <= SHORT_NAME_LENGTH
        require(fits, card, f"needs a short name of 1 to {SHORT_NAME_LENGTH} letters")


def check_art(card: Card | Leader) -> None:
    fits = len(card.flavour) <= limits.FLAVOUR_LENGTH
    require(fits, card, f"has a flavour text over {limits.FLAVOUR_LENGTH} letters")
    require(not card.picture or is_stored_form(card.picture), card, "has a damaged picture")


def check_rows(card: Card) -> None:
    require(card.rows == tuple(row for row in ROWS if row in card.rows), card, "has unknown rows")
    if card.kind == "weather":
        either = bool(card.rows) != bool(card.abilities)
        require(either, card, "must either cover rows (such as EFFECT_MELEE) or clear the sky")
    elif card.is_unit or SLOT_ABILITIES.intersection(card.abilities):
        require(bool(card.rows), card, "needs a row: TYPE_MELEE, TYPE_RANGED or TYPE_SIEGE")
    if card.kind == "special":
        require(bool(card.abilities or card.effect), card, "does nothing: give it a flag or an <effect>")
        require(len(card.abilities) <= 1, card, "is a special card, so it can have only one ability")


def check_links(card: Card, cards: Mapping[str, Card]) -> None:
    require(len(card.links) <= limits.LINKS, card, f"has more than {limits.LINKS} links")
    require(len(set(card.links)) == len(card.links), card, "has a link twice")
    for link in card.links:
        if link not in cards:
            raise GwentError(f"{card.name} links to {link!r}, which is no card.{did_you_mean(link, cards)}")
        require(cards[link].is_unit, card, f"links to {cards[link].name}, which is no unit")
    if LINKED_ABILITIES.intersection(card.abilities):
        require(bool(card.links), card, "needs <summonFlags> to say which cards its ability concerns")
    if "berserker" in card.abilities:
        settles = "berserker" not in cards[card.links[0]].abilities
        require(settles, card, "cannot turn into a berserker")


def require(holds: bool, card: Card | Leader, complaint: str) -> None:
    if not holds:
        raise GwentError(f"{card.name} {complaint}.")
