"""The rules as the help screen gives them."""

from typing import Final

from gwent_cli.cards.factions import faction_name
from gwent_cli.engine import ABILITIES, PERKS
from gwent_cli.grammar import sentence

RULES: Final = {
    "Goal": "Win two rounds. The higher score takes a round; the loser gives up one of two lives.",
    "Cards": "Your opening hand has to last the whole match, so spend as little as you can on each round.",
    "A turn": "Play one card, use your leader (once a match), or pass. A pass lasts until the round ends.",
    "A round": "It ends when both have passed. A tie costs both a life. The winner starts the next.",
}
CARD_KINDS: Final = {
    "Hero": "No card or weather can touch it.",
    "Agile": "Goes in either of two rows.",
    "Weather": "Frost (close), fog (ranged) and rain (siege) drop non-heroes to 1 on both sides.",
}


def chapters() -> dict[str, dict[str, str]]:
    abilities = {
        ability.name: sentence(ability.text)
        for key, ability in ABILITIES.items()
        if not key.startswith("scorch_")
    }
    perks = {faction_name(faction): perk for faction, perk in PERKS.items()}
    return {"Rules": RULES, "Abilities": CARD_KINDS | abilities, "Factions": perks}
