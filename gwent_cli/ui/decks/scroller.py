"""A list with a cursor, which scrolls only when the cursor leaves its box."""

from collections.abc import Callable, Sequence
from functools import partial

from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.lists import cursor_keys
from gwent_cli.ui.terminal.page import Binding

TwoSides = tuple[list[Span], list[Span]]  # from the left, and against the right


class Scroller:
    """The cursor of a list that may be longer than its box."""

    def __init__(self, size: Callable[[], int]) -> None:
        self.size = size
        self._cursor = self.first = 0
        self.height = 10

    @property
    def cursor(self) -> int:
        return max(0, min(self._cursor, self.size() - 1))

    def go(self, place: int) -> None:
        self._cursor = place

    def move(self, by: int) -> None:
        self.go(self.cursor + by)

    def bindings(self) -> list[Binding]:
        return cursor_keys(self.go, self.cursor, self.size(), "select", spare=9, page=self.height)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        lines: Sequence[TwoSides],
        clicked: Callable[[int], object],
        *,
        focus: bool,
        hovered: Callable[[int], object] | None = None,
    ) -> None:
        """Inside a panel, whose frame tells how many lines are out of sight."""
        cursor, self.height = self.cursor, box.height
        self.first = max(0, min(self.first, cursor, len(lines) - box.height), cursor - box.height + 1)
        for number, words in enumerate(lines[self.first : self.first + box.height]):
            line, place = box.line(number), self.first + number
            draw_line(canvas, line, words, selected=focus and place == cursor)
            canvas.on_click(line, partial(clicked, place))
            if hovered:
                canvas.on_hover(line, partial(hovered, place))
        canvas.write(box.line(box.height), out_of_sight(self.first, len(lines) - self.first - box.height), 1)


def draw_line(canvas: Canvas, line: Box, words: TwoSides, *, selected: bool) -> None:
    left, right = words
    if selected:
        canvas.fill(line.inset(-1), "selected")
        canvas.put(line.x - 1, line.y, "›")
        left, right = ([(text, "") for text, _ in spans] for spans in words)
    taken = canvas.write(line, right, 1).width
    canvas.write(line._replace(width=line.width - taken - bool(taken)), left)


def out_of_sight(above: int, below: int) -> list[Span]:
    return [
        (f" {arrow} {count} more ", "muted") for arrow, count in (("↑", above), ("↓", below)) if count > 0
    ]
