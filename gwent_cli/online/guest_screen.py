"""The full screen, on a guest's terminal. Nothing here follows the host's terminal or settings."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from gwent_cli.career.hosting.stored import Look
from gwent_cli.online.terminal import GuestTerminal
from gwent_cli.ui.console import TRUE_COLOUR_TERMS
from gwent_cli.ui.terminal.ansi import GIVE_BACK, TAKE, WHOLE_FRAME, Depth, Frame, changes
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Input

CHOSEN: Final[dict[str, Depth]] = {"full": "truecolor", "256": "256", "16": "16"}


class GuestScreen:
    def __init__(self, terminal: GuestTerminal, look: Callable[[], Look]) -> None:
        self._terminal, self._look = terminal, look
        self._shown: Frame = []
        self._depth, self._resizes = _depth_of(terminal), 0

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._terminal.write(TAKE)
        try:
            yield
        finally:
            self._terminal.write(GIVE_BACK)

    def canvas(self) -> Canvas:
        terminal, look = self._terminal, self._look()
        depth = CHOSEN.get(look.colours) or _depth_of(terminal)
        if (depth, terminal.resizes) != (self._depth, self._resizes):
            self._shown, self._depth, self._resizes = [], depth, terminal.resizes
        palette = look.theme if depth in ("truecolor", "256") else "basic"
        return Canvas(*terminal.size, palette, unicode=terminal.unicode_works, pictures=True)

    def draw(self, canvas: Canvas) -> None:
        if codes := changes(self._shown, canvas.cells, self._depth, unicode=canvas.unicode):
            self._terminal.write(WHOLE_FRAME.format(codes))
        self._shown = canvas.cells

    def read(self, timeout: float | None) -> list[Input]:
        typed = self._terminal.read(timeout)
        if "c-l" in typed:
            self._shown = []
        return [key for key in typed if key != "c-l"]

    def wake(self) -> None:
        self._terminal.wake()


def _depth_of(terminal: GuestTerminal) -> Depth:
    kind, environment = terminal.kind or "", terminal.environment
    if environment.get("NO_COLOR"):
        return "none"
    if environment.get("COLORTERM") in ("truecolor", "24bit") or TRUE_COLOUR_TERMS.search(kind):
        return "truecolor"
    return "256" if "256" in kind else "16"
