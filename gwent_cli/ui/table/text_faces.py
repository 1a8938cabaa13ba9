"""The face of a card in words alone, from a two-line tile to a framed card with an emblem."""

from typing import Final

from rich.cells import cell_len

from gwent_cli.cards.card import UNKNOWN, Card, Leader
from gwent_cli.ui.table.badges import MARK_WORDS, copies_badge, strength_badge
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.terminal.canvas import DASHED, DOUBLE, HEAVY, ROUND, Box, Canvas, Span
from gwent_cli.ui.terminal.theme import faction_ground
from gwent_cli.ui.words.signs import ability_sign, label_of

FRAMED_FROM: Final = (9, 3)  # columns and lines
# A sword, an arrow, a siege cart; snow, mist, rain.
EMBLEMS: Final = {"close": "•┼────", "ranged": "»───►", "siege": "○═╧═○"}
SKIES: Final = {"close": "* * *", "ranged": "~ ~ ~", "siege": "/ / /"}


def draw_text_face(
    canvas: Canvas, box: Box, tile: Tile, *, selected: bool = False, in_hand: bool = False
) -> None:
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


def draw_text_leader(canvas: Canvas, box: Box, leader: Leader, *, selected: bool = False) -> None:
    canvas.fill(box, "card.selected" if selected else faction_ground(leader.faction))
    canvas.frame(box, "" if selected else "card.gold", HEAVY if selected else DOUBLE)
    canvas.write(box.line((box.height - 1) // 2), [(_fitting(box.width, label_of(leader)), "bold")], 0.5)
    canvas.write(box.line(-1), [(" leader ", "")], 0.5)


def _draw_tile(canvas: Canvas, box: Box, tile: Tile, selected: bool, in_hand: bool, soft: str) -> None:
    card, copies = tile.card, copies_badge(tile)
    badge, badge_ink = strength_badge(tile, box.width - len(copies))
    x = canvas.put(box.x, box.y, badge, badge_ink)
    if box.height >= 3 + in_hand:
        canvas.put(box.x, box.y + 2, _tag(tile, box.width), soft)
    else:
        room = box.right - x - len(copies)
        spaced = bool(badge) and room > 1
        canvas.put(x + spaced, box.y, _tag(tile, room - spaced), soft)
    canvas.put(box.right - len(copies), box.y, copies, "bold")
    ink = "card.gold" if card.kind == "hero" and soft else "bold"
    canvas.put(box.x, box.y + 1, _fitting(box.width, label_of(card)), f"{ink} underline" if selected else ink)
    if in_hand and box.height >= 3:
        canvas.put(box.x, box.bottom - 1, _fitting(box.width, _rows(card)), soft)


def _draw_framed(canvas: Canvas, box: Box, tile: Tile, selected: bool, in_hand: bool, soft: str) -> None:
    card, inside = tile.card, box.inset(1, 1)
    is_hero = card.kind == "hero"
    signs = HEAVY if selected else DOUBLE if is_hero else DASHED if tile.mark == "leaving" else ROUND
    shines = is_hero or tile.mark in ("arriving", "fresh")
    canvas.frame(box, soft and ("card.gold" if shines else "card.frame"), signs)
    copies = copies_badge(tile)
    canvas.put(box.x, box.y, *strength_badge(tile, box.width - len(copies) - 1, padded=True))
    canvas.put(box.right - 1 - len(copies), box.y, copies, "bold")

    spare = inside.height - 2  # lines besides the name and the ability
    lines: list[Span] = [(_fitting(box.width, label_of(card)), "card.gold" if is_hero and soft else "bold")]
    if spare > 0:
        lines = [(_emblem(card), soft and "card.frame"), *[("", "")] * (spare // 2), *lines]
    if spare >= 0:
        lines += [
            *[("", "")] * (inside.height - len(lines) - 1),
            (_tag(tile, inside.width), soft),
        ]
    for number, line in enumerate(lines):
        canvas.write(box.line(1 + number), [line], 0.5)  # a long name may cover the frame
    foot = _rows(card) if in_hand else _tag(tile, inside.width) if spare < 0 else ""
    canvas.write(
        box.line(-1).inset(1), [(f" {foot} " if 0 < len(foot) <= inside.width - 2 else foot, soft)], 0.5
    )


def _emblem(card: Card) -> str:
    if card.is_unit:
        return EMBLEMS[card.rows[0]]
    return SKIES[card.rows[0]] if card.kind == "weather" and card.rows else "· ◆ ·"


def _fitting(width: int, *wordings: str) -> str:
    """The first that fits. A word is never cut."""
    return next((text for text in wordings if cell_len(text) <= width), "")


def _ground(tile: Tile) -> str:
    if tile.mark == "burning":
        return "card.burning"
    if tile.mark in ("leaving", "unplayable"):
        return "card.off"
    return "card.weather" if tile.card.kind == "weather" else faction_ground(tile.card.faction)


def _tag(tile: Tile, room: int) -> str:
    card, sign = tile.card, ability_sign(tile.card)
    if tile.mark in MARK_WORDS:
        return _fitting(room, MARK_WORDS[tile.mark])
    if not card.is_unit:
        return _fitting(room, card.kind)
    if sign:
        return _fitting(room, str(sign), sign.word, sign.mark)
    return _fitting(room, "hero") if card.kind == "hero" else ""


def _rows(card: Card) -> str:
    if len(card.rows) == 1:
        return card.rows[0]
    return "agile" if card.is_agile else "2 rows" if len(card.rows) == 2 else ""
