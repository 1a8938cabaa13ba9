"""The sign and the word for each row, ability and weather, and the name that a card goes by on the table."""

from functools import lru_cache
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.names import SHORT_NAME_LENGTH
from gwent_cli.ui.terminal.canvas import clip

LONGEST_LABEL: Final = 11


class Sign(NamedTuple):
    mark: str
    word: str
    ink: str = "chip"

    def __str__(self) -> str:
        return f"{self.mark} {self.word}"


ROW_SIGNS: Final = {"close": Sign("†", "close"), "ranged": Sign("➶", "ranged"), "siege": Sign("♜", "siege")}
WEATHER_SIGNS: Final = {"close": Sign("✻", "frost"), "ranged": Sign("≈", "fog"), "siege": Sign("╱", "rain")}
ABILITY_SIGNS: Final = {
    "spy": Sign("◉", "spy", "chip.spy"),
    "medic": Sign("✚", "medic", "chip.medic"),
    "bond": Sign("∞", "bond", "chip.bond"),
    "muster": Sign("≡", "muster", "chip.muster"),
    "morale": Sign("⇧", "morale", "chip.boost"),
    "horn": Sign("♪", "horn", "chip.boost"),
    "scorch": Sign("✹", "scorch", "chip.fire"),
    "decoy": Sign("⇄", "decoy"),
    "berserker": Sign("Ψ", "berserk", "chip.wild"),
    "mardroeme": Sign("♤", "mardroeme", "chip.wild"),
    "avenger": Sign("↻", "avenger", "chip.wild"),
    "clear": Sign("☼", "clear"),
}
OWN_EFFECT: Final = Sign("✦", "effect")
# By full name, where the short name that deck lists and records know is no name to go by.
LABELS: Final = {
    "Villentretenmerth": "Borch",
    "Dun Banner Medic": "Dun Banner",
    "Heavy Zerrikanian Fire Scorpion": "Scorpion",
    "Dwarven Skirmisher": "Skirmisher",
    "Elven Skirmisher": "Skirmisher",
    "Earth Elemental": "Elemental",
    "Fire Elemental": "Elemental",
    "Berserker": "Berserker",
    "Young Berserker": "Berserker",
    "Transformed Young Vildkaarl": "Young Bear",
}


@lru_cache(maxsize=1024)
def label_of(card: Card | Leader) -> str:
    """The one name that it has wherever it lies: whole words, unless they are too long for any card."""
    if card.name in LABELS:
        return LABELS[card.name]
    words = card.name.replace(":", " ").split()
    if isinstance(card, Leader) and card.faction in FACTIONS and ":" in card.name:
        return clip(words[0], LONGEST_LABEL)
    if not card.short_name.endswith(".") and len(card.short_name) < SHORT_NAME_LENGTH:
        return card.short_name
    whole = next((word for word in words if word.startswith(card.short_name.rstrip("."))), card.short_name)
    return clip(whole, LONGEST_LABEL)


def ability_sign(card: Card) -> Sign | None:
    if card.abilities:
        return ABILITY_SIGNS[card.abilities[0].partition("_")[0]]
    if card.kind == "weather":
        return Sign("".join(WEATHER_SIGNS[row].mark for row in card.rows), "weather")
    return OWN_EFFECT if card.effect else None


def row_sign(card: Card) -> Sign:
    """Where it goes, or for a weather card which rows it covers. A special card has no mark."""
    if card.kind == "special" or not card.rows:
        return Sign("", card.kind)
    word = card.rows[0] if len(card.rows) == 1 else "agile"
    return Sign("".join(ROW_SIGNS[row].mark for row in card.rows), word if card.is_unit else "weather")
