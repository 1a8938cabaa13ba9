"""The factions' ids and names."""

from gwent_cli.cards.card import NEUTRAL
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.names import plain
from gwent_cli.cards.other_names import other_names
from gwent_cli.errors import GwentError, did_you_mean

FACTIONS = {
    "northern_realms": "Northern Realms",
    "nilfgaard": "Nilfgaard",
    "scoiatael": "Scoia'tael",
    "monsters": "Monsters",
    "skellige": "Skellige",
}


def faction_name(faction: str) -> str:
    return FACTIONS.get(faction) or faction.replace("_", " ").title()


def faction_names(faction: str) -> list[str]:
    """All that it is called, in plain words."""
    return [plain(name) for name in (faction, *other_names(faction))]


def playable_factions(cards: CardSet) -> list[str]:
    """The factions that have a leader, in the set's order."""
    return list(dict.fromkeys(leader.faction for leader in cards.leaders.values()))


def find_faction(typed: str, cards: CardSet) -> str:
    """The id of a playable faction, from its id, any of its names or the start of a word of its id."""
    factions = playable_factions(cards)
    wanted = plain(typed)
    found = [faction for faction in factions if wanted in faction_names(faction)] or [
        faction for faction in factions if f" {wanted}" in f" {plain(faction)}"
    ]
    if len(found) == 1:
        return found[0]
    hint = did_you_mean(typed, factions) or f" Choose from {', '.join(factions)}."
    raise GwentError(f"there is no faction {typed!r}.{hint}")


def may_join(card_faction: str, deck_faction: str) -> bool:
    return card_faction in (NEUTRAL, deck_faction)
