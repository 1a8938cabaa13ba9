"""Where each part of the table goes in a window of a given size."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.ui.table.faces import PICTURES_FROM
from gwent_cli.ui.terminal.canvas import Box, Canvas


class Heights(NamedTuple):
    """In lines."""

    window: int  # from this height up
    hand: int
    band: int
    backs: int  # of the opposing hand
    open_hands: tuple[int, int]  # the far and the near one, for an onlooker
    card: int  # the tallest in a row


class Widths(NamedTuple):
    """In columns."""

    window: int  # from this width up
    seats: int  # without them, a bar stands for each player
    side: int
    hand_card: int
    row_card: int


PICTURE_HEIGHTS: Final = (
    Heights(54, 11, 3, 2, (5, 8), 9),
    Heights(48, 10, 3, 2, (5, 7), 7),
    Heights(42, 9, 3, 0, (4, 5), 7),
    Heights(36, 8, 3, 0, (3, 5), 6),
    Heights(28, 8, 1, 0, (3, 5), 5),
    Heights(0, 5, 1, 0, (2, 2), 5),
)
TEXT_HEIGHTS: Final = (
    Heights(48, 9, 3, 0, (2, 8), 7),
    Heights(36, 7, 3, 0, (2, 6), 5),
    Heights(28, 6, 1, 0, (2, 4), 4),
    Heights(0, 4, 1, 0, (2, 2), 2),
)
PICTURE_WIDTHS: Final = (
    Widths(180, 36, 42, 16, 16),
    Widths(150, 28, 34, 14, 12),
    Widths(130, 26, 32, 12, 12),
    Widths(116, 23, 28, 10, 11),
    Widths(100, 0, 18, 9, 11),
    Widths(0, 0, 18, 7, 10),
)
TEXT_WIDTHS: Final = (
    Widths(180, 0, 48, 15, 15),
    Widths(130, 0, 34, 12, 13),
    Widths(110, 0, 30, 10, 12),
    Widths(0, 0, 0, 7, 10),
)
PICTURE_GUTTER: Final = 10  # columns for a row's name, total and weather
TEXT_GUTTER: Final = 16  # and its horn, which then has no slot
GRAPH_LINES: Final = {48: 6, 40: 5, 32: 4, 31: 3, 26: 2, 0: 1}  # from this height of the window up
SEATS_FROM: Final = 28  # lines
WORDS_BESIDE_FROM: Final = 28  # columns of a side panel that holds text, and not a picture alone
LEAST_FOR_CARDS: Final = 2  # lines


class Layout(NamedTuple):
    far_hand: Box
    far_seat: Box  # a column beside the rows, or a bar of one line
    far_side: Box
    band: Box
    weather: Box | None  # between the seats
    near_side: Box
    near_seat: Box
    hand: Box
    prompt: Box
    graph: Box
    side: Box | None
    heights: Heights
    widths: Widths
    gutter: int

    def lanes(self, side: Box) -> Box:
        """A side without the names of its rows."""
        return side._replace(x=side.x + self.gutter, width=side.width - self.gutter)

    @property
    def has_words_beside(self) -> bool:
        return bool(self.side and self.side.width >= WORDS_BESIDE_FROM)


def lay_out(canvas: Canvas, *, open_hands: bool = False, has_graph: bool = False) -> Layout:
    _, _, width, height = canvas.box
    graph = next(lines for least, lines in GRAPH_LINES.items() if least <= height) if has_graph else 0
    body, height = canvas.body._replace(height=canvas.body.height - graph), height - graph
    heights = next(
        fit for fit in (PICTURE_HEIGHTS if canvas.pictures else TEXT_HEIGHTS) if fit.window <= height
    )
    widths = next(fit for fit in (PICTURE_WIDTHS if canvas.pictures else TEXT_WIDTHS) if fit.window <= width)
    seats = widths.seats if height >= SEATS_FROM else 0
    bar = int(not seats)
    far_hand, hand = heights.open_hands if open_hands else (heights.backs, heights.hand)
    prompt = 2 if widths.side >= WORDS_BESIDE_FROM else 3
    half = (body.height - far_hand - 2 * bar - heights.band - hand - prompt) // 2

    # An open hand needs the whole width, and so does a bar, unless words stand beside the rows.
    top = far_hand if open_hands else 0
    middle = Box(seats, 0, width - seats - widths.side, 0)
    far_side = middle._replace(y=far_hand + bar, height=half)
    band = middle._replace(y=far_side.bottom, height=heights.band)
    near_side = far_side._replace(y=band.bottom)
    bottom = near_side.bottom + bar
    if seats:
        weather = Box(0, band.y, seats, band.height).inset(0, -(half > 14))
        far_seat = Box(0, top, seats, weather.y - top)
        near_seat = Box(0, weather.bottom, seats, bottom - weather.bottom)
    else:
        weather = None
        far_seat, near_seat = Box(0, far_hand, width, 1), Box(0, near_side.bottom, width, 1)
    side_top = top if seats else far_side.y
    return Layout(
        far_hand=Box(0, 0, width, far_hand) if open_hands or bar else middle._replace(height=far_hand),
        far_seat=far_seat,
        far_side=far_side,
        band=band,
        weather=weather,
        near_side=near_side,
        near_seat=near_seat,
        hand=Box(0, bottom, width, hand),
        prompt=body.below(bottom + hand).inset(1),
        graph=canvas.body.below(body.height),
        side=Box(middle.right, side_top, widths.side, near_side.bottom - side_top) if widths.side else None,
        heights=heights,
        widths=widths,
        gutter=PICTURE_GUTTER if canvas.pictures else TEXT_GUTTER,
    )


def share_lines(
    side: Box, cards: Sequence[int], tiers: Sequence[int], tallest: int, *, pictures: bool
) -> list[Box]:
    """A side's three rows, from the top. Empty rows give their lines to full ones.

    `cards` tells how many each row holds, and `tiers` how many lines of them it would like: none, one or two.
    """
    least = PICTURES_FROM if pictures else LEAST_FOR_CARDS
    if sum(least * count or 1 for count in tiers) > side.height:
        tiers = [min(1, count) for count in tiers]
    empty = 2 if side.height > 13 and 4 * sum(tiers) + 2 * tiers.count(0) <= side.height else 1
    lines = [LEAST_FOR_CARDS if count else empty for count in tiers]
    for _ in range(side.height - sum(lines)):
        wanting = [row for row, count in enumerate(tiers) if lines[row] < count * tallest]
        if wanting:
            lines[min(wanting, key=lambda row: (lines[row] / tiers[row], -cards[row]))] += 1
        else:
            lines[lines.index(min(lines))] += 1
    return [side._replace(y=side.y + sum(lines[:row]), height=height) for row, height in enumerate(lines)]


def tray(canvas: Canvas, *, open_hands: bool = False) -> Box:
    """The hand and the prompt: where a panel hides neither the score nor a card in play."""
    return canvas.body.below(lay_out(canvas, open_hands=open_hands).hand.y)
