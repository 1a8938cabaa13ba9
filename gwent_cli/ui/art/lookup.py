"""Which picture and flavour text a card has: its own, the one that we ship, or one made up from parts."""

from functools import lru_cache
from typing import Final
from zlib import crc32

from gwent_cli.cards.card import NEUTRAL, Card, Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.pictures import BACKDROP, PORTRAIT_FILES
from gwent_cli.ui.art.album import Picture, album

ALBUMS: Final = (NEUTRAL, *FACTIONS)
CLOTH: Final = "uU"  # the light and dark shades of a generic picture that each card dyes in its own way
DYES: Final = (CLOTH, "rR", "eE", "vV", "aA", "yY", "iI", "mM", "oO")
LOST_ON_THE_BACKDROP: Final = {"northern_realms": "uU", "monsters": "rR", "scoiatael": "eE", "skellige": "vV"}


@lru_cache(maxsize=1024)
def picture_of(card: Card | Leader) -> Picture:
    if card.picture:
        return Picture(card.picture)
    return _shipped(card) or _generic(card)


def flavour_of(card: Card | Leader) -> str:
    shipped = _shipped(card)
    return card.flavour or (shipped.flavour if shipped else "")


def portrait(name: str) -> Picture:
    """By the id of an opponent, an agent, a campaign's player or a card. Otherwise a stranger's."""
    if drawn := next((album(file)[name] for file in PORTRAIT_FILES if name in album(file)), None):
        return drawn
    card = standard_cards().cards.get(name) or standard_cards().leaders.get(name)
    return picture_of(card) if card else album("opponents")["stranger"]


def _shipped(card: Card | Leader) -> Picture | None:
    """The card's own faction is opened first, and so is usually the only one."""
    names = sorted(ALBUMS, key=lambda name: name != card.faction)
    return next((album(name)[card.id] for name in names if card.id in album(name)), None)


def _generic(card: Card | Leader) -> Picture:
    """A figure for its row, in colours that follow from its id, with its ability's emblem."""
    parts = album("generic")
    figure = parts[_figure_of(card)]
    dyes = [dye for dye in DYES if dye != LOST_ON_THE_BACKDROP.get(card.faction)]
    pixels = figure.pixels.translate(str.maketrans(CLOTH, dyes[crc32(card.id.encode()) % len(dyes)]))
    if isinstance(card, Card) and (card.abilities or card.effect):
        ability = card.abilities[0].partition("_")[0] if card.abilities else "effect"
        emblem = parts.get(f"on_{ability}", parts["on_effect"]).pixels
        pixels = "".join(
            under if over == BACKDROP else over for under, over in zip(pixels, emblem, strict=True)
        )
    return Picture(pixels, figure.focus, figure.backdrop)


def _figure_of(card: Card | Leader) -> str:
    if isinstance(card, Leader):
        return "leader"
    if card.kind == "hero":
        return f"hero_{card.rows[0]}"
    if card.is_unit:
        return "agile" if card.is_agile else card.rows[0]
    return card.kind
