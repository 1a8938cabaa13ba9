"""The table's own things, worked out at any size: its wood, the backs of cards, the lives and the coin."""

from functools import lru_cache
from math import atan2, hypot, pi
from random import Random
from typing import Final

from gwent_cli.cards.pictures import PALETTE
from gwent_cli.ui.art.painting import SHADOW, backdrop_of
from gwent_cli.ui.terminal.colours import Colour, Pixels, mix

Sprite = dict[tuple[int, int], Colour]  # pixels by column and line; the rest shows through

# Three shades of grain, and the seam between two planks.
SURFACES: Final = {
    "dark": ((0x3B2817, 0x342214, 0x422D1A), 0x21150C),
    "light": ((0xDDC99C, 0xD7C191, 0xE3D1A8), 0xB9A06E),
}
WHITE, GOLD, DARK_GOLD, RED, DARK_RED, PINK = (PALETTE[letter][0] for letter in "wyYrRi")
RAYS: Final = 14
DULL_GEM: Final = 0x5A524A


@lru_cache(maxsize=128)
def plank(palette: str, number: int, width: int, height: int) -> Pixels:
    """One row's wood, or parchment in the light theme. Its grain stays put when the row grows."""
    shades, seam = SURFACES[palette]
    lines = []
    for y in range(height - 1):
        luck, line = Random(100 * number + y), list[Colour]()
        while len(line) < width:
            line += [luck.choices(shades, (3, 2, 1))[0]] * luck.randint(7, 26)
        lines.append(tuple(line[:width]))
    return *lines, (seam,) * width


@lru_cache(maxsize=64)
def card_back(faction: str, width: int, height: int) -> Pixels:
    """The faction's colour, with a border and a lozenge of gold."""
    cloth = mix(backdrop_of(faction), SHADOW, 0.15)

    def pixel(x: int, y: int) -> Colour:
        if x in (0, width - 1) or y in (0, height - 1):
            return mix(cloth, SHADOW, 0.45) if width < 5 else mix(DARK_GOLD, SHADOW, 0.3)
        reach = abs(2 * x + 1 - width) / width + abs(2 * y + 1 - height) / height
        return GOLD if reach < 0.3 else DARK_GOLD if reach < 0.46 else cloth

    return tuple(tuple(pixel(x, y) for x in range(width)) for y in range(height))


@lru_cache(maxsize=16)
def rays(width: int, height: int, ground: Colour, reach: float) -> Pixels:
    """Golden light from the middle, which fades into the ground. At a `reach` of 1 it touches the edges."""

    def pixel(x: int, y: int) -> Colour:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        is_in_ray = int(atan2(down * height, across * width) / pi * RAYS + RAYS + 0.5) % 2
        light = max(0, reach - hypot(across, down * 0.9)) * (0.9 if is_in_ray else 0.3)
        return mix(ground, GOLD, round(light * 12) / 12)

    return tuple(tuple(pixel(x, y) for x in range(width)) for y in range(height))


@lru_cache(maxsize=8)
def gem(size: int, *, lit: bool = True) -> Sprite:
    """A life: a ruby, lit from the upper left, or the dull stone of a lost one."""
    middle, sprite = (size - 1) / 2, {}
    for x in range(size):
        for y in range(size):
            if abs(x - middle) + abs(y - middle) <= middle + 0.5:
                slope = x + y - 2 * middle
                facet = PINK if x < middle and y < middle else DARK_RED if slope > middle / 2 else RED
                sprite[x, y] = facet if lit else mix(DULL_GEM, SHADOW, 0.4 * (slope > 0))
    return sprite


def coin(faction: str, size: int, turned: float) -> Sprite:
    """One face of the coin, as wide as it looks when `turned` from edge-on, 0, to face-on, 1."""
    middle, sprite = (size - 1) / 2, {}
    for x in range(size):
        for y in range(size):
            across, down = (x - middle) / max(turned, 1.5 / size), y - middle
            reach = hypot(across, down) / (size / 2)
            if 0.68 < reach <= 1:
                sprite[x, y] = GOLD if across + down < 0 else DARK_GOLD
            elif reach <= 1:
                is_emblem = abs(across) + abs(down) < size / 5
                sprite[x, y] = WHITE if is_emblem else mix(backdrop_of(faction), WHITE, 0.12)
    return sprite
