"""The puzzles' page: today's, the next of each difficulty, the player's own, and all that are solved."""

from concurrent.futures import Future
from functools import partial
from typing import Final

from gwent_cli.career.puzzles.attempt import Attempt
from gwent_cli.career.puzzles.own import OwnAttempt, OwnPuzzle, own_puzzles
from gwent_cli.career.puzzles.progress import load_progress
from gwent_cli.career.puzzles.proven import ProvenAttempt
from gwent_cli.coach.puzzles.collection import DIFFICULTIES, Puzzle, puzzles
from gwent_cli.ui.puzzles import words
from gwent_cli.ui.puzzles.choices import choices
from gwent_cli.ui.puzzles.puzzle_table import PuzzleTable
from gwent_cli.ui.terminal.background import in_background
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page

WIDTH: Final = 80
ACROSS: Final = 30  # puzzles in a line
LABEL_WIDTH: Final = 26
MARKS: Final = {"first try": ("★", "accent"), "solved": ("✓", "good"), "to do": ("·", "muted")}
ABOUT: Final = "Both hands are open. One move wins, and it is never the greedy one."


class PuzzlesPage(Page):
    is_opaque = True

    def __init__(self, speed: str, wake: Action) -> None:
        self.cursor, self.progress = 0, load_progress()
        self._speed, self._wake = speed, wake
        self._table: PuzzleTable | None = None
        self._searching: Future[list[OwnPuzzle]] | None = None

    def update(self) -> float | None:
        if self._table and self._table.done:
            self._speed, self.progress, self._table = self._table.display.speed, load_progress(), None
        if self._searching and self._searching.done():
            found, self._searching = self._searching.result(), None
            if self.top() is not self:  # or else the player has given up waiting
                self._serve_own(found)
        return super().update()

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self._point, self.cursor, len(choices(self.progress))),
            Binding(ENTER, partial(self._open, self.cursor), "Enter", "solve"),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        inside = canvas.panel(canvas.body.centred(WIDTH, 23), "Puzzles", "accent")
        canvas.write(inside.line(1), [(words.standing(self.progress), "strong")], 0.5)
        for number, choice in enumerate(choices(self.progress)):
            line, is_chosen = inside.line(3 + number).centred(58, 1), number == self.cursor
            spans = [(choice.label.ljust(LABEL_WIDTH), "strong"), (choice.note, "muted")]
            draw_entry(canvas, line, spans, is_chosen=is_chosen)
            canvas.on_click(line, partial(self._open, number))
            canvas.on_hover(line, partial(self._point, number))
        for number, difficulty in enumerate(DIFFICULTIES):
            self._draw_marks(canvas, inside.below(9 + 3 * number).centred(2 * ACROSS + 9, 99), difficulty)
        legend = [span for name, mark in MARKS.items() for span in (mark, (f" {name}   ", "muted"))]
        canvas.write(inside.line(-3), legend, 0.5)
        canvas.write(inside.line(-1), [(ABOUT, "muted")], 0.5)

    def _draw_marks(self, canvas: Canvas, box: Box, difficulty: str) -> None:
        """A sign for each puzzle, which a click opens. The next that the cursor leads to is lit."""
        canvas.write(box, [(difficulty.title(), "")])
        chosen = choices(self.progress)[self.cursor].puzzle
        fitting = [puzzle for puzzle in puzzles().values() if puzzle.difficulty == difficulty]
        for place, puzzle in enumerate(fitting):
            cell = Box(box.x + 9 + 2 * (place % ACROSS), box.y + place // ACROSS, 2, 1)
            sign, ink = MARKS[self._mark_of(puzzle)]
            canvas.put(cell.x, cell.y, sign, "selected" if puzzle is chosen else ink)
            canvas.on_click(cell, partial(self._solve, puzzle))

    def _mark_of(self, puzzle: Puzzle) -> str:
        if puzzle.id not in self.progress.solved:
            return "to do"
        return "solved" if puzzle.id in self.progress.helped else "first try"

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(choices(self.progress))

    def _open(self, number: int) -> None:
        self.cursor = number
        if puzzle := choices(self.progress)[number].puzzle:
            self._solve(puzzle)
            return
        self._searching = self._searching or in_background(own_puzzles, self._wake)
        self.overlay = Dialog("Your own costly moves", [[("The coach is going through your matches…", "")]])

    def _solve(self, puzzle: Puzzle) -> None:
        self._serve(ProvenAttempt(puzzle))

    def _serve_own(self, found: list[OwnPuzzle]) -> None:
        if self._table:
            return
        if found:
            self._serve(OwnAttempt(found))
        else:
            self.overlay = Dialog("Your own costly moves", [[(words.NONE_OF_YOURS, "")]])

    def _serve(self, attempt: Attempt) -> None:
        self.overlay = self._table = PuzzleTable(attempt, self._speed, self._wake, leave_label="back")
