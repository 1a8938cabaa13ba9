"""Colours as numbers, and the sums that painting needs."""

from functools import lru_cache
from typing import Final

from gwent_cli.cards.pictures import PALETTE

# 0xRRGGBB. Below zero lie the terminal's own: DEFAULT, and then its sixteen.
Colour = int
Pixels = tuple[tuple[Colour, ...], ...]  # lines, from the top

DEFAULT: Final = -1
CUBE_LEVELS: Final = (0, 95, 135, 175, 215, 255)
FIRST_OF_CUBE: Final = 16
FIRST_GREY: Final = 232
_CHOSEN_OF_256: Final = dict(PALETTE.values())


def system_colour(number: int) -> Colour:
    """One of the terminal's sixteen. It is its own inverse."""
    return -2 - number


def channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


@lru_cache(maxsize=1 << 15)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour with this share of the other in it."""
    pairs = zip(channels(colour), channels(other), strict=True)
    red, green, blue = (round(own + (added - own) * share) for own, added in pairs)
    return red << 16 | green << 8 | blue


@lru_cache(maxsize=1024)
def tinted(pixels: Pixels, tint: Colour, share: float) -> Pixels:
    return tuple(tuple(mix(colour, tint, share) for colour in line) for line in pixels)


def nearest_of_256(colour: Colour) -> int:
    """The number of the nearest colour in xterm's cube or on its ramp of greys."""
    if colour in _CHOSEN_OF_256:
        return _CHOSEN_OF_256[colour]
    wanted = channels(colour)
    red, green, blue = (min(range(6), key=lambda at: abs(CUBE_LEVELS[at] - level)) for level in wanted)
    grey = max(0, min(23, round((sum(wanted) / 3 - 8) / 10)))
    cube_error = sum(
        (CUBE_LEVELS[at] - level) ** 2 for at, level in zip((red, green, blue), wanted, strict=True)
    )
    grey_error = sum((8 + 10 * grey - level) ** 2 for level in wanted)
    return FIRST_OF_CUBE + 36 * red + 6 * green + blue if cube_error < grey_error else FIRST_GREY + grey
