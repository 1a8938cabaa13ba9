"""What lessons and puzzles share: play ends in a verdict, with the board still there to look at."""

import time

from gwent_cli.ui import controls
from gwent_cli.ui.controls import Control
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.table.table import KEY_REPEAT, Table
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.page import Binding


class ExerciseTable(Table):
    skip_key: Control
    restart_key: Control
    go_on_label = "go on"
    _verdict_is_seen = False

    @property
    def has_verdict(self) -> bool:
        return self.session.has_left_table and not self.display.animation

    @property
    def is_solved(self) -> bool:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def start_again(self) -> None:
        raise NotImplementedError

    def way_on(self) -> Binding:
        """From the verdict."""
        if self.is_solved:
            return controls.SELECT.to(self.go_on, self.go_on_label)
        return controls.SELECT.to(self.start_again, "try again")

    def standing_bindings(self) -> list[Binding]:
        is_solved = self.has_verdict and self.is_solved
        return [
            self.skip_key.to(self.go_on, "" if is_solved or self.display.animation else None),
            self.restart_key.to(self.start_again, "" if self.has_verdict and not is_solved else None),
            controls.SPEED.to(self._change_speed),
            controls.HELP.to(self.show_help),
            controls.QUIT.to(self.close, self.leave_label),
        ]

    def press(self, key: str) -> None:
        """An Enter that is still held down from the last move does not take the verdict away unread."""
        now = time.monotonic()
        is_early = not self._verdict_is_seen or now < self._held_until
        if self.has_verdict and key in controls.SELECT.keys and is_early:
            self._held_until = now + KEY_REPEAT
        else:
            super().press(key)

    def bindings(self) -> list[Binding]:
        if not self.has_verdict:  # a hint matters more here, so a narrow footer keeps it
            return [
                key._replace(spare=1) if key.keys == controls.HINT.keys else key for key in super().bindings()
            ]
        return [*self.inspecting_bindings(), self.way_on(), *self.board_bindings(), *self.standing_bindings()]

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        super().draw_over(canvas, scene)
        self._verdict_is_seen = self.has_verdict
