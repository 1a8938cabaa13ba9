"""One try at a lesson, on the table, with the teacher's words beside the hand."""

import time
from functools import partial
from typing import Final, Literal

from gwent_cli.cards.card import ROWS
from gwent_cli.career.matchup import TEACHER
from gwent_cli.career.position_session import PositionSession
from gwent_cli.engine import View
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.controls import Control
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Guide, Scene
from gwent_cli.ui.table.table import KEY_REPEAT, Table
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.tutorial.lesson import Lesson, Step
from gwent_cli.ui.tutorial.lessons import heading_of

Way = Literal["next", "again", "leave"]

SKIP: Final = Control(("n", "N"), "N", "skip", "Go on to the next lesson.")
RESTART: Final = Control(("r", "R"), "R", "restart", "Start this lesson again.", 3)
HINT: Final = controls.HINT._replace(meaning="Pick up the teacher's move (with Shift).", spare=1)
LEAVE: Final = controls.QUIT._replace(meaning="Leave the tutorial.")


class LessonTable(Table):
    """Once it is done, `way` says where the player wants to go."""

    session: PositionSession
    help_controls = (
        controls.RIGHT, controls.NUMBERS, controls.SELECT, controls.BACK, controls.PASS, HINT, controls.UP,
        controls.DETAILS, controls.GRAVEYARDS, controls.DECK, controls.SPEED, RESTART, SKIP, LEAVE,
    )  # fmt: skip

    def __init__(self, lesson: Lesson, speed: str, wake: Action, *, leave_label: str = "quit") -> None:
        super().__init__(PositionSession(lesson.start, TEACHER), speed, wake)
        self.lesson, self._leave_label = lesson, leave_label
        self.way: Way = "leave"
        self._advised: tuple[View, Step] | None = None  # the latest decision, and the step for it
        self._verdict_is_seen = False

    @property
    def has_verdict(self) -> bool:
        return self.session.has_left_table and not self.display.animation

    def press(self, key: str) -> None:
        """An Enter that is still held down from the last move does not take the verdict away unread."""
        now = time.monotonic()
        is_early = not self._verdict_is_seen or now < self._held_until
        if self.has_verdict and key in controls.SELECT.keys and is_early:
            self._held_until = now + KEY_REPEAT
        else:
            super().press(key)

    def bindings(self) -> list[Binding]:
        if not self.has_verdict:
            return [
                key._replace(spare=HINT.spare) if key.keys == HINT.keys else key for key in super().bindings()
            ]
        return [
            *self.inspecting_bindings(),
            *self._way_on(),
            *self.board_bindings(),
            *self.standing_bindings(),
        ]

    def standing_bindings(self) -> list[Binding]:
        is_won = self.has_verdict and self.session.is_won
        return [
            SKIP.to(partial(self._go, "next"), "" if is_won or self.display.animation else None),
            RESTART.to(partial(self._go, "again"), "" if self.has_verdict and not is_won else None),
            controls.SPEED.to(self._change_speed),
            controls.HELP.to(self.show_help),
            LEAVE.to(self.close, self._leave_label),
        ]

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

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        super().draw_over(canvas, scene)
        self._verdict_is_seen = self.has_verdict

    def _step(self, human: HumanController) -> Step:
        if not self._advised or self._advised[0] is not human.view:
            self._advised = human.view, self.lesson.step_for(human.view, self.session.winning_moves())
        return self._advised[1]

    def _verdict(self, guide: Guide) -> Guide:
        (way_on,) = self._way_on()
        if self.session.is_won:
            text = [("Well played! ", "good"), (self.lesson.moral, "")]
        else:
            text = [(self.lesson.mistake_in(self.display.story), "")]
        return guide._replace(text=text, button=way_on)

    def _way_on(self) -> list[Binding]:
        if self.session.is_won:
            return [controls.SELECT.to(partial(self._go, "next"), "go on")]
        return [controls.SELECT.to(partial(self._go, "again"), "try again")]

    def _go(self, way: Way) -> None:
        self.way, self.done = way, True


def _lit_by(step: Step, view: View) -> list[Place]:
    if step.on_board:
        card = view.card(step.on_board)
        return [Place(view.seat, row, card) for row in ROWS if card in view.me.row(row)]
    return [Place(view.seat, "hand", view.card(step.move.card))] if step.move.card else []
