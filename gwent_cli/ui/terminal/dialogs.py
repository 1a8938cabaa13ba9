"""Pages that lie over another: a short message with a few answers, and a long text that scrolls."""

from collections.abc import Mapping, Sequence
from functools import partial

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from gwent_cli.errors import GwentError
from gwent_cli.grammar import sentence
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, Span, wrap
from gwent_cli.ui.terminal.page import BACK, DOWN, ENTER, HELP, NO, QUIT, UP, Binding, Page
from gwent_cli.ui.terminal.theme import theme

WIDEST_TEXT = 120
EVERYWHERE = {
    "Arrows": "Choose. So do h, j, k and l, and the mouse.",
    "Home, End": "Go to either end of a list. PgUp and PgDn go by pages.",
    "Esc": "Step back. So does the right mouse button.",
    "Q": "Leave this screen.",
}


def draw_note(
    canvas: Canvas,
    area: Box,
    title: str,
    paragraphs: Sequence[Sequence[Span]],
    *,
    width: int = 60,
    align: float = 0,
) -> Box:
    """A panel that just fits its text, in the middle of an area. Returns the room inside."""
    height = sum(len(wrap(spans, width - 6)) for spans in paragraphs) + 2
    padding = int(height + 2 <= area.height)
    area = area._replace(height=min(max(area.height, height), canvas.body.height - area.y))
    inside = canvas.panel(area.centred(width, height + 2 * padding), title, "accent").inset(1, padding)
    canvas.paragraphs(inside, paragraphs, align)
    return inside


class Dialog(Page):
    """Esc closes it, and so does any of its answers. With no answers, Enter does too."""

    has_help = False

    def __init__(self, title: str, paragraphs: Sequence[Sequence[Span]], *answers: Binding) -> None:
        self.title, self.paragraphs, self.answers = title, paragraphs, answers

    def bindings(self) -> list[Binding]:
        if not self.answers:
            return [Binding((*BACK, *ENTER, *QUIT), self.close, "Esc", "close")]
        answers = [answer._replace(action=partial(self._answer, answer)) for answer in self.answers]
        return [*answers, Binding((*BACK, *QUIT, *NO), self.close, "Esc", "cancel")]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        canvas.on_click(canvas.box, self.close)
        draw_note(canvas, canvas.box, self.title, self.paragraphs)

    def _answer(self, answer: Binding) -> None:
        self.close()
        answer.action()


def numbered_dialog(title: str, choices: Mapping[str, Action]) -> Dialog:
    """A few choices, each taken by its number."""
    answers = [
        Binding([str(number)], action, str(number), label)
        for number, (label, action) in enumerate(choices.items(), 1)
    ]
    return Dialog(title, [[(f"{one.cap}  ", "accent"), (one.label, "")] for one in answers], *answers)


def error_dialog(error: GwentError) -> Dialog:
    return Dialog("That will not work", [[(sentence(str(error)), "")]])


class Pager(Page):
    """Anything that rich can draw."""

    has_help = False

    def __init__(self, title: str, content: RenderableType) -> None:
        self.title, self.content = title, content
        self._lines: list[list[Segment]] = []
        self._rendered_at = 0  # columns
        self._top, self._height = 0, 1

    def bindings(self) -> list[Binding]:
        def scroll(lines: int) -> None:
            self._top += lines

        return [
            Binding(DOWN, partial(scroll, 1), "↑↓", "scroll"),
            Binding(UP, partial(scroll, -1)),
            Binding(("wheel_down",), partial(scroll, 3)),
            Binding(("wheel_up",), partial(scroll, -3)),
            Binding(("pagedown", " "), partial(scroll, self._height - 1), "Space", "next page"),
            Binding(("pageup",), partial(scroll, 1 - self._height), "PgUp", "page back"),
            Binding(("home",), partial(scroll, -len(self._lines))),
            Binding(("end",), partial(scroll, len(self._lines))),
            Binding((*BACK, *QUIT, "enter", *HELP), self.close, "Esc", "close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        box = canvas.body.centred(WIDEST_TEXT + 4, canvas.body.height)
        if self._rendered_at != (width := box.width - 4):
            console = Console(
                width=width, theme=theme(canvas.palette), markup=False, emoji=False, highlight=False
            )
            self._lines, self._rendered_at = console.render_lines(self.content, pad=False), width
        box = box.centred(box.width, max(1, len(self._lines)) + 2)
        inside = canvas.panel(box, self.title)
        self._height = inside.height
        self._top = max(0, min(self._top, len(self._lines) - inside.height))
        for number, line in enumerate(self._lines[self._top : self._top + inside.height]):
            canvas.paste(inside.x, inside.y + number, line)
        if (left := len(self._lines) - self._top - inside.height) > 0:
            canvas.write(box.line(-1).inset(2), [(f" ↓ {left} more ", "accent")], 1)


def keys_page(meanings: Mapping[str, str], terms: Mapping[str, str] | None = None) -> Pager:
    """A screen's own keys and terms, and then the keys that work on all."""
    grid = Table.grid(padding=(0, 2))
    for title, keys in ("Here", {**meanings, **(terms or {})}), ("Everywhere", EVERYWHERE):
        grid.add_row(Text(title, "accent"))
        for cap, meaning in keys.items():
            grid.add_row(Text(cap, "strong"), meaning)
        grid.add_row()
    return Pager("Keys", grid)
