"""The head of the start menu: the game's name in gold on the table's wood, between two heroes."""

from functools import lru_cache
from typing import Final

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.ui.art.painting import SHADOW
from gwent_cli.ui.art.props import plank
from gwent_cli.ui.portraits import largest_card
from gwent_cli.ui.table.faces import DOUBLED, SMALL, WHOLE, draw_printed
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.colours import Pixels, mix

NAME: Final = (
    "..####.#..####...####..#######..###..####..########",
    ".##...##...##.....##....##...#...##....#...#..##..#",
    "##.....#...##.....##....##.......###...#......##...",
    "##.........##..#..##....##..#....####..#......##...",
    "##.........##..#..##....#####....#.###.#......##...",
    "##..####...##.###.##....##..#....#..####......##...",
    "##....##....#######.....##.......#...###......##...",
    ".##...##....###.###.....##...#...#....##......##...",
    "..#####......#...#.....#######..###....#.....####..",
)
# The letters' metal, from top to bottom.
GILDING: Final = {"dark": (0xFFF0B0, 0xD08A20), "light": (0xB8321A, 0x5A1414)}
HEROES: Final = ("geralt_of_rivia", "cirilla_fiona_elen_riannon")  # to the left and the right of the name
PLANK_LINES: Final = 4


def banner_height(canvas: Canvas) -> int:
    """That of a card in one of its sizes, with a margin where it can be spared."""
    _, _, width, height = canvas.box
    if canvas.pictures and width >= 124 and height >= 46:
        return DOUBLED[1] + 2
    return WHOLE[1] + 2 if height >= 29 else SMALL[1] + 1


def draw_banner(canvas: Canvas, box: Box, motto: str) -> None:
    room = box.below(1 - box.height % 2)  # an odd line goes above
    scale = 2 if box.width >= 176 and box.height > DOUBLED[1] else 1
    title = room.centred(scale * len(NAME[0]) + 1, 5 * scale + 2)
    if canvas.pictures:
        canvas.paint(box.x, box.y, _sign(canvas.palette, box, title, scale))
    else:
        canvas.fill(box, "panel")
        _write_name(canvas, title)
    canvas.write(title.line(-1), [(motto, "")], 0.5)
    beside = room._replace(width=title.x - box.x)
    size = largest_card(canvas, beside.width - 2, box.height)
    for hero, x in zip(HEROES, (box.x, box.right - beside.width), strict=True):
        draw_printed(canvas, beside._replace(x=x).centred(*size), standard_cards().cards[hero])


def _write_name(canvas: Canvas, box: Box) -> None:
    """In signs that each stand for two pixels."""
    signs, pixels = " ▄▀█" if canvas.unicode else ' m"#', ("." * len(NAME[0]), *NAME)
    for number, lines in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        text = "".join(
            signs[2 * (upper == "#") + (lower == "#")] for upper, lower in zip(*lines, strict=True)
        )
        canvas.write(box.line(number), [(text, "accent")])


@lru_cache(maxsize=4)
def _sign(palette: str, box: Box, title: Box, scale: int) -> Pixels:
    """Planks to fill the box, with the name and its shadow at the top of `title`."""
    wood = [
        list(line)
        for number in range(box.height // PLANK_LINES + 2)
        for line in plank(palette, number, box.width, 2 * PLANK_LINES)
    ][PLANK_LINES : PLANK_LINES + 2 * box.height]  # from the middle of a plank, so the motto is on no seam
    left, top, height = title.x - box.x, 2 * (title.y - box.y) + 1, scale * len(NAME)
    inked = [
        (left + x, top + y)
        for y in range(height)
        for x in range(scale * len(NAME[0]))
        if NAME[y // scale][x // scale] == "#"
    ]
    for x, y in inked:
        wood[y + 1][x + 1] = mix(wood[y + 1][x + 1], SHADOW, 0.8 if palette == "dark" else 0.25)
    for x, y in inked:
        wood[y][x] = mix(*GILDING[palette], (y - top) / (height - 1))
    return tuple(map(tuple, wood))
