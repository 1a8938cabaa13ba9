"""Drawing a card: as a picture where the terminal and the room allow one, and otherwise in words."""

from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.ui.table.picture_faces import (
    draw_leader_face,
    draw_picture_face,
    draw_sideways_face,
    sideways_width,
)
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.table.text_faces import draw_text_face, draw_text_leader
from gwent_cli.ui.terminal.canvas import Box, Canvas

SMALL, WHOLE, DOUBLED = (12, 7), (16, 9), (32, 17)  # columns and lines. The second shows all of a picture
PICTURES_FROM: Final = 3  # lines


def shows_picture(canvas: Canvas, box: Box) -> bool:
    return canvas.pictures and box.height >= PICTURES_FROM


def draw_card(canvas: Canvas, box: Box, tile: Tile, *, selected: bool = False, in_hand: bool = False) -> None:
    if canvas.pictures and box.height == PICTURES_FROM and box.width >= sideways_width(tile):
        draw_sideways_face(canvas, box, tile, selected=selected)
    elif shows_picture(canvas, box):
        draw_picture_face(canvas, box, tile, selected=selected, in_hand=in_hand)
    else:
        draw_text_face(canvas, box, tile, selected=selected, in_hand=in_hand)


def draw_printed(canvas: Canvas, box: Box, card: Card | Leader, *, selected: bool = False) -> None:
    """A card by itself, as it is printed."""
    if isinstance(card, Card):
        draw_card(canvas, box, Tile(card, card.power, card.power), selected=selected, in_hand=True)
    elif shows_picture(canvas, box):
        draw_leader_face(canvas, box, card, selected=selected)
    else:
        draw_text_leader(canvas, box, card, selected=selected)
