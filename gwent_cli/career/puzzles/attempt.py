"""What a screen needs of one try at a puzzle, shipped or the player's own."""

from datetime import date

from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.puzzles.progress import update_progress
from gwent_cli.engine import Move
from gwent_cli.flow.human_controller import HumanController


class Attempt(BaseSession):
    """Once it has left the table, `is_solved` is known and in the progress."""

    def __init__(self, puzzle_id: str) -> None:
        self.puzzle_id, self.is_solved = puzzle_id, False
        self._notices: list[str] = []
        self._is_concluded = False

    @property
    def notices(self) -> list[str]:
        return self._notices

    @property
    def asking(self) -> HumanController | None:
        return None if self.has_left_table else super().asking

    def run(self) -> None:
        super().run()
        if self.has_left_table and not self._is_concluded:
            self._is_concluded, self.is_solved = True, self._judge()
            if self.is_solved:
                self._notices += update_progress(lambda kept: kept.add_solved(self.puzzle_id, date.today()))
            else:
                self.note_hint()

    def note_hint(self) -> None:
        """A wrong move counts as one too, since its answer is shown."""
        self._notices += update_progress(lambda progress: progress.add_help(self.puzzle_id))

    def again(self) -> "Attempt":
        raise NotImplementedError

    def next(self) -> "Attempt | None":
        raise NotImplementedError

    def solution(self) -> Move:
        """The right move for the decision that the player is being asked for."""
        raise NotImplementedError

    def _judge(self) -> bool:
        raise NotImplementedError
