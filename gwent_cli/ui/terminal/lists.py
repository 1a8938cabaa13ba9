"""What lists with a cursor share."""

from collections.abc import Callable, Iterable
from functools import partial

from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.page import DOWN, UP, Binding


def cursor_keys(
    point: Callable[[int], object], cursor: int, label: str = "choose", spare: int = 0
) -> list[Binding]:
    return [
        Binding((*DOWN, "wheel_down"), partial(point, cursor + 1), "↑↓", label, spare),
        Binding((*UP, "wheel_up"), partial(point, cursor - 1)),
    ]


def lines_around(canvas: Canvas, box: Box, cursor: int, length: int) -> list[tuple[int, Box]]:
    """The entries in sight, each with its line. How many more there are is written below the box."""
    top = max(0, min(cursor - box.height // 2, length - box.height))
    if (left := length - top - box.height) > 0:
        canvas.write(box.line(box.height), [(f" ↓ {left} more ", "muted")], 1)
    return [(number, box.line(number - top)) for number in range(top, min(top + box.height, length))]


def inked(spans: Iterable[Span], *, is_chosen: bool) -> list[Span]:
    """An entry's words. Under the cursor they drop their own colours, which its ground would swallow."""
    return [(text, "" if is_chosen else ink) for text, ink in spans]
