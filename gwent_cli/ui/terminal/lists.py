"""What lists with a cursor share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Final

from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, Span
from gwent_cli.ui.terminal.page import DOWN, UP, Binding

LABEL_WIDTH: Final = 16  # of a line in a form


def cursor_keys(
    point: Callable[[int], object],
    cursor: int,
    length: int,
    label: str = "choose",
    *,
    spare: int = 0,
    page: int = 10,
) -> list[Binding]:
    """Only a single step goes past an end, where `point` stops it or brings it round."""
    return [
        Binding((*DOWN, "wheel_down"), partial(point, cursor + 1), "↑↓", label, spare),
        Binding((*UP, "wheel_up"), partial(point, cursor - 1)),
        Binding(("pagedown",), partial(point, min(cursor + page, length - 1))),
        Binding(("pageup",), partial(point, max(cursor - page, 0))),
        Binding(("home",), partial(point, 0)),
        Binding(("end",), partial(point, length - 1)),
    ]


def lines_around(canvas: Canvas, box: Box, cursor: int, length: int) -> list[tuple[int, Box]]:
    """The entries in sight, each with its line. How many more there are is written below the box."""
    top = max(0, min(cursor - box.height // 2, length - box.height))
    if (left := length - top - box.height) > 0:
        canvas.write(box.line(box.height), [(f" ↓ {left} more ", "muted")], 1)
    return [(number, box.line(number - top)) for number in range(top, min(top + box.height, length))]


def draw_entry(
    canvas: Canvas,
    line: Box,
    spans: Iterable[Span],
    *,
    is_chosen: bool,
    note: Iterable[Span] = (),
    ground: str = "panel",
) -> None:
    """A line of a list, with the cursor before it if it is chosen. The note stands against the right."""
    canvas.fill(line, "selected" if is_chosen else ground)
    canvas.write(line, inked([(" ► " if is_chosen else "   ", ""), *spans], is_chosen=is_chosen))
    canvas.write(line, inked(note, is_chosen=is_chosen), 1)


def draw_choices(
    canvas: Canvas, line: Box, label: str, choices: Mapping[str, Action], current: str, *, is_pointed: bool
) -> None:
    """A line of a form: its label, and then each choice, which a click takes."""
    canvas.fill(line, "bar" if is_pointed else "panel")
    canvas.write(line, [(" ► " if is_pointed else "   ", "accent"), (label, "strong")])
    x = line.x + LABEL_WIDTH
    for word, action in choices.items():
        span = (f"[{word}]", "selected") if word == current else (f" {word} ", "muted")
        place = canvas.write(line._replace(x=x, width=line.right - x), [span])
        canvas.on_click(place, action)
        x = place.right + 1


def inked(spans: Iterable[Span], *, is_chosen: bool) -> list[Span]:
    """An entry's words. Under the cursor they drop their own colours, which its ground would swallow."""
    return [(text, "" if is_chosen else ink) for text, ink in spans]
