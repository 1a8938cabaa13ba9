"""Colours as numbers, 0xRRGGBB, and the sums that painting needs."""

from functools import lru_cache

Colour = int
Pixels = tuple[tuple[Colour, ...], ...]  # lines, from the top


def channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


@lru_cache(maxsize=1 << 16)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour with this share of the other in it."""
    red, green, blue = (
        round(a + (b - a) * share) for a, b in zip(channels(colour), channels(other), strict=True)
    )
    return red << 16 | green << 8 | blue
