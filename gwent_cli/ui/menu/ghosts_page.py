"""The ghosts: to play one, or to teach one's own."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Final

from gwent_cli.ai.stored_ghost import ghosts_folder, readable_ghosts, saved_ghosts
from gwent_cli.career.matchup import name_of
from gwent_cli.errors import GwentError
from gwent_cli.ui.art.lookup import portrait
from gwent_cli.ui.ghosts import LEARN, about_ghost, spec_of
from gwent_cli.ui.portraits import Face, draw_lineup
from gwent_cli.ui.terminal.background import in_background
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.terminal.dialogs import error_dialog
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry, lines_around
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.words.phrases import Line

LARGEST: Final = (116, 30)
LIST_WIDTH: Final = 34
ABOUT: Final = "A ghost studies your saved matches, and then plays as you would. Teach it again at any time."


class GhostsPage(Page):
    is_opaque = True

    def __init__(self, player_name: str, challenge: Callable[[str], object], wake: Action) -> None:
        self.ghosts, self.cursor = readable_ghosts(), 0
        self._unreadable = [path for path in saved_ghosts().values() if path not in self.ghosts]
        self._player_name, self._challenge, self._wake = player_name, challenge, wake
        self._learning: Future[Path] | None = None

    @property
    def _entries(self) -> list[Path | None]:
        """None stands for teaching."""
        return [*self.ghosts, None]

    def update(self) -> float | None:
        if self._learning and self._learning.done():
            learnt, self._learning = self._learning, None
            try:
                path, self.ghosts = learnt.result(), readable_ghosts()
                self.cursor = self._entries.index(path)
            except GwentError as error:
                self.overlay = error_dialog(error)
        return super().update()

    def bindings(self) -> list[Binding]:
        label = "play" if self._entries[self.cursor] else "" if self._learning else "teach"
        return [
            *cursor_keys(self._point, self.cursor, len(self._entries)),
            Binding(ENTER, self._open, "Enter", label),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        area = canvas.body.centred(*LARGEST)
        inside = canvas.panel(area._replace(width=LIST_WIDTH), "Ghosts", "accent").inset(-1)
        for number, line in lines_around(canvas, inside, self.cursor, len(self._entries)):
            path, is_chosen = self._entries[number], number == self.cursor
            draw_entry(canvas, line, [(_label(path), "")], is_chosen=is_chosen)
            canvas.on_click(line, self._open if is_chosen else partial(self._point, number))
        path = self._entries[self.cursor]
        detail = canvas.panel(area._replace(x=area.x + LIST_WIDTH, width=area.width - LIST_WIDTH))
        face = Face(path.stem if path else "Your ghost", portrait("ghost"))
        draw_lineup(canvas, detail, [face], self._caption(path), usual_lines=8)

    def _caption(self, path: Path | None) -> list[Line]:
        if path:
            first, *rest = about_ghost(self.ghosts[path])
            return [[(first, "strong")], *([(text, "")] for text in rest)]
        if self._learning:
            return [[("It is going through your matches…", "accent")]]
        lines: list[Line] = [[(ABOUT, "")], [], [(f"A friend's goes in {ghosts_folder()}", "muted")]]
        if self._unreadable:
            lines.append(
                [(f"{self._unreadable[0].name} cannot be read. To see why: gwent ghost list", "bad")]
            )
        return lines

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self._entries)

    def _open(self) -> None:
        if path := self._entries[self.cursor]:
            self._challenge(spec_of(path))
        elif not self._learning:
            self._learning = in_background(self._learn, self._wake)

    def _learn(self) -> Path:
        from gwent_cli.career.ghosts import learn_own_ghost  # it brings numpy

        return learn_own_ghost(self._player_name)[0]


def _label(path: Path | None) -> str:
    return name_of(spec_of(path)) if path else LEARN
