"""The display behind the full-screen table: it holds the flow while an animation or a tip lasts."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Final

from gwent_cli.ai.decision import Decision
from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.preferences import PACES, Preferences
from gwent_cli.engine import Move, side_for
from gwent_cli.records.updates import Update
from gwent_cli.ui.narrator import Narrator
from gwent_cli.ui.table.animations import Animation, animations_of, announcement
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.terminal.background import in_background
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.page import FRAME
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import Line
from gwent_cli.ui.words.tips import Tip

WEATHER_LASTS: Final = 4.0  # seconds that snow, fog and rain go on moving after the last news


class TableDisplay(Narrator):
    def __init__(self, session: BaseSession, speed: str, wake: Action) -> None:
        super().__init__(session)
        self.speed, self.wake = speed, wake
        # Whose secrets may be shown. Between two people, nobody's until one of them has the keyboard.
        self.viewer = session.people[0] if len(session.people) == 1 else None
        self.animation: Animation | None = None
        self.tips: deque[Tip] = deque()
        self.showing_result = self.paused = self._rematch = False
        self.clock: Callable[[], float] = time.monotonic
        self.wants_motion = Preferences.load().motion
        self._announced: list[Animation] = []
        self._queued: list[Animation] = []
        self._began = 0.0
        self._weather_began = self._weather_ends = 0.0
        self._history: dict[tuple[int | None, bool], tuple[int, list[Line]]] = {}

    def busy(self) -> bool:
        return bool(self.animation or self.tips or self.showing_result or self.paused)

    @property
    def is_moving(self) -> bool:
        return self.wants_motion and bool(PACES[self.speed])

    @property
    def moment(self) -> float:
        """How far the animation on show has come, in its own seconds."""
        return (self.clock() - self._began) / PACES[self.speed] if PACES[self.speed] else float("inf")

    @property
    def weather_clock(self) -> float:
        return min(self.clock(), self._weather_ends) - self._weather_began

    def advance(self) -> None:
        """End the animation on show if its time is up."""
        if self.animation and self.moment >= self.animation.seconds:
            self._begin(self._queued)

    def skip(self) -> None:
        self._begin([])

    def next_frame(self, *, weather_in_sight: bool) -> float | None:
        """The seconds until the table looks different, if it will by itself."""
        if weather_in_sight and self.is_moving and self.clock() < self._weather_ends:
            return FRAME
        if not self.animation:
            return None
        if self.moment < self.animation.moves_for:
            return FRAME
        return max(0.0, self.animation.seconds - self.moment) * PACES[self.speed]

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
        self._begin(animations_of(update, before, self.names, self.viewer, moving=self.is_moving))
        if self.is_moving:  # the weather goes on from where it stopped
            now = self.clock()
            self._weather_began += max(0, now - self._weather_ends)
            self._weather_ends = now + WEATHER_LASTS

    def teach(self, tip: Tip) -> None:
        self.tips.append(tip)

    def show_card(self, seat: int, move: Move) -> None:
        self._announced = [announcement(self.latest.view, seat, move, self.names)]

    def pause(self) -> None:
        self._begin(self._announced)

    def think(self, task: Callable[[], None], delay: float) -> Future[None]:
        if delay and not self.animation:
            self._begin([Animation(delay)])  # it runs alongside the real thinking, and any key skips it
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

    def _begin(self, animations: list[Animation]) -> None:
        self.animation = animations[0] if animations and PACES[self.speed] else None
        self._queued, self._began = animations[1:], self.clock()
