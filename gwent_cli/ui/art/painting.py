"""From a picture's letters to pixels of any size."""

from functools import lru_cache
from math import hypot
from typing import Final

from gwent_cli.cards.pictures import BACKDROP, PALETTE, SIDE
from gwent_cli.ui.art.album import Picture
from gwent_cli.ui.terminal.colours import Colour, Pixels, mix

FACTION_BACKDROPS: Final = {
    "northern_realms": 0x2F5A9E,
    "nilfgaard": 0x8A7434,
    "scoiatael": 0x356B3A,
    "monsters": 0x7E2A28,
    "skellige": 0x5E4590,
}
NEUTRAL_BACKDROP: Final = 0x6B5D48
SHADOW: Final = PALETTE["k"][0]
MIDDLE: Final = (SIDE - 1) / 2


def backdrop_of(faction: str) -> Colour:
    return FACTION_BACKDROPS.get(faction, NEUTRAL_BACKDROP)


@lru_cache(maxsize=2048)
def painted(picture: Picture, faction: str, width: int, height: int, scale: int = 1) -> Pixels:
    """The picture, cropped around its focus. Where more is asked for than it has, its backdrop goes on."""
    backdrop = PALETTE[picture.backdrop][0] if picture.backdrop else backdrop_of(faction)
    lines = picture.pixels.split()
    left = (SIDE * scale - width) // 2
    spare = SIDE * scale - height
    above = (height + 1) // 2 + (4 < height <= 8)  # in a low crop, the hair tells more than the chin
    top = min(spare, max(0, picture.focus * scale - above))

    def pixel(x: int, y: int) -> Colour:
        letter = lines[y][x] if 0 <= x < SIDE and 0 <= y < SIDE else BACKDROP
        if letter != BACKDROP:
            return PALETTE[letter][0]
        return mix(backdrop, SHADOW, min(3, int(hypot(x - MIDDLE, y - MIDDLE) / 2.2) - 1) * 0.13 + 0.13)

    return tuple(
        tuple(pixel((left + x) // scale, (top + y) // scale) for x in range(width)) for y in range(height)
    )
