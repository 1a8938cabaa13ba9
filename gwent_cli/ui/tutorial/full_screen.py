"""The tutorial on the full screen: each lesson until it is won or skipped, then the offer of a match."""

from typing import Final

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.ui import controls
from gwent_cli.ui.portraits import draw_lineup
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.page import BACK, Binding, Page
from gwent_cli.ui.terminal.running import run_page
from gwent_cli.ui.terminal.screen import Screen
from gwent_cli.ui.tutorial.lesson_table import LessonTable
from gwent_cli.ui.tutorial.lessons import LESSONS, PRACTICE, ending
from gwent_cli.ui.tutorial.progress import LessonsWon

TAUGHT: Final = (
    "geralt_of_rivia", "commanders_horn", "prince_stennis", "dun_banner_medic", "decoy", "scorch",
    "biting_frost",
)  # fmt: skip
LARGEST: Final = (132, 23)


class ClosingPage(Page):
    def __init__(self, won: int, leave_label: str) -> None:
        self.wants_match = False
        self._won, self._leave_label = won, leave_label

    def bindings(self) -> list[Binding]:
        return [
            controls.SELECT.to(self._accept, "practice match"),
            controls.QUIT.to(self.close, self._leave_label),
            Binding(BACK, self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.body, "table")
        inside = canvas.panel(canvas.body.centred(*LARGEST), "Tutorial", "accent")
        cards = [standard_cards().card(card) for card in TAUGHT]
        caption = [[(ending(self._won), "strong")], [(PRACTICE, "")]]
        draw_lineup(canvas, inside._replace(height=inside.height - 3), cards, caption)
        button = canvas.write(inside.line(-2), [(" Enter: play the practice match ", "selected")], 0.5)
        canvas.on_click(button, self._accept)

    def _accept(self) -> None:
        self.wants_match = self.done = True


def take_lessons(screen: Screen, speed: str, *, leave_label: str = "quit") -> bool:
    """Returns whether the player wants the practice match."""
    won = LessonsWon()
    place = won.first_to_take
    while place < len(LESSONS):
        run_page(screen, table := LessonTable(LESSONS[place], speed, screen.wake, leave_label=leave_label))
        speed = table.display.speed
        if table.session.is_won:
            won.add(table.lesson.title)
        if table.way == "leave":
            return False
        place = max(0, place + {"next": 1, "again": 0, "back": -1}[table.way])
    run_page(screen, closing := ClosingPage(len(won.titles), leave_label))
    return closing.wants_match
