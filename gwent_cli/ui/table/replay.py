"""Stepping through a record on the board, with both hands, the AI's reasons and the coach's review."""

from bisect import bisect_left, bisect_right
from functools import cache, partial
from itertools import accumulate
from typing import Final

from rich.console import Group
from rich.text import Text

from gwent_cli.ai.decision import Decision
from gwent_cli.career.branches import can_play_on, played_on
from gwent_cli.engine import SEATS
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import Record
from gwent_cli.records.updates import Update, update_for
from gwent_cli.ui import controls
from gwent_cli.ui.controls import Control
from gwent_cli.ui.log.decision import decision_lines
from gwent_cli.ui.table.board_page import BoardPage
from gwent_cli.ui.table.personas import personas_of
from gwent_cli.ui.table.practice_table import open_practice
from gwent_cli.ui.table.reviewing import Review, add_better_move, add_verdict
from gwent_cli.ui.table.scene import Change, Scene, last_played, onlookers_scene, show_reasons
from gwent_cli.ui.terminal import page
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.page import SMALLEST, Binding
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import names_of, whom

FORWARD: Final = Control((*page.RIGHT, " ", "wheel_down"), "←→", "step", "One move back or on.")
BACKWARD: Final = Control((*page.LEFT, "wheel_up"))
NEXT_COSTLY: Final = controls.NEXT.without_shift().worded(
    "next ▼", "To the next costly move; with Shift, the last."
)
LAST_COSTLY: Final = controls.NEXT.with_shift()
BETTER: Final = controls.BETTER.worded("better", "At a costly move, the better one or the one played.")
PLAY_ON: Final = controls.AGAIN.worded("play on", "Play on from here, or try a costly move again.")
REPORT: Final = controls.REVIEW.worded("report", "The whole review on one page.", 4)
NEXT_ROUND: Final = Control(("]", "pagedown"), "[]", "round", "To the end of the last or the next round.", 1)
LAST_ROUND: Final = Control(("[", "pageup"))
FIRST: Final = Control(("home",), "Home", "", "To the start.")
LAST: Final = Control(("end",), "End", "", "To the end.")
WHY: Final = Control(
    ("enter", *controls.TACTIC.keys), "Enter", "why", "All of the reasoning for this move.", 1
)
FLIP: Final = controls.OTHER_SIDE.worded("flip", "Sit on the other side, and review that player.", 3)
LEAVE: Final = Control((*controls.QUIT.keys, *controls.BACK.keys), "Q", "leave", "Leave the replay.")


