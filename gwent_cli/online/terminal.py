"""A guest's terminal, as the thread that serves it sees it. The server's thread fills and empties it."""

import re
import time
from collections.abc import Callable, Mapping
from threading import Condition
from typing import Final

from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from gwent_cli.online import limits
from gwent_cli.ui.console import DUMB_TERMS
from gwent_cli.ui.terminal.keys import LONE_ESCAPE, Input, decode_all

AT_ONCE: Final = 256  # characters that one read takes
LONGEST_SEQUENCE: Final = 64
LOCALE: Final = ("LC_ALL", "LC_CTYPE", "LANG")
ENVIRONMENT: Final = (*LOCALE, "COLORTERM", "NO_COLOR")  # what we look at, if the guest's ssh sends it


class GuestTerminal:
    def __init__(self, send: Callable[[str], object], ask_for_more: Callable[[], object]) -> None:
        """Both are called on the guest's thread. `ask_for_more` says that there is room for input again."""
        self.kind: str | None = None  # its TERM; None if there is only a pipe
        self.environment: Mapping[str, str] = {}
        self.size = 80, 24
        self.resizes = 0
        self._send, self._ask_for_more = send, ask_for_more
        self._changed = Condition()
        self._unread = ""
        self._is_woken = self._has_ended = self._is_closed = self._is_congested = False
        self._presses: list[KeyPress] = []
        self._parser = Vt100Parser(self._presses.append)
        self._unparsed = 0  # characters that the parser holds as the start of a sequence
        self._next_read = 0.0

    @property
    def has_full_screen(self) -> bool:
        return self.kind not in (None, "", *DUMB_TERMS)

    @property
    def unicode_works(self) -> bool:
        """Windows sends no locale, and its terminals have Unicode."""
        locale = next(filter(None, map(self.environment.get, LOCALE)), "UTF-8")
        return self.kind != "dumb" and bool(re.search("utf-?8", locale, re.IGNORECASE))

    # For the server's thread.

    def receive(self, text: str) -> bool:
        """Returns whether there is room for more."""
        with self._changed:
            self._unread += text if self.kind is not None else text.replace("\r", "")
            self._changed.notify_all()
            return len(self._unread) < limits.UNREAD_INPUT

    def resize(self, width: int, height: int) -> None:
        self.size = min(width or 80, limits.COLUMNS), min(height or 24, limits.LINES)
        self.resizes += 1
        self.wake()

    def set_congested(self, is_congested: bool) -> None:
        with self._changed:
            self._is_congested = is_congested
            self._changed.notify_all()

    def end_input(self, *, is_closed: bool = False) -> None:
        with self._changed:
            self._has_ended, self._is_closed = True, is_closed
            self._changed.notify_all()

    def wake(self) -> None:
        """End a `read`, from any thread."""
        with self._changed:
            self._is_woken = True
            self._changed.notify_all()

    # For the guest's thread.

    def write(self, text: str) -> None:
        """It waits for a guest who has stopped reading, and holds up nobody else."""
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or not self._is_congested)
        self._send(text)

    def read(self, timeout: float | None) -> list[Input]:
        """Sleep until keys come, and return them. A resize, `wake` or the timeout returns none.

        Raises `EOFError` at the end of the input, and `KeyboardInterrupt` for Ctrl-C.
        """
        began = time.monotonic()
        time.sleep(max(0, self._next_read - began))
        self._parse(self._take(None if timeout is None else began + timeout - time.monotonic()))
        if self._unparsed:
            rest = self._take(LONE_ESCAPE, wakes=False)
            self._parse(rest)
            if not rest or self._unparsed > LONGEST_SEQUENCE:
                self._parser.flush()
                self._parser.reset()
                self._unparsed = 0
        pause = max(1 / limits.FRAMES_A_SECOND, len(self._presses) / limits.KEYS_A_SECOND)
        self._next_read = time.monotonic() + pause
        typed = list(decode_all(self._presses))
        self._presses.clear()
        if "c-c" in typed:
            raise KeyboardInterrupt
        if not typed and self._has_ended and (self._is_closed or not self._unread):
            raise EOFError
        return typed

    def _take(self, timeout: float | None, *, wakes: bool = True) -> str:
        with self._changed:
            self._changed.wait_for(
                lambda: self._unread or self._has_ended or (wakes and self._is_woken), timeout
            )
            self._is_woken &= not wakes
            was_full = len(self._unread) >= limits.UNREAD_INPUT
            text, self._unread = self._unread[:AT_ONCE], self._unread[AT_ONCE:]
            if was_full and len(self._unread) < limits.UNREAD_INPUT:
                self._ask_for_more()
        return text

    def _parse(self, text: str) -> None:
        before = len(self._presses)
        self._parser.feed(text)
        self._unparsed = max(
            0, self._unparsed + len(text) - sum(len(one.data) for one in self._presses[before:])
        )
