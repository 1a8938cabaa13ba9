"""The face of a card, from a two-line tile to a framed card with its full name."""

from typing import Final

from rich.cells import cell_len

from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.terminal.canvas import DASHED, DOUBLE, HEAVY, ROUND, Box, Canvas, Span, clip, wrap
from gwent_cli.ui.terminal.theme import faction_ground

FRAMED_FROM: Final = (9, 3)  # columns and lines
ROOMY: Final = 10  # columns at which every card is whole
TAGS: Final = {
    "scorch_close": "scorch",
    "scorch_ranged": "scorch",
    "scorch_siege": "scorch",
    "berserker": "berserk",
    "mardroeme": "mardr.",
}
# A sword, an arrow, a siege cart; snow, mist, rain.
EMBLEMS: Final = {"close": "•┼────", "ranged": "»───►", "siege": "○═╧═○"}
SKIES: Final = {"close": "* * *", "ranged": "~ ~ ~", "siege": "/ / /"}
MARK_TAGS: Final = {"burning": "burns", "leaving": "leaves"}
MARK_SIGNS: Final = {"burning": "✗", "leaving": "↑", "arriving": "+", "fresh": "•"}


def draw_card(canvas: Canvas, box: Box, tile: Tile, *, selected: bool = False, in_hand: bool = False) -> None:
    ground = "card.selected" if selected and tile.mark != "burning" else _ground(tile)
    canvas.fill(box, ground)
    soft = "" if ground in ("card.selected", "card.off", "card.burning") else "card.note"
    if tile.card is UNKNOWN:
        for line in range(box.height):
            canvas.put(box.x, box.y + line, "░" * box.width, "card.frame")
    elif box.width >= FRAMED_FROM[0] and box.height >= FRAMED_FROM[1] + in_hand:
        _draw_framed(canvas, box, tile, selected, in_hand, soft)
    else:
        _draw_tile(canvas, box, tile, selected, in_hand, soft)


def draw_printed(canvas: Canvas, box: Box, card: Card) -> None:
    """A card by itself, as it is printed."""
    draw_card(canvas, box, Tile(card, card.power, card.power), in_hand=True)


def least_width(tile: Tile) -> int:
    """Room for the strength, its sign and the count of copies."""
    return len(str(tile.strength)) + 1 + len(_copies(tile))


def needed_width(tile: Tile) -> int:
    """Room for all that an unframed tile says."""
    card, tag = tile.card, _tag(tile)
    top = len(_badge(tile, 8)[0] + _copies(tile))
    if card.is_unit and tag not in ("", "hero"):
        top += 1 + len(tag)
    return min(ROOMY, max(6, top, cell_len(card.short_name), 0 if card.is_unit else len(tag)))


def _draw_tile(canvas: Canvas, box: Box, tile: Tile, selected: bool, in_hand: bool, soft: str) -> None:
    card, copies = tile.card, _copies(tile)
    badge, badge_ink = _badge(tile, box.width - len(copies))
    x = canvas.put(box.x, box.y, badge, badge_ink)
    tag = _tag(tile)
    room = box.right - x - len(copies) - bool(badge)
    if box.height >= 3 + in_hand:
        canvas.put(box.x, box.y + 2, clip(tag, box.width, "."), soft)
    elif room >= len(tag) or (room >= 4 and card.abilities and card.is_unit):
        canvas.put(x + bool(badge), box.y, clip(tag, room, "."), soft)
    canvas.put(box.right - len(copies), box.y, copies, "bold")
    ink = "card.gold" if card.kind == "hero" and soft else "bold"
    canvas.put(
        box.x, box.y + 1, clip(_name(card, box.width), box.width, ""), f"{ink} underline" if selected else ink
    )
    if in_hand and box.height >= 3:
        canvas.put(box.x, box.bottom - 1, clip(_rows(card), box.width, ""), soft)


