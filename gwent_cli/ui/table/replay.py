"""Stepping through a record on the board, with both hands and the AI's reasons in sight."""

from functools import partial
from itertools import pairwise
from typing import Final

from rich.console import Group
from rich.text import Text

from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import Record
from gwent_cli.records.updates import Update
from gwent_cli.ui.log.decision import decision_lines
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.board_page import BoardPage
from gwent_cli.ui.table.controls import Control
from gwent_cli.ui.table.personas import personas_of
from gwent_cli.ui.table.scene import Change, Scene, last_played, onlookers_scene, show_reasons
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.page import SMALLEST, Binding
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import names_of, whom

FORWARD: Final = Control((*controls.RIGHT.keys, " ", "wheel_down"), "←→", "step", "One move back or on.")
BACKWARD: Final = Control((*controls.LEFT.keys, "wheel_up"))
NEXT_ROUND: Final = Control(("]", "pagedown"), "[]", "round", "To the end of the last or the next round.", 1)
LAST_ROUND: Final = Control(("[", "pageup"))
FIRST: Final = Control(("home",), "Home", "", "To the start.")
LAST: Final = Control(("end",), "End", "", "To the end.")
WHY: Final = Control(("enter",), "Enter", "why", "All of the AI's reasoning for this move.")
FLIP: Final = Control(("f", "F"), "F", "flip", "Sit on the other side of the table.", 3)
LEAVE: Final = Control((*controls.QUIT.keys, *controls.BACK.keys), "Q", "quit", "Leave the replay.")


class Replay(BoardPage):
    help_controls = (
        FORWARD, NEXT_ROUND, FIRST, LAST, WHY, FLIP, controls.UP, controls.GRAVEYARDS, controls.DECK, LEAVE,
    )  # fmt: skip

    def __init__(self, record: Record, move: int | None = None) -> None:
        """It opens on the deal, or just after the move with this number."""
        self.record, self.names = record, names_of(record.setup.players)
        self.personas = personas_of(record.setup.players)
        updates = list(play_back(record))
        dealt = next((at for at, update in enumerate(updates) if _has(update, "dealt")), len(updates) - 1)
        self.opening = [
            line for update in updates[:dealt] for line in narrate(update, self.names, "everyone")
        ]
        # The deal, then every move and each phase that changes the board.
        self.steps = [updates[dealt]]
        for before, update in pairwise(updates[dealt:]):
            if narrate(update, self.names, "everyone") or update.view.round > before.view.round:
                self.steps.append(update)
        self.at = self.near = 0
        if move:
            made = [at for at, update in enumerate(updates) if update.decision][move - 1]
            so_far = set(map(id, updates[: made + 1]))
            self._go(sum(id(step) in so_far for step in self.steps) - 1)
            self.near = updates[made].mover

    def bindings(self) -> list[Binding]:
        ends = [at for at, step in enumerate(self.steps) if _has(step, "round_ended")]
        stepping = [
            FORWARD.to(partial(self._go, self.at + 1)),
            BACKWARD.to(partial(self._go, self.at - 1)),
        ]
        if self.steps[self.at].decision:
            stepping.append(WHY.to(self._explain))
        return [
            *(self.inspecting_bindings() or stepping),
            NEXT_ROUND.to(
                partial(self._go, min((at for at in ends if at > self.at), default=len(self.steps)))
            ),
            LAST_ROUND.to(partial(self._go, max((at for at in ends if at < self.at), default=0))),
            FIRST.to(partial(self._go, 0)),
            LAST.to(partial(self._go, len(self.steps))),
            FLIP.to(partial(setattr, self, "near", 1 - self.near)),
            *self.board_bindings(),
            controls.HELP.to(self.show_help),
            LEAVE.to(self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")  # it may lie over a finished match
        super().draw(canvas)

    def scene(self) -> Scene:
        step, before = self.steps[self.at], self.steps[max(0, self.at - 1)]
        scene = onlookers_scene(step, self.near, self.names, self.personas)
        if before.view.round == step.view.round:
            scene.change = Change(before.views[self.near], step.events)
        scene.history = self.opening + [
            line for told in self.steps[: self.at + 1] for line in narrate(told, self.names, "everyone")
        ]
        scene.last_played = last_played(self.steps[: self.at + 1])
        scene.status = f"{self.at + 1}/{len(self.steps)}"
        show_reasons(scene, step.decision)
        return scene

    def _go(self, at: int) -> None:
        self.at = max(0, min(at, len(self.steps) - 1))

    def _explain(self) -> None:
        step = self.steps[self.at]
        if decision := step.decision:
            lines = decision_lines(decision, step.view.card_set, SMALLEST[0] - 4) or [
                Text("No reason was given for this move.")
            ]
            self.overlay = Pager(f"Why {whom(self.names[step.mover])} made this move", Group(*lines))


def _has(update: Update, kind: str) -> bool:
    return any(event.kind == kind for event in update.events)
