"""Puzzles on the table, one after another."""

from typing import Final

from gwent_cli.career.puzzles.attempt import Attempt
from gwent_cli.career.puzzles.proven import ProvenAttempt
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.ui import controls
from gwent_cli.ui.puzzles import words
from gwent_cli.ui.table.exercise_table import ExerciseTable
from gwent_cli.ui.table.notices import draw_notice
from gwent_cli.ui.table.scene import Scene, hand_tiles
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.words.moves import proposal

SKIP: Final = controls.NEXT.worded("skip", "Go on to the next puzzle.", 1)
RESTART: Final = controls.AGAIN.worded("restart", "Start this puzzle again.", 3)
HINT: Final = controls.HINT._replace(meaning="A nudge, and then the move itself (with Shift).")
LEAVE: Final = controls.QUIT._replace(meaning="Leave the puzzles.")


class PuzzleTable(ExerciseTable):
    session: Attempt
    skip_key, restart_key, go_on_label = SKIP, RESTART, "next puzzle"
    help_controls = (
        controls.RIGHT, controls.SELECT, controls.BACK, controls.PASS, controls.LEADER, HINT, controls.UP,
        controls.DETAILS, controls.GRAVEYARDS, controls.SPEED, RESTART, SKIP, LEAVE,
    )  # fmt: skip

    def __init__(self, attempt: Attempt, speed: str, wake: Action, *, leave_label: str = "quit") -> None:
        super().__init__(attempt, speed, wake)
        self.leave_label = leave_label
        self._nudged = ""  # the id of the puzzle whose first hint has been given
        self._verdict: words.Verdict | None = None

    @property
    def is_solved(self) -> bool:
        return self.session.is_solved

    def give_hint(self, human: HumanController) -> None:
        if self._nudged != self.session.puzzle_id and (nudge := words.first_hint(self.session)):
            self._nudged, self.notice = self.session.puzzle_id, [("Hint: ", "good"), (nudge, "")]
        else:
            human.send(move := self.session.solution())
            self.notice = [("Hint: ", "good"), (f"{proposal(human.view, move)}.", "")]

    def scene(self) -> Scene:
        scene = super().scene()
        if isinstance(self.session, ProvenAttempt):
            scene.far_hand, scene.known = hand_tiles(scene.present.opponent.hand), ()
        if self.has_verdict:
            scene.turn, scene.status = None, ""
        elif not (self.notice or self.session.has_left_table):
            goal = words.goal(self.session, self.display.story)
            scene.prompt = [
                [(f"{words.heading(self.session)} · ", "accent"), (goal, "strong")],
                *scene.prompt,
            ]
        return scene

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        super().draw_over(canvas, scene)
        if self.has_verdict and not self.inspected:
            title, text, standing = self._verdict = self._verdict or words.verdict(
                self.session, self.display.story
            )
            lines = [line for line in ([(text, "")], self.notice or [(standing, "muted")]) if line[0][0]]
            inside = draw_notice(canvas, title, lines, open_hands=scene.far_hand is not None)
            canvas.on_click(inside, self.way_on().action)

    def start_again(self) -> None:
        self._begin(self.session.again())

    def go_on(self) -> None:
        if attempt := self.session.next():
            self._begin(attempt)
        else:
            self.close()

    def _begin(self, attempt: Attempt) -> None:
        self._verdict = None
        self.sit_down(attempt, self.display.speed, self.display.wake)
