"""Typing one line: the line with its caret, and a page that asks for one."""

import re
from collections.abc import Callable
from typing import Final

from rich.cells import cell_len

from gwent_cli.ui.terminal.canvas import Box, Canvas, Span, wrap
from gwent_cli.ui.terminal.page import Binding, Page

WIDTH: Final = 64
LAST_WORD: Final = re.compile(r"\w*\W*$")


class TextLine:
    """The starting text is selected, so the first letter typed replaces it and an arrow keeps it."""

    def __init__(self, text: str = "", limit: int = 100) -> None:
        self.limit = limit
        self.before, self.after = text[:limit], ""  # the caret
        self.selected = bool(text)

    @property
    def text(self) -> str:
        return self.before + self.after

    def press(self, key: str) -> bool:
        """Whether it is a key for typing."""
        is_letter = len(key) == 1 and key.isprintable()
        before, after = self.before, self.after
        match key:
            case _ if is_letter:
                before = "" if self.selected else before
                before += key if len(before + after) < self.limit else ""
            case "backspace":
                before = before[:-1]
            case "delete":
                before, after = "" if self.selected else before, after[1:]
            case "c-w":
                before = LAST_WORD.sub("", before)
            case "c-u":
                before = ""
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "c-a":
                before, after = "", before + after
            case "end" | "c-e":
                before, after = before + after, ""
            case _:
                return False
        self.before, self.after, self.selected = before, after, False
        return True

    def spans(self, width: int) -> list[Span]:
        """As much as fits around the caret."""
        shown = self.before[-width:]
        while shown and cell_len(shown) > width - 1 - min(cell_len(self.after), width // 3):
            shown = shown[1:]
        if shown != self.before:
            shown = "…" + shown[1:]
        if self.after:
            return [(shown, "strong"), (self.after[0], "selected"), (self.after[1:], "strong")]
        return [(shown, "selected" if self.selected else "strong"), ("▏", "accent")]


class TextPrompt(Page):
    """Asks for a line, and gives it to `accept` without the spaces at its ends. Esc gives nothing.

    `check` returns why a text will not do, and the prompt then stays open; without one, any text but an empty
    one will. `hint` stands under the line. `complete` makes Tab lengthen the text.
    """

    has_help = False  # a question mark is text here

    def __init__(
        self,
        title: str,
        text: str,
        accept: Callable[[str], object],
        *,
        limit: int = 100,
        check: Callable[[str], str | None] = lambda text: None if text else "Type something first.",
        hint: str = "",
        complete: Callable[[str], str] | None = None,
    ) -> None:
        self.title, self.line, self.hint = title, TextLine(text, limit), hint
        self._accept, self._check, self._complete = accept, check, complete
        self.refusal: str | None = None

    def bindings(self) -> list[Binding]:
        tab = [Binding(("tab",), self._lengthen, "Tab", "complete")] if self._complete else []
        return [
            Binding(("enter",), self._finish, "Enter", "accept"),
            *tab,
            Binding(("escape",), self.close, "Esc", "cancel"),
        ]

    def press(self, key: str) -> None:
        if self.line.press(key):
            self.refusal = None
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        note = [(self.refusal, "bad") if self.refusal else (self.hint, "muted")]
        # The line stays where it is, however long the note beneath it grows.
        box = canvas.body.centred(WIDTH, 8)._replace(height=5 + max(2, len(wrap(note, WIDTH - 6))))
        box = box._replace(height=min(box.height, canvas.body.bottom - box.y))
        inside = canvas.panel(box, self.title, "accent").inset(1)
        field = inside.line(1)
        canvas.fill(field, "bar")
        canvas.write(field.inset(1), self.line.spans(field.width - 2))
        canvas.paragraphs(inside.below(3), [note])
        if len(self.line.text) >= self.line.limit:
            self._draw_limit(canvas, box)

    def _draw_limit(self, canvas: Canvas, box: Box) -> None:
        canvas.write(box.line(-1).inset(2), [(f" at most {self.line.limit:,} letters ", "muted")], 1)

    def _lengthen(self) -> None:
        if self._complete:
            self.line, self.refusal = TextLine(self._complete(self.line.text), self.line.limit), None
            self.line.selected = False

    def _finish(self) -> None:
        text = self.line.text.strip()
        self.refusal = self._check(text)
        if not self.refusal:
            self.close()
            self._accept(text)
