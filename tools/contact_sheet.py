"""Render a file of pictures as one image: python tools/contact_sheet.py monsters sheet.png [ID...]

Each picture stands whole, beside the crops that a hand and a row show. --blind leaves the names out.
"""

import argparse
import math
from itertools import chain
from pathlib import Path
from typing import Final

from PIL import Image, ImageDraw

from gwent_cli.ui.art.album import album
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.terminal.colours import Pixels, channels

COLUMNS: Final = 5
CELL: Final = 290, 200
# Width and height in a picture's pixels, the zoom, and the place in the cell.
CROPS: Final = ((16, 16, 11, (4, 4)), (12, 12, 8, (186, 4)), (12, 8, 8, (186, 116)))


def image_of(pixels: Pixels, zoom: int) -> Image.Image:
    size = len(pixels[0]), len(pixels)
    data = bytes(chain.from_iterable(channels(colour) for line in pixels for colour in line))
    return Image.frombytes("RGB", size, data).resize(
        (size[0] * zoom, size[1] * zoom), Image.Resampling.NEAREST
    )


def contact_sheet(name: str, ids: list[str], *, blind: bool = False) -> Image.Image:
    pictures = album(name)
    ids = ids or list(pictures)
    sheet = Image.new("RGB", (COLUMNS * CELL[0], math.ceil(len(ids) / COLUMNS) * CELL[1]), "#1d1712")
    for number, key in enumerate(ids):
        x, y = number % COLUMNS * CELL[0], number // COLUMNS * CELL[1]
        for width, height, zoom, (left, top) in CROPS:
            sheet.paste(image_of(painted(pictures[key], name, width, height), zoom), (x + left, y + top))
        ImageDraw.Draw(sheet).text((x + 4, y + 182), str(number + 1) if blind else key, font_size=13)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a file of pictures/, without .toml")
    parser.add_argument("image", type=Path)
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--blind", action="store_true")
    wanted = parser.parse_args()
    contact_sheet(wanted.file, wanted.ids, blind=wanted.blind).save(wanted.image)


if __name__ == "__main__":
    main()
