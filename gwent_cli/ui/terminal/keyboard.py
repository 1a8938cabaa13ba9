"""Waiting for keys and the mouse, through prompt_toolkit's input layer."""

import asyncio
import sys
from contextlib import ExitStack, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress

from gwent_cli.ui.terminal.keys import LONE_ESCAPE, Input, decode_all


class Keyboard:
    def __init__(self, undo: ExitStack, *, by_calls: bool) -> None:
        """`by_calls` is for a Windows console that sends no escape sequences."""
        self.input = create_input()
        if sys.platform == "win32" and by_calls:
            from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input

            if isinstance(self.input, Win32Input):
                self.input.console_input_reader = ConsoleInputReader()
        self._typed: list[Input] = []
        self._flush: asyncio.TimerHandle | None = None
        self._loop = asyncio.new_event_loop()
        undo.callback(self._loop.close)
        self._loop.call_soon(undo.enter_context, self.input.attach(self._on_keys))

    def read(self, timeout: float | None) -> list[Input]:
        """Sleep until keys come, and return them. `wake` or the timeout returns none."""
        timer = None if timeout is None else self._loop.call_later(timeout, self._loop.stop)
        self._loop.run_forever()
        if timer:
            timer.cancel()
        typed, self._typed = self._typed, []
        return typed

    def wake(self) -> None:
        with suppress(RuntimeError):  # the loop has closed meanwhile
            self._loop.call_soon_threadsafe(self._loop.stop)

    def _on_keys(self) -> None:
        if self._flush:
            self._flush.cancel()
        self._flush = self._loop.call_later(LONE_ESCAPE, lambda: self._accept(self.input.flush_keys()))
        self._accept(self.input.read_keys())
        self._loop.stop()

    def _accept(self, presses: list[KeyPress]) -> None:
        if presses:
            self._typed += decode_all(presses)
            self._loop.stop()
