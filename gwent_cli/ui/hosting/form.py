"""A few lines to fill in, and those among them that set how a guest's screen looks."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, NamedTuple

from msgspec import structs

from gwent_cli.career.hosting.visit import Visit
from gwent_cli.ui import controls
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.colours import mix
from gwent_cli.ui.terminal.lists import cursor_keys, draw_choices
from gwent_cli.ui.terminal.page import BACK, ENTER, LEFT, QUIT, RIGHT, Binding, Page

LOOKS: Final[dict[str, tuple[dict[str, object], str]]] = {
    "colours": (
        {word: word for word in ("auto", "full", "256", "16")},
        "ssh does not tell us what your terminal can show. Try full: if the strip turns smooth, keep it.",
    ),
    "theme": ({"dark": "dark", "light": "light"}, "The table paints its own ground, so either will do."),
    "motion": ({"on": True, "off": False}, "Off shows stills in place of movement, and suits a slow link."),
}
STRIP: Final = 0x120E0B, 0xE8BF5A  # its two ends
FORM_WIDTH: Final = 52


class FormLine(NamedTuple):
    """With a single choice it is a button, and otherwise the arrows go through its choices."""

    label: str
    choices: Mapping[str, Action]
    current: str
    note: str


class Form(Page):
    cursor = 0

    def fields(self) -> list[FormLine]:
        raise NotImplementedError

    def field_bindings(self) -> list[Binding]:
        field = self.fields()[self.cursor]
        words = list(field.choices)
        at = words.index(field.current) if field.current in words else 0
        following, previous = (field.choices[words[(at + step) % len(words)]] for step in (1, -1))
        changing = [Binding((*RIGHT, *ENTER), following, "←→", "change"), Binding(LEFT, previous)]
        return [
            *cursor_keys(self._point, self.cursor, len(self.fields())),
            *(changing if words[1:] else [Binding(ENTER, following, "Enter", "change")]),
        ]

    def draw_fields(self, canvas: Canvas, box: Box, spacing: int = 1) -> None:
        """With the note on the field at the cursor in the last two lines."""
        fields = self.fields()
        for number, field in enumerate(fields):
            line = box.line(spacing * number).centred(FORM_WIDTH, 1)
            choices = {word: partial(self._click, number, action) for word, action in field.choices.items()}
            canvas.on_click(line, partial(self._point, number))
            draw_choices(canvas, line, field.label, choices, field.current, is_pointed=number == self.cursor)
            if field.label == "Colours" and canvas.pictures:
                _draw_strip(canvas, line._replace(x=line.right - 11, width=10))
        canvas.paragraphs(box.below(box.height - 2), [[(fields[self.cursor].note, "muted")]], 0.5)

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.fields())

    def _click(self, number: int, action: Callable[[], object]) -> None:
        self.cursor = number
        action()


def look_fields(visit: Visit) -> list[FormLine]:
    look, fields = visit.view().look, []
    for name, (values, note) in LOOKS.items():
        choices = {
            word: partial(visit.set_look, structs.replace(look, **{name: value}))
            for word, value in values.items()
        }
        current = next(word for word, value in values.items() if value == getattr(look, name))
        fields.append(FormLine(name.title(), choices, current, note))
    return fields


class LookPage(Form):
    """For a guest who comes back at another terminal in the middle of a match."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def fields(self) -> list[FormLine]:
        return look_fields(self._visit)

    def bindings(self) -> list[Binding]:
        return [
            *self.field_bindings(),
            Binding((*BACK, *QUIT, *controls.OPTIONS.keys), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.on_click(canvas.box, self.close)
        self.draw_fields(canvas, canvas.panel(canvas.body.centred(64, 9), "Your screen", "accent").below(1))


def _draw_strip(canvas: Canvas, box: Box) -> None:
    shades = tuple(mix(*STRIP, 0.2 + 0.5 * step / box.width) for step in range(box.width))
    canvas.paint(box.x, box.y, (shades, shades))
