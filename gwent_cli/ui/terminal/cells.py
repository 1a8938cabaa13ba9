"""What a terminal's cell holds: a sign in a style, or two pixels."""

from functools import lru_cache
from typing import Final, NamedTuple

from rich.color import Color, ColorType
from rich.style import Style

from gwent_cli.ui.terminal.colours import DEFAULT, Colour, Pixels, channels, system_colour

# The sign, the colours in front and behind, and a sum of attributes. A plain tuple, as a frame has thousands.
Cell = tuple[str, Colour, Colour, int]

ATTRIBUTES: Final = {"bold": 1, "dim": 2, "italic": 4, "underline": 8, "reverse": 16}
PICTORIAL: Final = 32  # an attribute of our own: the cell is part of a picture, and holds no text
UPPER_HALF: Final = "▀"


class Ink(NamedTuple):
    """A style, ready to lay over cells. What it leaves as None shows through."""

    front: Colour | None
    behind: Colour | None
    adds: int
    keeps: int

    def over(self, ground: Cell, sign: str) -> Cell:
        _, front, behind, attributes = ground
        return (
            sign,
            front if self.front is None else self.front,
            behind if self.behind is None else self.behind,
            attributes & self.keeps | self.adds,
        )


@lru_cache(maxsize=1024)
def ink_of(style: Style) -> Ink:
    adds = sum(bit for name, bit in ATTRIBUTES.items() if getattr(style, name))
    keeps = sum(bit for name, bit in ATTRIBUTES.items() if getattr(style, name) is None)
    return Ink(_colour_of(style.color), _colour_of(style.bgcolor), adds, keeps)


def style_of_cell(cell: Cell) -> Style:
    _, front, behind, attributes = cell
    flags = {name: True for name, bit in ATTRIBUTES.items() if attributes & bit}
    return Style.parse(" ".join(flags) or "none") + Style(color=_color(front), bgcolor=_color(behind))


def pixel_cell(upper: Colour, lower: Colour) -> Cell:
    return " " if upper == lower else UPPER_HALF, upper, lower, PICTORIAL


def pixels_in(cell: Cell) -> tuple[Colour, Colour]:
    """The upper and the lower one. Under text, both are the ground."""
    _, front, behind, attributes = cell
    return (front, behind) if attributes & PICTORIAL else (behind, behind)


def has_text(cell: Cell) -> bool:
    return cell[3] != PICTORIAL and (cell[0] != " " or bool(cell[3]))


@lru_cache(maxsize=1024)
def pixel_cells(pixels: Pixels) -> tuple[tuple[Cell, ...], ...]:
    """A line of cells for every two lines of pixels."""
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return tuple(tuple(map(pixel_cell, upper, lower)) for upper, lower in pairs)


def _colour_of(color: Color | None) -> Colour | None:
    if color is None:
        return None
    if color.type is ColorType.DEFAULT:
        return DEFAULT
    if color.type is ColorType.STANDARD and color.number is not None:
        return system_colour(color.number)
    return int(color.get_truecolor().hex[1:], 16)


def _color(colour: Colour) -> Color | None:
    if colour == DEFAULT:
        return None
    return Color.from_ansi(system_colour(colour)) if colour < 0 else Color.from_rgb(*channels(colour))
