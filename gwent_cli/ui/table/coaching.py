"""Hints at the table, thought out on another thread. Each belongs to one decision, and lapses with it."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from gwent_cli.ai.decision import Decision
from gwent_cli.coach.opposition import Opposition
from gwent_cli.engine import View
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.ui.terminal.background import in_background
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.words.moves import proposal
from gwent_cli.ui.words.phrases import Line


class Coaching:
    def __init__(self, wake: Action) -> None:
        self._wake = wake
        self._view: View | None = None
        self._thought: Future[Decision] = Future()
        self._delivered = False

    def ask(self, human: HumanController, opposition: Opposition | None) -> None:
        if human.view is not self._view:
            self._view = human.view
            self._thought = in_background(partial(_hint, human.view, opposition), self._wake)
        self._delivered = False

    def deliver(self, human: HumanController) -> None:
        """Select the hinted move once it is ready, unless the player has selected another."""
        if human.view is self._view and self._thought.done() and not self._delivered:
            self._delivered = True
            if not human.pending:
                human.send(self._thought.result().move)

    def prompt(self, human: HumanController, usual: Sequence[Line]) -> list[Line]:
        """The plan takes the place of the words on the hinted move, which the board shows in any case."""
        if human.view is not self._view:
            return [*usual]
        if not self._delivered:
            return [[("The coach is thinking…", "muted")], *usual]
        if plan := self.plan(human):
            return [plan]
        return [[("Hint: ", "good"), (f"{proposal(human.view, self._thought.result().move)}.", "")], *usual]

    def plan(self, human: HumanController) -> Line:
        """Empty unless the hinted move is selected."""
        if human.view is self._view and self._delivered and self._thought.result().move == human.pending:
            return [("Hint: ", "good"), (self._thought.result().reason, "")]
        return []


def _hint(view: View, opposition: Opposition | None) -> Decision:
    from gwent_cli.coach.hints import hint  # it brings numpy, which the first frame need not wait for

    return hint(view, opposition)
