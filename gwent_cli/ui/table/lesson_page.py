"""The tutorial's lessons, a panel at a time, each clear of what it talks about."""

from collections import deque

from gwent_cli.cards.card import ROWS
from gwent_cli.engine import View
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.layout import board_area
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.terminal.canvas import Action, Canvas, wrap
from gwent_cli.ui.terminal.page import Binding, Page
from gwent_cli.ui.words.lessons import Lesson


class LessonPage(Page):
    def __init__(self, lessons: deque[Lesson], leave: Action) -> None:
        self.lessons, self._leave = lessons, leave

    def bindings(self) -> list[Binding]:
        return [
            controls.SELECT.to(self._turn, "next"),
            controls.RIGHT.to(self._turn, ""),
            controls.BACK.to(self._skip, "skip these"),
            controls.QUIT.to(self._leave),
        ]

    def draw(self, canvas: Canvas) -> None:
        lesson, area = self.lessons[0], board_area(canvas)
        text = [(lesson.text, "")]
        if lesson.keys:
            text.append((f" {lesson.keys}", "strong"))
        width = 74 if area.height < 20 else 64
        half = area._replace(height=area.height // 2)
        half = half._replace(y=area.bottom - half.height) if lesson.about == "far" else half
        padding = int(half.height > 8)
        box = half.centred(width, len(wrap(text, width - 6)) + 2 + 2 * padding)
        canvas.paragraphs(canvas.panel(box, lesson.title, "accent").inset(1, padding), [text])
        more = f"{len(self.lessons) - 1} more · " if len(self.lessons) > 1 else ""
        canvas.write(box.line(-1).inset(2), [(f" {more}", "muted"), ("Enter ", "accent")], 1)
        canvas.on_click(canvas.box, self._turn)

    def _turn(self) -> None:
        self.lessons.popleft()
        self.done = not self.lessons

    def _skip(self) -> None:
        self.lessons.clear()
        self.close()


def spotlight(lesson: Lesson, view: View) -> list[Place]:
    if lesson.about in ("near", "far"):
        return [Place(view.seat ^ (lesson.about == "far"), row) for row in ROWS]
    if lesson.about == "leader":
        return [Place(view.seat, "leader")]
    return [Place(view.seat, "hand", card) for card in view.me.hand if card.id == lesson.about]
