"""What a lesson is made of, and which of its words fit the moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from gwent_cli.coach.set_position import PLAYER, SetPosition
from gwent_cli.engine import PASS, Move, View
from gwent_cli.records.updates import Update
from gwent_cli.ui.words.phrases import Line

EARLY_PASS: Final = "Not yet! Once you pass you are out of the round, and this one can still be won."


class TaughtMove(NamedTuple):
    """A move of the taught line, and what the teacher says before it."""

    notation: str
    text: str  # the lit card's name stands between asterisks
    keys: str = ""  # added on the full screen
    typed: str = ""  # added line by line
    on_board: str = ""  # the id of a card in the player's rows, to light in place of the move's

    @property
    def move(self) -> Move:
        return Move.parse(self.notation)

    @property
    def line(self) -> Line:
        return [(part, "good" if number % 2 else "") for number, part in enumerate(self.text.split("*"))]


@dataclass(frozen=True)
class Lesson:
    title: str
    goal: str
    start: SetPosition
    steps: tuple[TaughtMove, ...]
    mistakes: Mapping[str, str]  # what is said of a losing move, by how its notation begins
    moral: str  # said after the win

    def step_for(self, view: View, winning: Sequence[Move]) -> TaughtMove:
        """The first step that is still to be made and wins from here, in whatever order the player goes."""
        left = list(self.steps)
        for turn in view.history:
            made = next((step for step in left if step.move == turn.move), None)
            if made and turn.seat == PLAYER:
                left.remove(made)
        return next(step for step in left if step.move in winning)

    def mistake_in(self, story: Sequence[Update]) -> str:
        """What went wrong with the player's last move."""
        move = [update.decision.move for update in story if update.decision and update.mover == PLAYER][-1]
        if move == PASS:
            return EARLY_PASS
        return next(words for start, words in self.mistakes.items() if str(move).startswith(start))
