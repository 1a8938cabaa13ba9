"""Figures and a few letters, three lines tall, from a grid of half blocks."""

from typing import Final

from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.colours import mix
from gwent_cli.ui.terminal.theme import ground_of

_PIXELS: Final = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".##. #..# #### #..# #..#",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".#### #.... #..## #...# .###.",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "R": "###. #..# ###. #.#. #..#",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
}
_HALVES: Final = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}


def draw_large(canvas: Canvas, box: Box, text: str, ink: str, align: float = 0.5) -> Box:
    """Returns where it went. What cannot be drawn large is written on the middle line."""
    if not canvas.unicode or not set(text) <= set(_PIXELS):
        return canvas.write(box.line(1), [(text, ink)], align)._replace(y=box.y, height=3)
    pixels = _pixels_of(text)
    pixels.insert(0, "." * len(pixels[0]))
    for line in range(3):
        signs = "".join(_HALVES[pair] for pair in zip(pixels[2 * line], pixels[2 * line + 1], strict=True))
        place = canvas.write(box.line(line), [(signs, ink)], align)
    return place._replace(y=box.y, height=3)


def draw_title(canvas: Canvas, box: Box, text: str, ink: str, scale: int) -> None:
    """Centred, and shaded from light to dark as if cast in metal."""
    if not canvas.pictures:
        draw_large(canvas, box, text, ink)
        return
    colour, pixels = ground_of(canvas.palette, ink)[1], _pixels_of(text)
    width, height = scale * len(pixels[0]), scale * len(pixels)
    for y in range(height):
        light = 0.4 - 0.7 * y / (height - 1)
        shade = mix(colour, 0xFFFFFF if light > 0 else 0, abs(light))
        for x in range(width):
            if pixels[y // scale][x // scale] == "#":
                canvas.dot(box.x + (box.width - width) // 2 + x, 2 * box.y + scale + y, shade)


def _pixels_of(text: str) -> list[str]:
    return [".".join(parts) for parts in zip(*(_PIXELS[sign].split() for sign in text), strict=True)]
