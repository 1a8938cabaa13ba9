"""A card that burns to ash."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from gwent_cli.cards.pictures import PALETTE
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.cells import pixel_cell, pixels_in

FLAMES: Final = tuple(PALETTE[letter][0] for letter in "rrooyywyoR")  # from their tips down
TONGUES: Final = (0, 2, 4, 1, 3, 5, 2, 0, 3, 4, 1)  # pixels by which each column lags
ASHES: Final = tuple(PALETTE[letter][0] for letter in "KgKGg")


@contextmanager
def draw_burning(canvas: Canvas, box: Box, burnt: float) -> Iterator[None]:
    """Burns what is drawn in the block from the bottom up, and leaves a heap of ash on what lay beneath."""
    beneath = [line[box.x : box.right] for line in canvas.cells[box.y : box.bottom]]
    yield
    height = 2 * box.height
    tips = round(height - burnt * (height + len(FLAMES) + max(TONGUES)))
    flicker = box.x + 3 * int(10 * burnt)
    for x in range(box.width):
        tip = tips + TONGUES[(x + flicker) % len(TONGUES)]
        heap = min(round(4 * burnt), (min(x, box.width - 1 - x) + 1) * 2 // 3)
        for line in range(max(0, tip // 2), box.height):
            cell = canvas.cells[box.y + line][box.x + x]
            pixels, ground = list(pixels_in(cell)), pixels_in(beneath[line][x])
            for half in (0, 1):
                y = 2 * line + half
                if y >= tip + len(FLAMES):
                    is_ash = y >= height - heap
                    pixels[half] = ASHES[(3 * x + y) % len(ASHES)] if is_ash else ground[half]
                elif y >= tip:
                    pixels[half] = FLAMES[y - tip]
            canvas.lay(box.x + x, box.y + line, [[pixel_cell(*pixels)]])
