"""A frame as an image, the way a terminal would show it. It needs the DejaVu fonts."""

from functools import cache
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from gwent_cli.ui.terminal.ansi import Frame
from gwent_cli.ui.terminal.cells import ATTRIBUTES, Cell
from gwent_cli.ui.terminal.colours import channels

WIDTH: Final = 9
HEIGHT: Final = 18
# Left, top, right and bottom in eighths of a cell. Terminals draw these themselves, since fonts leave seams.
BLOCKS: Final = {
    "█": (0, 0, 8, 8),
    "▀": (0, 0, 8, 4),
    "▄": (0, 4, 8, 8),
    "▌": (0, 0, 4, 8),
    "▐": (4, 0, 8, 8),
}


def screenshot(frame: Frame) -> Image.Image:
    image = Image.new("RGB", (len(frame[0]) * WIDTH, len(frame) * HEIGHT))
    for y, line in enumerate(frame):
        for x, cell in enumerate(line):
            image.paste(_image_of(cell), (x * WIDTH, y * HEIGHT))
    return image


@cache
def _image_of(cell: Cell) -> Image.Image:
    sign, front, behind, attributes = cell
    if attributes & ATTRIBUTES["reverse"]:
        front, behind = behind, front
    image = Image.new("RGB", (WIDTH, HEIGHT), channels(behind))
    if sign in BLOCKS:
        left, top, right, bottom = BLOCKS[sign]
        box = left * WIDTH // 8, top * HEIGHT // 8, right * WIDTH // 8, bottom * HEIGHT // 8
        image.paste(channels(front), box)
    else:
        ImageDraw.Draw(image).text((WIDTH / 2, 14), sign, channels(front), _font(attributes), anchor="ms")
    return image


@cache
def _font(attributes: int) -> ImageFont.FreeTypeFont:
    style = "Bold" if attributes & ATTRIBUTES["bold"] else ""
    if attributes & ATTRIBUTES["italic"]:
        style += "Oblique"
    return ImageFont.truetype(f"DejaVuSansMono-{style}.ttf" if style else "DejaVuSansMono.ttf", 15)