class Replay(BoardPage):
    """The review is of the seat at the near side."""

    help_controls = (
        FORWARD, NEXT_COSTLY, BETTER, PLAY_ON, REPORT, NEXT_ROUND, FIRST, LAST, WHY, FLIP, controls.UP,
        controls.GRAVEYARDS, controls.DECK, LEAVE,
    )  # fmt: skip

    def __init__(self, record: Record, wake: Action, move: int | None = None) -> None:
        """It opens on the deal, or just after the move with this number."""
        self.record, self.names = record, names_of(record.setup.players)
        self.personas = personas_of(record.setup.players)
        self._wake, self._review_of = wake, cache(lambda seat: Review(record, seat, wake))
        updates = list(play_back(record))
        dealt = next((at for at, update in enumerate(updates) if _has(update, "dealt")), len(updates) - 1)
        self.opening = [
            line for update in updates[:dealt] for line in narrate(update, self.names, "everyone")
        ]
        # The deal, then every move and each phase that changes the board.
        shown = [dealt, *(at for at in range(dealt + 1, len(updates)) if self._is_shown(updates, at))]
        made = list(accumulate(int(bool(update.decision)) for update in updates))
        self.steps, self._made = [updates[at] for at in shown], [made[at] for at in shown]
        self.rewind()
        if move:
            self.near = record.steps[move - 1].seat
            self._go_to_move(move)

    def rewind(self, reviewing: int | None = None) -> None:
        """To the deal. For a seat's review, it goes on to the first costly move once that is known."""
        self.at, self.done = 0, False
        self.near = next(iter(self.record.setup.people), 0) if reviewing is None else reviewing
        self.studied = 0  # the costly move that is shown as it should have been
        self._awaits_review = reviewing is not None

    @property
    def review(self) -> Review:
        return self._review_of(self.near)

    @property
    def _cursor(self) -> int:
        """The number of the move on show, or of the last before it."""
        return self.studied or self._made[self.at]

    @property
    def _is_at_costly_move(self) -> bool:
        return bool(self.studied or self.steps[self.at].decision) and self._cursor in self.review.costly

    def update(self) -> float | None:
        if self.top() is self:
            self.review.advance()
        if self._awaits_review and self.review.is_done and self.review.costly:
            self._study(self.review.costly[0])
        return super().update()

    def bindings(self) -> list[Binding]:
        ends = [at for at, step in enumerate(self.steps) if _has(step, "round_ended")]
        stepping = [
            FORWARD.to(partial(self._go, self.at + (not self.studied))),
            BACKWARD.to(partial(self._go, self.at - 1)),
        ]
        if self.studied or self.steps[self.at].decision:
            stepping.append(WHY.to(self._explain))
        return [
            *(self.inspecting_bindings() or stepping),
            *self._review_bindings(),
            NEXT_ROUND.to(
                partial(self._go, min((at for at in ends if at > self.at), default=len(self.steps)))
            ),
            LAST_ROUND.to(partial(self._go, max((at for at in ends if at < self.at), default=0))),
            FIRST.to(partial(self._go, 0)),
            LAST.to(partial(self._go, len(self.steps))),
            FLIP.to(self._flip),
            *self.board_bindings(),
            controls.HELP.to(self.show_help),
            LEAVE.to(self.close),
        ]

    def _review_bindings(self) -> list[Binding]:
        found, cursor = [], self._cursor
        if costly := self.review.costly:
            found.append(
                NEXT_COSTLY.to(partial(self._study, costly[bisect_right(costly, cursor) % len(costly)]))
            )
            found.append(LAST_COSTLY.to(partial(self._study, costly[bisect_left(costly, cursor) - 1])))
        if self.studied:
            found.append(BETTER.to(partial(self._go, self.at), "as played"))
            found.append(PLAY_ON.to(partial(self._play_on, cursor - 1), "try again"))
        elif self._is_at_costly_move:
            found.append(BETTER.to(partial(self._study, cursor)))
        if not self.studied and can_play_on(self.record, cursor):
            found.append(PLAY_ON.to(partial(self._play_on, cursor)))
        return [*found, REPORT.to(self._report)] if self.review.is_done else found

    def scene(self) -> Scene:
        told = self.steps[: self.at + (not self.studied)]
        scene = self._better_move() if self.studied else self._as_played()
        scene.history = self.opening + [line for one in told for line in narrate(one, self.names, "everyone")]
        scene.last_played = last_played(told)
        scene.graph = self.review.graph(self._cursor, self._point_at)
        if self._awaits_review:
            news = (
                "No move was costly. Well played!"
                if self.review.is_done
                else "The coach is judging each move…"
            )
            scene.prompt = [[(news, "good" if self.review.is_done else "muted")]]
        return scene

    def _as_played(self) -> Scene:
        step, before = self.steps[self.at], self.steps[max(0, self.at - 1)]
        scene = onlookers_scene(step, self.near, self.names, self.personas)
        if before.view.round == step.view.round:
            scene.change = Change(before.views[self.near], step.events)
        scene.status = f"move {self._cursor}/{len(self.record.steps)}"
        show_reasons(scene, step.decision)
        if step.decision and (reviewed := self.review.judged.get(self._cursor)):
            add_verdict(scene, reviewed, is_costly=self._is_at_costly_move)
        return scene

    def _better_move(self) -> Scene:
        before = update_for(SEATS, self.record.steps[self.studied - 1].game, [])
        scene = onlookers_scene(before, self.near, self.names, self.personas)
        add_better_move(scene, self.review.judged[self.studied])
        return scene

    def _is_shown(self, updates: list[Update], at: int) -> bool:
        update, is_new_round = updates[at], updates[at].view.round > updates[at - 1].view.round
        return bool(update.decision or is_new_round or narrate(update, self.names, "everyone"))

    def _go(self, at: int) -> None:
        self.at = max(0, min(at, len(self.steps) - 1))
        self.studied, self._awaits_review = 0, False

    def _go_to_move(self, number: int) -> None:
        self._go(bisect_left(self._made, number))

    def _study(self, number: int) -> None:
        self._go_to_move(number)
        self.studied, self.inspected = number, None

    def _point_at(self, number: int) -> None:
        (self._study if number in self.review.costly else self._go_to_move)(number)

    def _flip(self) -> None:
        self._go(self.at)
        self.near = 1 - self.near

    def _play_on(self, moves: int) -> None:
        branch = played_on(self.record, moves, self.near, is_hinted=bool(self.studied))
        self._awaits_review = False
        open_practice(branch, self._wake, self.show)

    def _explain(self) -> None:
        step = self.steps[self.at]
        if self.studied:
            self._show_reasons("Why the coach would play this", self.review.judged[self.studied].best)
        elif step.decision:
            self._show_reasons(f"Why {whom(self.names[step.mover])} made this move", step.decision)

    def _show_reasons(self, title: str, decision: Decision) -> None:
        lines = decision_lines(decision, self.record.last_view.card_set, SMALLEST[0] - 4)
        self.overlay = Pager(title, Group(*lines or [Text("No reason was given for this move.")]))

    def _report(self) -> None:
        from gwent_cli.ui.review import review_page

        self.overlay = Pager("Review", review_page(self.record, self.near, list(self.review.judged.values())))


def _has(update: Update, kind: str) -> bool:
    return any(event.kind == kind for event in update.events)
