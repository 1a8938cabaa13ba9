"""The face of a card as a picture, with its strength and ability on it and its name beneath."""

from typing import Final

from rich.cells import cell_len

from gwent_cli.cards.card import UNKNOWN, Card, Leader
from gwent_cli.cards.pictures import SIDE
from gwent_cli.ui.art.lookup import picture_of
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.art.props import card_back
from gwent_cli.ui.table.badges import MARK_WORDS, copies_badge, strength_badge
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.colours import Pixels, tinted
from gwent_cli.ui.words.signs import ability_sign, label_of

SPENT: Final = 0x2A2724, 0.65  # a tint, and its share
MARK_TINTS: Final = {"burning": (0xE8501A, 0.55), "leaving": SPENT, "unplayable": SPENT}
CHILL: Final = 0x8FB4D0, 0.22  # on a unit that weather has weakened

THUMBNAIL: Final = 8  # columns, at least, of the picture on a card that lies on its side


def sideways_width(tile: Tile) -> int:
    """The columns that a low card needs to have its words beside its picture, and none on it."""
    return THUMBNAIL + 1 + max(7, cell_len(label_of(tile.card)), len(_ability_word(tile)))


def pixels_of(card: Card | Leader, box: Box) -> Pixels:
    """The card's picture to fill this box, doubled if the box is much larger than a picture."""
    scale = 2 if min(box.width, 2 * box.height) > SIDE + 4 else 1
    return painted(picture_of(card), card.faction, box.width, 2 * box.height, scale)


def draw_picture_face(
    canvas: Canvas, box: Box, tile: Tile, *, selected: bool = False, in_hand: bool = False
) -> None:
    card, window = tile.card, box._replace(height=box.height - 1)
    if card is UNKNOWN:
        canvas.paint(box.x, box.y, card_back("", box.width, 2 * box.height))
        return
    if cell_len(label_of(card)) <= box.width:
        draw_plate(canvas, box.line(-1), card, _plate_of(tile, selected=selected))
    else:  # no room for the name, so the picture has its line
        window = box
    _paint(canvas, window, tile)

    copies = copies_badge(tile)
    badge, ink = strength_badge(tile, box.width - len(copies), padded=box.width > 9, plain_ink="badge.plain")
    canvas.put(box.x, box.y, badge, ink if card.is_unit else "chip")
    canvas.put(box.right - len(copies), box.y, copies, "chip")
    # On a low picture, the ability's sign goes beside the strength, which leaves the eyes in sight.
    spare = min(3, box.width - len(badge) - len(copies))
    is_low = window.height < 3 + in_hand and spare > 0
    _draw_ability(
        canvas, Box(box.right - len(copies) - spare, box.y, spare, 1) if is_low else window.line(-1), tile
    )


def draw_sideways_face(canvas: Canvas, box: Box, tile: Tile, *, selected: bool = False) -> None:
    """For a low row with room to spare: the strength, the name and the ability stand beside the picture."""
    thumbnail = THUMBNAIL + box.width - sideways_width(tile)
    _paint(canvas, box._replace(width=thumbnail), tile)
    words = box._replace(x=box.x + thumbnail, width=box.width - thumbnail)
    canvas.fill(words, _plate_of(tile, selected=selected))
    copies = copies_badge(tile)
    canvas.write(words, [strength_badge(tile, words.width - len(copies), padded=True, plain_ink="chip")])
    canvas.write(words, [(copies, "")], 1)
    canvas.write(words.line(1), [(" ", ""), (label_of(tile.card), "underline" if selected else "")])
    if word := _ability_word(tile):
        sign = ability_sign(tile.card)
        canvas.write(
            words.line(2),
            [(f" {word:<{words.width - 1}}", sign.ink if sign and tile.mark not in MARK_WORDS else "chip")],
        )


def _ability_word(tile: Tile) -> str:
    return MARK_WORDS.get(tile.mark) or str(ability_sign(tile.card) or "")


def _paint(canvas: Canvas, box: Box, tile: Tile) -> None:
    pixels = pixels_of(tile.card, box)
    if tint := MARK_TINTS.get(tile.mark) or (CHILL if tile.strength < tile.card.power else None):
        pixels = tinted(pixels, *tint)
    canvas.paint(box.x, box.y, pixels)


def _plate_of(tile: Tile, *, selected: bool) -> str:
    if selected:
        return "plate.selected"
    if tile.mark in ("leaving", "unplayable"):
        return "plate.off"
    return "plate.hero" if tile.card.kind == "hero" else "plate"


def draw_leader_face(
    canvas: Canvas, box: Box, leader: Leader, *, spent: bool = False, selected: bool = False
) -> None:
    pixels = pixels_of(leader, box._replace(height=box.height - 1))
    canvas.paint(box.x, box.y, tinted(pixels, *SPENT) if spent else pixels)
    plate = "plate.selected" if selected else "plate.off" if spent else "plate.hero"
    draw_plate(canvas, box.line(-1), leader, plate)


def draw_plate(canvas: Canvas, line: Box, card: Card | Leader, ground: str) -> None:
    """A name is whole, or it is left out. Only a card held up large has room for its full one."""
    canvas.fill(line, ground)
    names = (card.name, label_of(card)) if line.width > SIDE + 4 else (label_of(card),)
    name = next((name for name in names if cell_len(name) <= line.width), "")
    canvas.write(line, [(name, "underline" if ground == "plate.selected" else "")], 0.5)


def _draw_ability(canvas: Canvas, line: Box, tile: Tile) -> None:
    if word := MARK_WORDS.get(tile.mark):
        wordings, ink = (f" {word} ", word, ""), "chip"
    elif sign := ability_sign(tile.card):
        named = str(sign) if tile.card.is_unit else f" {sign.mark} "  # a special card's name says it
        wordings, ink = (named, f" {sign.mark} " if line.width > 2 else sign.mark, sign.mark), sign.ink
    else:
        return
    canvas.write(line, [(next((text for text in wordings if len(text) <= line.width), ""), ink)], 1)
