"""The empty sleeve of a card that is missing from an album."""

from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.ui.table.faces import shows_picture
from gwent_cli.ui.table.picture_faces import draw_plate, pixels_of
from gwent_cli.ui.terminal.canvas import DASHED, HEAVY, Box, Canvas
from gwent_cli.ui.terminal.colours import channels, mix
from gwent_cli.ui.words.signs import label_of

# The darkest and the lightest shade of the trace that a picture leaves.
SHADES: Final = {"dark": (0x15110D, 0x54473A), "light": (0xBFB190, 0xF0E7CF)}


def draw_sleeve(canvas: Canvas, box: Box, card: Card | Leader, *, selected: bool = False) -> None:
    if shows_picture(canvas, box):
        dark, light = SHADES[canvas.palette]
        trace = tuple(
            tuple(mix(dark, light, sum(channels(pixel)) / (3 * 255)) for pixel in line)
            for line in pixels_of(card, box._replace(height=box.height - 1))
        )
        canvas.paint(box.x, box.y, trace)
        draw_plate(canvas, box.line(-1), card, "plate.selected" if selected else "bar muted")
    else:
        canvas.fill(box, "table")
        canvas.frame(box, "accent" if selected else "faint", HEAVY if selected else DASHED)
        name = label_of(card), "selected" if selected else "muted"
        canvas.write(box.line((box.height - 1) // 2), [name], 0.5)
