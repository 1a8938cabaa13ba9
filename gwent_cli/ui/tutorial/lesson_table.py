"""One try at a lesson, on the table, with the teacher's words beside the hand."""

from typing import Final, Literal

from gwent_cli.cards.card import ROWS
from gwent_cli.career.matchup import TEACHER
from gwent_cli.career.position_session import PositionSession
from gwent_cli.engine import View
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.ui import controls
from gwent_cli.ui.table.exercise_table import ExerciseTable
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Guide, Scene
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.tutorial.lesson import Lesson, TaughtMove
from gwent_cli.ui.tutorial.lessons import LESSONS, heading_of

Way = Literal["next", "again", "back", "leave"]

SKIP: Final = controls.NEXT.worded("skip", "Go on to the next lesson.")
RESTART: Final = controls.AGAIN.worded("restart", "Start this lesson again.", 3)
EARLIER: Final = controls.LAST_PART._replace(cap="[").worded("last lesson", "Go back a lesson.", 4)
HINT: Final = controls.HINT._replace(meaning="Pick up the teacher's move (with Shift).")
LEAVE: Final = controls.QUIT._replace(meaning="Leave the tutorial.")


class LessonTable(ExerciseTable):
    """Once it is done, `way` says where the player wants to go."""

    session: PositionSession
    skip_key, restart_key = SKIP, RESTART
    help_controls = (
        controls.RIGHT, controls.NUMBERS, controls.SELECT, controls.BACK, controls.PASS, HINT, controls.UP,
        controls.DETAILS, controls.GRAVEYARDS, controls.DECK, controls.SPEED, RESTART, SKIP, EARLIER, LEAVE,
    )  # fmt: skip

    def __init__(self, lesson: Lesson, speed: str, wake: Action, *, leave_label: str = "quit") -> None:
        super().__init__(PositionSession(lesson.start, TEACHER), speed, wake)
        self.lesson, self.leave_label = lesson, leave_label
        self.way: Way = "leave"
        self._advised: tuple[View, TaughtMove] | None = None  # the latest decision, and the step for it

    @property
    def is_solved(self) -> bool:
        return self.session.is_won

    def go_on(self) -> None:
        self.way, self.done = "next", True

    def start_again(self) -> None:
        self.way, self.done = "again", True

    def go_back(self) -> None:
        self.way, self.done = "back", True

    def standing_bindings(self) -> list[Binding]:
        earlier = [] if self.lesson is LESSONS[0] else [EARLIER.to(self.go_back)]
        return [*earlier, *super().standing_bindings()]

    def give_hint(self, human: HumanController) -> None:
        human.send(self._step(human).move)

    def scene(self) -> Scene:
        scene = super().scene()
        scene.guide = guide = Guide(heading_of(self.lesson), self.lesson.goal)
        if self.has_verdict:
            scene.turn, scene.status = None, ""
            scene.guide = self._verdict(guide)
        elif human := self.human:
            step = self._step(human)
            lit = [] if human.pending else _lit_by(step, human.view)
            scene.guide = guide._replace(text=step.line, keys=step.keys, lit=lit)
        elif self._advised:  # the words stay while the move that they asked for is shown
            scene.guide = guide._replace(text=[(text, "muted") for text, _ in self._advised[1].line])
        return scene

    def _step(self, human: HumanController) -> TaughtMove:
        if not self._advised or self._advised[0] is not human.view:
            self._advised = human.view, self.lesson.step_for(human.view, self.session.winning_moves())
        return self._advised[1]

    def _verdict(self, guide: Guide) -> Guide:
        if self.session.is_won:
            text = [("Well played! ", "good"), (self.lesson.moral, "")]
        else:
            text = [(self.lesson.mistake_in(self.display.story), "")]
        return guide._replace(text=text, button=self.way_on())


def _lit_by(step: TaughtMove, view: View) -> list[Place]:
    if step.on_board:
        card = view.card(step.on_board)
        return [Place(view.seat, row, card) for row in ROWS if card in view.me.row(row)]
    return [Place(view.seat, "hand", view.card(step.move.card))] if step.move.card else []
