"""Pictures: 16 by 16 pixels on one palette, written as letters."""

import re
import tomllib
from functools import cache
from typing import Final

from gwent_cli.errors import GwentError
from gwent_cli.files import shipped

SIDE: Final = 16  # pixels
BACKDROP: Final = "."
# Each letter's colour, and the one that stands in for it on a terminal of 256 colours.
PALETTE: Final = {
    "k": (0x16121A, 233),  # black
    "K": (0x2C2733, 235),  # charcoal
    "g": (0x4F4B58, 239),  # dark grey
    "G": (0x85828F, 245),  # grey
    "s": (0xBFC0C8, 250),  # silver
    "w": (0xF4F1E8, 255),  # white
    "p": (0xF6DCC8, 224),  # pale skin
    "f": (0xEAB893, 180),  # skin
    "F": (0xBF8565, 137),  # skin in shadow
    "d": (0x8F5A45, 95),  # skin in deep shadow
    "b": (0x4A2F1C, 52),  # dark brown
    "B": (0x85552E, 94),  # brown
    "t": (0xC09055, 179),  # tan
    "T": (0xE8D29A, 223),  # straw
    "y": (0xF5CC4A, 221),  # gold
    "Y": (0xB8892A, 136),  # dark gold
    "o": (0xEE8426, 208),  # orange
    "O": (0xB04E1C, 130),  # auburn
    "r": (0xC8352B, 160),  # red
    "R": (0x74191B, 88),  # dark red
    "i": (0xE58A9A, 174),  # pink
    "I": (0xA8506E, 131),  # dark rose
    "l": (0xA9D86E, 149),  # lime
    "e": (0x58B04A, 71),  # green
    "E": (0x27612F, 22),  # dark green
    "m": (0x7D8A4A, 101),  # olive
    "M": (0x454F2B, 58),  # dark olive
    "n": (0xA7B39C, 144),  # pale sage
    "N": (0x6C7A70, 243),  # dark sage
    "a": (0x3FB5A5, 73),  # teal
    "A": (0x1D5A5E, 23),  # dark teal
    "c": (0x9FDCF0, 153),  # ice blue
    "C": (0x5D93AD, 67),  # steel blue
    "u": (0x3F74CF, 26),  # blue
    "U": (0x203A75, 18),  # dark blue
    "v": (0x9A62D0, 134),  # violet
    "V": (0x4C2D72, 54),  # dark violet
}
PORTRAIT_FILES: Final = ("opponents", "traders", "mainland", "far_shores")  # in `pictures/`
LETTERS: Final = frozenset((BACKDROP, *PALETTE))
STORED_FORM: Final = " ".join([f"[{BACKDROP}{''.join(PALETTE)}]{{{SIDE}}}"] * SIDE)  # a pattern


def read_pixels(text: str) -> str:
    """A picture as typed, in its stored form: its lines of pixels with a space between them.

    An error's line counts within the text. Spaces between pixels are ignored.
    """
    lines = [(number, "".join(line.split())) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, pixels.replace("…", 3 * BACKDROP)) for number, pixels in lines if pixels]
    for number, pixels in lines:
        if not LETTERS.issuperset(pixels):
            strange = next(letter for letter in pixels if letter not in LETTERS)
            cause = f"{strange!r} is no colour of a picture. Use a dot, or one of {''.join(PALETTE)}."
            raise GwentError(cause, line=number)
        if len(pixels) != SIDE:
            raise GwentError(f"a picture's line needs {SIDE} pixels, not {len(pixels):,}.", line=number)
    if len(lines) != SIDE:
        raise GwentError(f"a picture needs {SIDE} lines of pixels, not {len(lines):,}.")
    return " ".join(pixels for _, pixels in lines)


def read_picture_value(text: str) -> str:
    """As `read_pixels`, for a value in a TOML file: an error names the picture's line in its text."""
    try:
        return read_pixels(text)
    except GwentError as error:
        raise GwentError(f"on its line {error.line}, {error.cause}" if error.line else error.cause) from None


def is_stored_form(pixels: str) -> bool:
    return bool(re.fullmatch(STORED_FORM, pixels))


@cache
def portrait_ids() -> list[str]:
    texts = ((shipped("pictures") / f"{name}.toml").read_text(encoding="utf-8") for name in PORTRAIT_FILES)
    return [key for text in texts for key in tomllib.loads(text) if key != "format"]
