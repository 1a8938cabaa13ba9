"""A tip of the practice match, on a panel that hides neither the score nor a card in play."""

from collections import deque
from typing import Final

from gwent_cli.ui import controls
from gwent_cli.ui.table.layout import lay_out, tray
from gwent_cli.ui.terminal.canvas import Action, Canvas, wrap
from gwent_cli.ui.terminal.page import Binding, Page
from gwent_cli.ui.words.tips import Tip

WIDTH: Final = 76


class TipPage(Page):
    """It shows the first of the tips, and takes it from them when it closes."""

    has_help = False

    def __init__(self, tips: deque[Tip], leave: Action, *, board_is_empty: bool) -> None:
        self._tips, self._leave, self._board_is_empty = tips, leave, board_is_empty

    def bindings(self) -> list[Binding]:
        return [
            controls.SELECT.to(self._dismiss, "go on"),
            controls.BACK.to(self._dismiss, ""),
            controls.QUIT.to(self._leave),
        ]

    def draw(self, canvas: Canvas) -> None:
        tip, layout = self._tips[0], lay_out(canvas)
        area = layout.lanes(layout.far_side) if self._board_is_empty else tray(canvas)
        if not self._board_is_empty:
            canvas.fill(area, "table")
        text = [(tip.text, ""), (f" {tip.keys}".rstrip(), "strong")]
        width = min(WIDTH, area.width)
        height = len(wrap(text, width - 4)) + 2
        padding = int(height + 2 <= area.height)
        box = area.centred(width, height + 2 * padding)
        canvas.paragraphs(canvas.panel(box, tip.title, "accent").inset(0, padding), [text])
        canvas.write(box.line(-1).inset(2), [(" Enter: go on ", "selected")], 1)
        canvas.on_click(canvas.box, self._dismiss)

    def _dismiss(self) -> None:
        self._tips.popleft()
        self.close()
