"""What any face of a card says besides its name: its strength, its copies, and what is happening to it."""

from typing import Final

from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.terminal.canvas import Span

MARK_WORDS: Final = {"burning": "burns", "leaving": "leaves"}
MARK_SIGNS: Final = {"burning": "✗", "leaving": "↑", "arriving": "+", "fresh": "•"}


def strength_badge(tile: Tile, room: int, *, padded: bool = False, plain_ink: str = "badge") -> Span:
    """The strength, with a sign for a hero, a boosted or a weakened unit; as much of it as fits."""
    card, strength = tile.card, tile.strength
    mark = MARK_SIGNS.get(tile.mark, "")
    if not card.is_unit:
        return mark, "bold"
    sign, ink = "", plain_ink
    if card.kind == "hero":
        sign, ink = "★", "badge.hero"
    elif strength != card.power:
        sign, ink = ("▲", "badge.boosted") if strength > card.power else ("▼", "badge.weakened")
    if tile.mark == "burning":
        sign, ink = "", "badge.weakened"
    full = f"{tile.was}→{strength}" if tile.was != strength else f"{mark}{strength}{sign}"
    roomy = f" {full} " if padded else f"{full:>2}" if room > 8 else full
    tight = f"{mark}{strength}" if mark else f"{strength}{sign}"
    return next((text for text in (roomy, full, tight) if len(text) <= room), str(strength)), ink


def copies_badge(tile: Tile) -> str:
    return f"×{tile.copies}" if tile.copies > 1 else ""
