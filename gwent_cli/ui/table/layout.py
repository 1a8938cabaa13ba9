"""Where each part of the board goes in a window of a given size, and how cards share a line."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.ui.table.badges import copies_badge
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.table.text_faces import FRAMED_FROM
from gwent_cli.ui.terminal.canvas import Box
from gwent_cli.ui.words.signs import label_of

# Lines for a row, the hand and the score band: the roomiest that fits is taken.
HEIGHTS: Final = (
    (7, 10, 3), (6, 9, 3), (6, 8, 3), (5, 9, 3), (5, 8, 3), (5, 7, 3), (4, 9, 3), (4, 8, 3), (4, 7, 3),
    (4, 6, 3), (4, 6, 1), (3, 7, 3), (3, 6, 3), (3, 6, 1), (3, 5, 1), (2, 6, 3), (2, 6, 1), (2, 5, 1),
    (2, 4, 1), (2, 2, 1),
)  # fmt: skip
ROOMY: Final = 10
SIDE_PANEL_FROM: Final = 110  # columns
MORE_SIGN: Final = 3  # columns for "‹2" or "12›"


class Layout(NamedTuple):
    far_hand: Box
    far_bar: Box
    far_rows: list[Box]  # siege, ranged, close
    band: Box
    near_rows: list[Box]  # close, ranged, siege
    near_bar: Box
    hand: Box
    prompt: Box  # shared with the history when there is no side panel
    side: Box | None


def lay_out(window: Box, *, far_hand: bool) -> Layout:
    side = min(50, max(30, window.width // 4)) if window.width >= SIDE_PANEL_FROM else 0
    far = 2 if far_hand else 0
    room = window.height - far - 3 - (2 if side else 4)  # less the bars, the footer and the prompt
    row, hand, band = next((fit for fit in HEIGHTS if 6 * fit[0] + fit[1] + fit[2] <= room), HEIGHTS[-1])
    boxes, y = [], 0
    for height in (far, 1, row, row, row, band, row, row, row, 1):
        boxes.append(Box(0, y, window.width - side, height))
        y += height
    gap = int(bool(side) and window.height - y - hand > 3)
    return Layout(
        far_hand=boxes[0],
        far_bar=boxes[1],
        far_rows=boxes[2:5],
        band=boxes[5],
        near_rows=boxes[6:9],
        near_bar=boxes[9],
        hand=Box(0, y, window.width, hand),
        prompt=Box(1, y + hand, window.width - 2, window.height - 1 - y - hand).below(gap),
        side=Box(window.width - side, 0, side, y) if side else None,
    )


class Spread(NamedTuple):
    tiles: list[tuple[int, Tile, Box]]  # each with its place in the line
    before: list[Tile]  # out of sight
    after: list[Tile]


def least_width(tile: Tile) -> int:
    return len(str(tile.strength)) + 1 + len(copies_badge(tile))


def needed_width(tile: Tile) -> int:
    return max(8, len(label_of(tile.card)))


def grouped(tiles: Sequence[Tile]) -> list[Tile]:
    return [tile._replace(copies=copies) for tile, copies in Counter(tiles).items()]


def tiers(count: int, box: Box, *, least: int = 0) -> list[tuple[slice, Box]]:
    """Too many cards to frame in one line lie in two, if there is the height. The first takes `least`."""
    if box.height < 4 or count * FRAMED_FROM[0] <= box.width:
        return [(slice(0, count), box)]
    split, height = max(least, (count + 1) // 2), min(3, box.height // 2)
    margin = 0 if least else (box.height - 2 * height) // 2
    upper = Box(box.x, box.y + margin, box.width, height)
    return [(slice(0, split), upper), (slice(split, count), upper._replace(y=upper.bottom))]


def spread(tiles: Sequence[Tile], box: Box, widths: range, focus: int | None) -> Spread:
    """Centre tiles in a line. They narrow to fit while the one in focus stays whole, and only then scroll."""
    if box.height >= 4 and len(tiles) * (ROOMY + 1) > box.width + 1:  # frames part them well enough
        width = min(widths[-1], box.width // len(tiles))
        x = box.x + (box.width - width * len(tiles)) // 2
        return Spread(
            [(n, tile, box._replace(x=x + n * width, width=width)) for n, tile in enumerate(tiles)], [], []
        )
    needs = [needed_width(tile) for tile in tiles]

    def sizes(width: int, whole: int | None) -> list[int]:
        """Once space is short, a tile takes no more than it needs."""
        if width >= ROOMY:
            return [width] * len(tiles)
        return [
            need if number == whole else max(min(width, need), widths.start, least_width(tile))
            for number, (tile, need) in enumerate(zip(tiles, needs, strict=True))
        ]

    # Whichever tile has the focus, the others keep their widths.
    neediest = needs.index(max(needs)) if focus is not None else None
    fitting = next(
        (w for w in reversed(widths) if sum(sizes(w, neediest)) + len(tiles) - 1 <= box.width), None
    )
    size = sizes(fitting or widths.start, focus)
    first, last = (0, len(tiles)) if fitting else _window(size, box.width - 2 * MORE_SIGN, focus)
    x = box.x + (box.width - sum(size[first:last]) - (last - first) + 1) // 2
    placed = []
    for number in range(first, last):
        placed.append((number, tiles[number], Box(x, box.y, size[number], box.height)))
        x += size[number] + 1
    return Spread(placed, list(tiles[:first]), list(tiles[last:]))


def _window(sizes: list[int], room: int, focus: int | None) -> tuple[int, int]:
    """The longest run of tiles around the focus that fits."""
    first = focus or 0
    last, room = first + 1, room - sizes[first] - 1
    while True:
        go_right = last < len(sizes) and (first == 0 or last - (focus or 0) <= (focus or 0) - first)
        neighbour = last if go_right else first - 1
        if neighbour < 0 or sizes[neighbour] + 1 > room:
            return first, last
        room -= sizes[neighbour] + 1
        first, last = min(first, neighbour), max(last, neighbour + 1)
