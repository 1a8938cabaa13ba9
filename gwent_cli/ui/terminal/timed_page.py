"""A page that moves for its first few seconds, and then holds still."""

from collections.abc import Callable

from gwent_cli.ui.terminal.page import FRAME, Page

Clock = Callable[[], float]


class TimedPage(Page):
    def __init__(self, clock: Clock | None, lasts: float) -> None:
        """Without a clock it holds still from the start."""
        self._clock, self._lasts = clock, lasts
        self._began = clock() if clock else 0.0
        self.seconds = 0.0 if clock else lasts

    @property
    def is_moving(self) -> bool:
        return self.seconds < self._lasts

    def hold_still(self) -> None:
        self._clock, self.seconds = None, self._lasts

    def update(self) -> float | None:
        if self._clock:
            self.seconds = min(self._clock() - self._began, self._lasts)
        return FRAME if self.is_moving else super().update()
