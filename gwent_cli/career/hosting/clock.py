"""The turn clock."""

import time
from collections.abc import Callable
from threading import Timer
from typing import Final

from gwent_cli.engine import KEEP, PASS, Move, View

LIMITS: Final = (0, 30, 60, 120)  # seconds for a decision; 0 is no clock


class TurnClock:
    def __init__(self, on_expiry: Callable[[View], object]) -> None:
        """`on_expiry` is called on a thread of its own, with the decision that was not made."""
        self._on_expiry = on_expiry
        self._question: View | None = None
        self._timer: Timer | None = None
        self._seconds = self._started = 0.0

    @property
    def is_running(self) -> bool:
        return bool(self._timer)

    @property
    def seconds_left(self) -> float | None:
        """None when no decision is being timed."""
        if not self._question:
            return None
        return max(0, self._seconds - (time.monotonic() - self._started if self._timer else 0))

    def follow(self, question: View | None, limit: float, *, is_paused: bool) -> None:
        """A new decision gets the whole limit. After a pause, an old one has what was left."""
        question = question if limit else None
        if question is not self._question:
            self.pause()
            self._question, self._seconds = question, limit
        if is_paused:
            self.pause()
        elif question and not self._timer:
            self._started, self._timer = time.monotonic(), Timer(self._seconds, self._on_expiry, [question])
            self._timer.daemon = True
            self._timer.start()

    def pause(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._seconds, self._timer = self.seconds_left or 0, None


def move_at_expiry(question: View) -> Move:
    """A pass, or keeping the hand. A choice that cannot be declined gets its first option."""
    moves = question.legal_moves()
    return next((move for move in (PASS, KEEP) if move in moves), moves[0])