def _draw_framed(canvas: Canvas, box: Box, tile: Tile, selected: bool, in_hand: bool, soft: str) -> None:
    card, inside = tile.card, box.inset(1, 1)
    is_hero = card.kind == "hero"
    signs = HEAVY if selected else DOUBLE if is_hero else DASHED if tile.mark == "leaving" else ROUND
    shines = is_hero or tile.mark in ("arriving", "fresh")
    canvas.frame(box, soft and ("card.gold" if shines else "card.frame"), signs)
    copies = _copies(tile)
    canvas.put(box.x, box.y, *_badge(tile, box.width - len(copies) - 1, padded=True))
    canvas.put(box.right - 1 - len(copies), box.y, copies, "bold")

    names = _name_lines(card, inside)
    spare = inside.height - len(names) - 1  # lines besides the name and the ability
    lines: list[Span] = [(name, "card.gold" if is_hero and soft else "bold") for name in names]
    if spare > 0:
        lines = [(_emblem(card), soft and "card.frame"), *[("", "")] * (spare // 2), *lines]
    if spare >= 0:
        lines += [*[("", "")] * (inside.height - len(lines) - 1), (_tag(tile), f"{soft} italic")]
    for number, (text, ink) in enumerate(lines):
        canvas.write(inside.line(number), [(clip(text, inside.width, ""), ink)], 0.5)
    foot = _rows(card) if in_hand else _tag(tile) if spare < 0 else ""
    canvas.write(
        box.line(-1).inset(1), [(f" {foot} " if 0 < len(foot) <= inside.width - 2 else foot, soft)], 0.5
    )


def _emblem(card: Card) -> str:
    if card.is_unit:
        return EMBLEMS[card.rows[0]]
    return SKIES[card.rows[0]] if card.kind == "weather" and card.rows else "· ◆ ·"


def _name(card: Card, width: int) -> str:
    return card.name if cell_len(card.name) <= width else card.short_name


def _name_lines(card: Card, inside: Box) -> list[str]:
    """The full name if it can be wrapped above the ability, and otherwise the short one."""
    lines = ["".join(text for text, _ in line) for line in wrap([(card.name, "")], inside.width)]
    fits = len(lines) < inside.height - (inside.height > 3) and all(
        cell_len(line) <= inside.width for line in lines
    )
    return lines if fits else [_name(card, inside.width)]


def _ground(tile: Tile) -> str:
    if tile.mark == "burning":
        return "card.burning"
    if tile.mark in ("leaving", "unplayable"):
        return "card.off"
    return "card.weather" if tile.card.kind == "weather" else faction_ground(tile.card.faction)


def _badge(tile: Tile, room: int, *, padded: bool = False) -> Span:
    """The strength, with a sign for a hero, a boosted or a weakened unit; as much of it as fits."""
    card, strength = tile.card, tile.strength
    mark = MARK_SIGNS.get(tile.mark, "")
    if not card.is_unit:
        return mark, "bold"
    sign, ink = "", "badge"
    if card.kind == "hero":
        sign, ink = "★", "badge.hero"
    elif strength != card.power:
        sign, ink = ("▲", "badge.boosted") if strength > card.power else ("▼", "badge.weakened")
    if tile.mark == "burning":
        sign, ink = "", "badge.weakened"
    full = f"{tile.was}→{strength}" if tile.was != strength else f"{mark}{strength}{sign}"
    roomy = f" {full} " if padded else f"{full:>2}" if room > 8 else full
    return next(
        (
            text
            for text in (roomy, full, f"{mark}{strength}" if mark else f"{strength}{sign}")
            if len(text) <= room
        ),
        str(strength),
    ), ink


def _copies(tile: Tile) -> str:
    return f"×{tile.copies}" if tile.copies > 1 else ""


def _tag(tile: Tile) -> str:
    card = tile.card
    if tile.mark in MARK_TAGS:
        return MARK_TAGS[tile.mark]
    if not card.is_unit:
        return card.kind
    if card.abilities:
        return TAGS.get(card.abilities[0], card.abilities[0])
    return "effect" if card.effect else "hero" if card.kind == "hero" else ""


def _rows(card: Card) -> str:
    if len(card.rows) == 1:
        return card.rows[0]
    return "agile" if card.is_agile else "2 rows" if len(card.rows) == 2 else ""
