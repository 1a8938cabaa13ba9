"""Cards laid out side by side, face up."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Leader
from gwent_cli.ui.art.props import plank
from gwent_cli.ui.decks.scroller import Scroller, out_of_sight
from gwent_cli.ui.table.faces import SMALL, WHOLE, draw_printed
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.lists import cursor_keys
from gwent_cli.ui.terminal.page import Binding

SIZES: Final = (WHOLE, SMALL, (12, 6), (12, 5))  # of a card, the largest first
PLANK_LINES: Final = 5


class Exhibit(NamedTuple):
    card: Card | Leader
    chip: Span = ("", "")  # for its top right corner


class Grid(NamedTuple):
    """Cards of one size in a box, a column apart, and a line apart where there is room."""

    box: Box
    width: int
    height: int

    @property
    def columns(self) -> int:
        return max(1, (self.box.width + 1) // (self.width + 1))

    @property
    def rows(self) -> int:
        return max(1, self.box.height // self.height)

    def places(self, count: int, *, centred: bool = False) -> list[Box]:
        """For as many as fit. They start at the top left, or are `centred` in even rows."""
        rows = min(self.rows, ceil(count / self.columns))
        columns = min(self.columns, ceil(count / rows)) if centred and count else self.columns
        step = self.height + (rows * (self.height + 1) - 1 <= self.box.height)
        area = self.box.centred(columns * (self.width + 1) - 1, (rows - 1) * step + self.height)
        top = area.y if centred else self.box.y
        return [
            Box(area.x + column * (self.width + 1), top + row * step, self.width, self.height)
            for row, column in (divmod(number, columns) for number in range(min(count, rows * columns)))
        ]


def grid_for(box: Box, count: int, sizes: Sequence[tuple[int, int]] = SIZES) -> Grid:
    """With the largest cards of which all fit, or else the largest of those that show the most."""
    return max((Grid(box, *size) for size in sizes), key=lambda grid: min(count, grid.columns * grid.rows))


def draw_wood(canvas: Canvas, box: Box) -> None:
    """The table's wood, for cards to lie on."""
    if canvas.pictures:
        for number, y in enumerate(range(box.y, box.bottom, PLANK_LINES)):
            pixels = plank(canvas.palette, number, box.width, 2 * PLANK_LINES)
            canvas.paint(box.x, y, pixels[: 2 * (box.bottom - y)])


class Gallery(Scroller):
    """A list that can also be drawn as cards, in rows that scroll."""

    columns = 1

    def bindings(self) -> list[Binding]:
        def go_to_row(row: int) -> None:
            if row >= 0 and row * self.columns < self.size():
                self.go(row * self.columns + self.cursor % self.columns)

        down, up, *_ = cursor_keys(go_to_row, self.cursor // self.columns, self.size(), "select", spare=9)
        return [down, up, *(binding._replace(label="") for binding in super().bindings())]

    def draw_cards(
        self,
        canvas: Canvas,
        grid: Grid,
        exhibits: Sequence[Exhibit],
        clicked: Callable[[int], object],
        *,
        focus: bool,
        hovered: Callable[[int], object],
        centred: bool = False,
    ) -> list[Span]:
        """Returns the words for how many are out of sight."""
        self.columns, self.height = grid.columns, grid.columns * grid.rows
        row, last_top = self.cursor // grid.columns, ceil(len(exhibits) / grid.columns) - grid.rows
        self.first = grid.columns * max(
            0, min(self.first // grid.columns, row, last_top), row - grid.rows + 1
        )
        places = grid.places(len(exhibits) - self.first, centred=centred and last_top <= 0)
        for number, box in enumerate(places, self.first):
            card, chip = exhibits[number]
            is_selected = focus and number == self.cursor
            draw_printed(canvas, box, card, selected=is_selected)
            canvas.write(box.line(0), [chip], 1)
            if is_selected and canvas.pictures:
                _draw_brackets(canvas, box)
            canvas.on_click(box, partial(clicked, number))
            canvas.on_hover(box, partial(hovered, number))
        return out_of_sight(self.first, len(exhibits) - self.first - len(places))


def _draw_brackets(canvas: Canvas, box: Box) -> None:
    for y in range(box.y, box.bottom):
        canvas.put(box.x - 1, y, "▐", "accent")
        canvas.put(box.right, y, "▌", "accent")
