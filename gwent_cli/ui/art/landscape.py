"""A campaign's map as pixels, at any size: its ground, its coasts, and the haze over what is not reached."""

from functools import lru_cache
from math import hypot
from random import Random
from typing import Final

from gwent_cli.career.campaign import terrain
from gwent_cli.ui.art.props import Sprite
from gwent_cli.ui.terminal.colours import Colour, Pixels, mix

Spot = tuple[int, int]  # a pixel's column and line

GROUNDS: Final = {  # two shades
    terrain.SEA: (0x1C3F5E, 0x1E4465),
    terrain.MEADOW: (0x668A45, 0x6C904A),
    terrain.FOREST: (0x3F6A38, 0x446F3A),
    terrain.HILLS: (0x76785E, 0x7C7C64),
    terrain.SNOW: (0xB9C2C4, 0xC6CED0),
    terrain.MARSH: (0x55643F, 0x4D5D3E),
    terrain.FIELDS: (0xC7A94E, 0xB39340),
    terrain.VINEYARDS: (0x86A34A, 0x6E4A80),
}
STRIPED: Final = (terrain.FIELDS, terrain.VINEYARDS)
INKS: Final = {
    "e": 0x4E8F45, "E": 0x24502B, "b": 0x3A2A1A, "w": 0xF4F1E8, "s": 0xA9A8AE, "g": 0x55525E, "c": 0x3A6A8E,
    "a": 0x3C6068, "r": 0xC8352B, "R": 0x8E2420, "t": 0xE8D29A, "y": 0xF5CC4A,
}  # fmt: skip
# What stands on each ground: its pixels, and how far apart the copies are.
FEATURES: Final = {
    terrain.SEA: ("ccc", 9),
    terrain.MARSH: ("aa", 3),
    terrain.FOREST: (".e. eeE .b.", 3),
    terrain.HILLS: ("..s.. .ssg. sssgg", 4),
    terrain.SNOW: ("..w.. .wws. wwsgg", 4),
}
VILLAGE: Final = ".rR....  rrRR.rR  tttt.tt  tbtt.bt"
TOWN: Final = "...y...  ..rRR..  s.sss.s  sssssgg  sssbsgg"  # a place with a tournament
SHALLOWS, SAND = 0x2F6488, 0xC9B77E
HAZES: Final = {"dark": 0x191512, "light": 0xEFE5CA}
THICKEST_HAZE: Final = 0.5
SIGHT: Final = (0.17, 0.27)  # shares of the map's width, between which the haze thickens


@lru_cache(maxsize=4)
def landscape(signs: str, width: int, height: int, reached: tuple[Spot, ...], palette: str) -> Pixels:
    def hazed(colour: Colour, x: int, y: int) -> Colour:
        distance = min(hypot(x - column, y - line) for column, line in reached) / width
        thickness = min(1, max(0, distance - SIGHT[0]) / (SIGHT[1] - SIGHT[0]))
        return mix(colour, HAZES[palette], THICKEST_HAZE * round(4 * thickness) / 4)

    clear = _clear_landscape(signs, width, height)
    return tuple(tuple(hazed(colour, x, y) for x, colour in enumerate(line)) for y, line in enumerate(clear))


def settlement(*, is_town: bool) -> Sprite:
    """It stands on the spot (0, 0)."""
    lines = (TOWN if is_town else VILLAGE).split()
    return {
        (x - len(line) // 2, y - len(lines)): INKS[letter]
        for y, line in enumerate(lines)
        for x, letter in enumerate(line)
        if letter in INKS
    }


def stretched(signs: str, width: int, height: int) -> list[str]:
    """The ground at each of this many spots."""
    lines = signs.split()
    columns = [x * len(lines[0]) // width for x in range(width)]
    return ["".join(lines[y * len(lines) // height][x] for x in columns) for y in range(height)]


@lru_cache(maxsize=2)
def _clear_landscape(signs: str, width: int, height: int) -> Pixels:
    grounds, luck = stretched(signs, width, height), Random(0)

    def pixel(x: int, y: int) -> Colour:
        ground = grounds[y][x]
        around = grounds[y][max(0, x - 1) : x + 2] + "".join(
            line[x] for line in grounds[max(0, y - 1) : y + 2]
        )
        if ground == terrain.SEA and set(around) != {terrain.SEA}:
            return SHALLOWS
        if ground == terrain.MEADOW and terrain.SEA in around:
            return mix(SAND, GROUNDS[ground][0], 0.35)
        return GROUNDS[ground][y % 2 if ground in STRIPED else luck.random() < 0.3]

    pixels = [[pixel(x, y) for x in range(width)] for y in range(height)]
    for ground, (feature, apart) in FEATURES.items():
        lines = feature.split()
        for number, top in enumerate(range(0, height - len(lines), apart)):
            for column in range(number % 2 * apart // 2, width - len(lines[0]) - 1, apart + 1):
                left, foot = column + luck.randrange(2), top + len(lines) - 1
                if grounds[foot][left + 1 : left + len(lines[0])].strip(ground) == "":
                    _stamp(pixels, left, top, lines)
    return tuple(map(tuple, pixels))


def _stamp(pixels: list[list[Colour]], left: int, top: int, lines: list[str]) -> None:
    for y, line in enumerate(lines, top):
        for x, letter in enumerate(line, left):
            pixels[y][x] = INKS.get(letter, pixels[y][x])
