"""The tutorial line by line: each lesson until it is won or skipped, then the offer of a match."""

from gwent_cli.career.matchup import TEACHER
from gwent_cli.career.position_session import PositionSession
from gwent_cli.engine import View
from gwent_cli.ui.plain.lines import QUITTING, ask, goes_on, is_attended, say
from gwent_cli.ui.plain.match import RESTARTING, SKIPPING, PlainDisplay, play_on
from gwent_cli.ui.tutorial.lesson import Lesson, TaughtMove
from gwent_cli.ui.tutorial.lessons import LESSONS, PRACTICE, ending, heading_of
from gwent_cli.ui.tutorial.progress import LessonsWon
from gwent_cli.ui.words.phrases import text_of


class LessonDisplay(PlainDisplay):
    session: PositionSession
    commands = "board, hand, deck, graveyards, card NAME, hint, rules, restart, skip, quit"
    leaving_words = (*QUITTING, *SKIPPING, *RESTARTING)

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(PositionSession(lesson.start, TEACHER))
        self._lesson = lesson

    def introduce(self) -> None:
        say("", f"Lesson {heading_of(self._lesson)}. Goal: {self._lesson.goal}.")

    def question(self, view: View) -> str:
        step = self._step(view)
        return f"{TEACHER}: {text_of(step.line)} {step.typed}".rstrip()

    def hint(self, view: View) -> str:
        return f"Hint: {self._step(view).move}."

    def _step(self, view: View) -> TaughtMove:
        return self._lesson.step_for(view, self.session.winning_moves())


def take_lessons_plainly() -> bool:
    """Returns whether the player wants the practice match."""
    say(f"{len(LESSONS)} short lessons. At any move you can type hint, restart, skip or quit.")
    won = LessonsWon()
    for lesson in LESSONS[won.first_to_take if is_attended() else 0 :]:  # a script expects the same each time
        if not _take(lesson, won):
            return False
    say("", ending(len(won.titles)), f"{TEACHER}: {PRACTICE}")
    while (answer := ask("Play the practice match? (yes or no)")) is not None:
        if answer.lower() in ("y", "yes"):
            return True
        if answer.lower() in ("n", "no", *QUITTING):
            break
    return False


def _take(lesson: Lesson, won: LessonsWon) -> bool:
    """Until it is won or skipped. Returns whether the player stays."""
    while True:
        word = play_on(display := LessonDisplay(lesson))
        if display.session.is_won:
            say(f"{TEACHER}: Well played! {lesson.moral}")
            won.add(lesson.title)
            return goes_on("go on")
        if display.session.has_left_table:
            say(f"{TEACHER}: {lesson.mistake_in(display.story)} Let us try that again.")
            if not goes_on("try again"):
                return False
        elif word not in RESTARTING:
            return word in SKIPPING
