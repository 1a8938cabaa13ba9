"""Figures and a few letters, three lines tall, from a grid of half blocks."""

from typing import Final

from gwent_cli.ui.terminal.canvas import Box, Canvas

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
    "I": "### .#. .#. .#. ###",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.",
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
    pixels = [".".join(parts) for parts in zip(*(_PIXELS[sign].split() for sign in text), strict=True)]
    pixels.insert(0, "." * len(pixels[0]))
    for line in range(3):
        signs = "".join(_HALVES[pair] for pair in zip(pixels[2 * line], pixels[2 * line + 1], strict=True))
        place = canvas.write(box.line(line), [(signs, ink)], align)
    return place._replace(y=box.y, height=3)
