"""How cards share a line: in a hand, where they keep their width, and in a row, where they close up."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from rich.cells import cell_len

from gwent_cli.ui.table.badges import copies_badge
from gwent_cli.ui.table.picture_faces import sideways_width
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.terminal.canvas import Box
from gwent_cli.ui.words.signs import label_of

MORE_SIGN: Final = 3  # columns for "‹2" or "12›"
NARROWEST_NAMED: Final = 7
NARROWEST: Final = 3
UNCROWDED: Final = 9  # columns for each card, below which copies lie on one another


class Spread(NamedTuple):
    tiles: list[tuple[int, Tile, Box]]  # each with its place in the line
    before: list[Tile]  # out of sight
    after: list[Tile]


def spread_hand(tiles: Sequence[Tile], box: Box, width: int, focus: int | None) -> Spread:
    """A card is as wide in a full hand as in an empty one. The gaps close, and then the hand scrolls."""
    widths = [max(width, _name_width(tile)) for tile in tiles]
    gap = next((gap for gap in (2, 1, 0) if _fits(widths, gap, box.width - gap)), 1)
    return _placed(tiles, widths, gap, box, focus)


def spread_row(tiles: Sequence[Tile], box: Box, widest: int, focus: int | None) -> Spread:
    """Cards narrow down to their names. Past that they give up their names, but for the one in focus."""
    for width in range(widest, NARROWEST_NAMED - 1, -1):
        if _fits(widths := _named_widths(tiles, width), 1, box.width):
            return _placed(tiles, widths, 1, box, focus)
    # Room is kept for the longest name, so that the others stay as they are while the focus moves.
    kept = 0 if focus is None else max(map(_name_width, tiles))
    for width in range(NARROWEST_NAMED + 1, NARROWEST - 1, -1):
        widths = [max(width, _badge_width(tile)) for tile in tiles]
        if _fits(widths, gap := int(width > NARROWEST), box.width - max(0, kept - width)):
            break
    if focus is not None:
        widths[focus] = max(widths[focus], _name_width(tiles[focus]))
    return _placed(tiles, widths, gap, box, focus)


def spread_sideways(tiles: Sequence[Tile], box: Box) -> Spread | None:
    """Each with its words beside its picture, if they all fit so."""
    for wider in (4, 2, 0):
        if _fits(widths := [sideways_width(tile) + wider for tile in tiles], 1, box.width):
            return _placed(tiles, widths, 1, box, None)
    return None


def stacked(tiles: Sequence[Tile], room: int) -> Sequence[Tile]:
    """In a crowded row, copies lie on one another."""
    if _fits(_named_widths(tiles, UNCROWDED), 1, room):
        return tiles
    return [tile._replace(copies=copies) for tile, copies in Counter(tiles).items()]


def tiers_wanted(tiles: Sequence[Tile], room: int) -> int:
    """How many lines of cards a row needs to show every name, up to two."""
    if not tiles:
        return 0
    return 1 if _fits(_named_widths(tiles, NARROWEST_NAMED), 1, room) else 2


def _name_width(tile: Tile) -> int:
    return cell_len(label_of(tile.card))


def _badge_width(tile: Tile) -> int:
    """Room for the strength, its sign and the count of copies."""
    return len(str(tile.strength)) + 1 + len(copies_badge(tile))


def _named_widths(tiles: Sequence[Tile], width: int) -> list[int]:
    return [max(width, _name_width(tile), _badge_width(tile)) for tile in tiles]


def _fits(widths: Sequence[int], gap: int, room: int) -> bool:
    return sum(widths) + gap * (len(widths) - 1) <= room


def _placed(tiles: Sequence[Tile], widths: list[int], gap: int, box: Box, focus: int | None) -> Spread:
    """Centred, or as many around the focus as fit."""
    first, last = 0, len(tiles)
    if not _fits(widths, gap, box.width):
        first, last = _window([width + gap for width in widths], box.width - 2 * MORE_SIGN + gap, focus or 0)
    x = box.x + (box.width - sum(widths[first:last]) - gap * (last - first - 1)) // 2
    placed = []
    for number in range(first, last):
        placed.append((number, tiles[number], Box(x, box.y, widths[number], box.height)))
        x += widths[number] + gap
    return Spread(placed, list(tiles[:first]), list(tiles[last:]))


def _window(sizes: list[int], room: int, focus: int) -> tuple[int, int]:
    """The longest run of tiles around the focus that fits."""
    first, last, room = focus, focus + 1, room - sizes[focus]
    while True:
        go_right = last < len(sizes) and (first == 0 or last - focus <= focus - first)
        neighbour = last if go_right else first - 1
        if neighbour < 0 or sizes[neighbour] > room:
            return first, last
        room -= sizes[neighbour]
        first, last = min(first, neighbour), max(last, neighbour + 1)
