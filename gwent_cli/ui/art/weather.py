"""Snow, fog and rain over a row, as they are at a given time."""

from functools import lru_cache
from math import sin
from random import Random
from typing import Final

from gwent_cli.ui.terminal.canvas import Box, Canvas

# A colour, and its share in the row's wood.
SKY_TINTS: Final = {
    "dark": {"close": (0x6FA0C8, 0.5), "ranged": (0x77807F, 0.5), "siege": (0x1F3A5C, 0.68)},
    "light": {"close": (0x7FB4E0, 0.72), "ranged": (0x99A3A6, 0.75), "siege": (0x6F8AAE, 0.72)},
}
SNOW: Final = 0xF6FAFF
MIST: Final = 0xE4E8E6
RAIN: Final = 0xC4DEF5
PIXELS_A_FLAKE: Final = 34
PIXELS_A_DROP: Final = 64
PIXELS_A_WISP: Final = 110


def draw_weather(canvas: Canvas, box: Box, row: str, seconds: float, seed: int) -> None:
    {"close": _snow, "ranged": _fog, "siege": _rain}[row](canvas, box, seconds, seed)


@lru_cache(maxsize=64)
def _scatter(count: int, seed: int) -> list[tuple[float, float, float]]:
    """For each particle, shares of the width and of the height, and one that sets it apart from the rest."""
    luck = Random(seed)
    return [((number + luck.random()) / count, luck.random(), luck.random()) for number in range(count)]


def _snow(canvas: Canvas, box: Box, seconds: float, seed: int) -> None:
    width, height = box.width, 2 * box.height
    for across, down, weight in _scatter(width * height // PIXELS_A_FLAKE, seed):
        y = int(down * height + seconds * (2 + 3 * weight))
        x = int(across * width + 1.3 * sin(y * 0.7 + 9 * weight))
        canvas.dot(box.x + x % width, 2 * box.y + y % height, SNOW, 1 if weight > 0.45 else 0.55)


def _fog(canvas: Canvas, box: Box, seconds: float, seed: int) -> None:
    width, height = box.width, 2 * box.height
    for across, down, weight in _scatter(max(3, width * height // PIXELS_A_WISP), seed):
        left, y = int(across * width + seconds * (1.5 + 3 * weight)), int(down * (height - 1))
        length = 12 + int(12 * weight)
        for line, (start, end) in enumerate(((3, length - 4), (0, length))):
            for x in range(left + start, left + end):
                canvas.dot(box.x + x % width, 2 * box.y + y + line, MIST, 0.24)


def _rain(canvas: Canvas, box: Box, seconds: float, seed: int) -> None:
    width, height = box.width, 2 * box.height
    for across, down, weight in _scatter(max(4, width * height // PIXELS_A_DROP), seed):
        head = int(down * height + seconds * (11 + 5 * weight))
        for fallen in range(head - 2, head + 1):
            x = int(across * width) - fallen
            canvas.dot(box.x + x % width, 2 * box.y + fallen % height, RAIN, 0.6)
