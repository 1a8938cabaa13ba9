"""The display behind the full-screen table: it holds the flow while an animation or a lesson lasts."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from gwent_cli.ai.decision import Decision
from gwent_cli.career.preferences import PACES
from gwent_cli.career.session import Session
from gwent_cli.engine import Move, side_for
from gwent_cli.records.updates import Update
from gwent_cli.ui.narrator import Narrator
from gwent_cli.ui.table.animations import Animation, animation_of, announcement
from gwent_cli.ui.table.scene import Place
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.page import in_background
from gwent_cli.ui.words.lessons import Lesson
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import Line


class TableDisplay(Narrator):
    def __init__(self, session: Session, speed: str, wake: Action) -> None:
        super().__init__(session)
        self.speed, self.wake = speed, wake
        # Whose secrets may be shown. Between two people, nobody's until one of them has the keyboard.
        self.viewer = session.people[0] if len(session.people) == 1 else None
        self.animation: Animation | None = None
        self.lessons: deque[Lesson] = deque()
        self.showing_result = self.paused = self._rematch = False
        self._announced: Animation | None = None
        self._began = 0.0
        self._history: dict[tuple[int | None, bool], tuple[int, list[Line]]] = {}

    def busy(self) -> bool:
        return bool(self.animation or self.lessons or self.showing_result or self.paused)

    def seconds_left(self) -> float | None:
        """The seconds left of the animation on show. It also ends one whose time is up."""
        if not self.animation:
            return None
        left = self._began + self.animation.seconds * PACES[self.speed] - time.monotonic()
        if left <= 0:
            self.animation = None
        return max(0.0, left)

    def history(self, *, tactics: bool) -> list[Line]:
        told, lines = self._history.get((self.viewer, tactics), (0, []))
        for update in self.story[told:]:
            lines += narrate(update, self.names, self.viewer, tactics=tactics)
        self._history[self.viewer, tactics] = len(self.story), lines
        return lines

    def last_decision(self) -> Decision | None:
        """The latest decision that has a tactic, or else the latest."""
        decisions = [update.decision for update in reversed(self.story) if update.decision]
        return next((decision for decision in decisions if decision.tactic), next(iter(decisions), None))

    def last_arrivals(self, seat: int) -> list[Place]:
        """What this seat brought to the board on the turn that was taken last, if that was theirs."""
        places = []
        for event in (event for update in reversed(self.story) for event in reversed(update.events)):
            if event.kind in ("played", "summoned") and event.seat == seat and event.row:
                places.append(Place(side_for(seat, event.cards[0]), event.row, event.cards[0]))
            if event.kind in ("played", "leader", "passed"):
                return places if event.seat == seat else []
        return []

    def tell(self, update: Update) -> None:
        before = self.story[-1] if self.story else None
        self._begin(animation_of(update, before, self.names, self.viewer))

    def teach(self, lessons: Sequence[Lesson]) -> None:
        self.lessons += lessons

    def show_card(self, seat: int, move: Move) -> None:
        self._announced = announcement(self.latest.view, seat, move, self.names)

    def pause(self) -> None:
        self._begin(self._announced)

    def think(self, task: Callable[[], None], delay: float) -> Future[None]:
        if delay and not self.animation:
            self._begin(Animation(delay))  # it runs alongside the real thinking, and any key skips it
        return in_background(task, self.wake)

    def show_result(self) -> None:
        self.showing_result = True

    def start_rematch(self) -> None:
        self.showing_result, self._rematch = False, True
        self.story.clear()
        self._history.clear()
        if len(self.session.people) > 1:
            self.viewer = None

    def wants_rematch(self) -> bool:
        return self._rematch

    def _begin(self, animation: Animation | None) -> None:
        self.animation, self._began = animation if PACES[self.speed] else None, time.monotonic()
