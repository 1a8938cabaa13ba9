"""Taking the whole terminal. However the program ends or stops, it is given back as it was found."""

import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress
from typing import TYPE_CHECKING, Final

from rich.console import Console
from rich.control import Control
from rich.segment import Segment, Segments

from gwent_cli.career.preferences import Preferences
from gwent_cli.errors import GwentError
from gwent_cli.ui.console import console, has_full_screen
from gwent_cli.ui.printing import tell
from gwent_cli.ui.terminal.ansi import (
    GIVE_BACK,
    MOUSE_OFF,
    MOUSE_ON,
    TAKE,
    WHOLE_FRAME,
    Depth,
    Frame,
    changes,
)
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.glyphs import in_ascii, unicode_works
from gwent_cli.ui.terminal.keys import Input
from gwent_cli.ui.terminal.theme import choose_palette
from gwent_cli.ui.windows_console import escape_sequences, prints_escape_sequences
from gwent_cli.workers.interrupts import exit_on_signal

if TYPE_CHECKING:
    from gwent_cli.ui.terminal.keyboard import Keyboard

DEPTHS: Final[dict[str | None, Depth]] = {"truecolor": "truecolor", "256": "256", None: "none"}
RESIZE_POLL: Final = 0.5  # seconds, where no signal tells of a resize
HUNG_UP: Final = 129
STDERR: Final = 2
MOST_HELD_BYTES: Final = 1_000_000


@contextmanager
def full_screen() -> Iterator["Screen"]:
    if not has_full_screen():
        raise GwentError("this needs a terminal that can draw a full screen.")
    with escape_sequences(), _errors_held_back(), ExitStack() as undo:
        screen = Screen()
        screen.open(undo)
        yield screen


@contextmanager
def _errors_held_back() -> Iterator[None]:
    """What goes to standard error, as a bot's prints do, would spoil the screen. It is shown afterwards."""
    if not os.isatty(STDERR):
        yield
        return
    with tempfile.TemporaryFile() as held, os.fdopen(os.dup(STDERR), "wb") as terminal:
        os.dup2(held.fileno(), STDERR)
        try:
            # On Windows, Python's own stream can write to nothing but a console.
            with open(STDERR, "w", 1, "utf-8", "replace", closefd=False) as stream, redirect_stderr(stream):
                yield
        finally:
            os.dup2(terminal.fileno(), STDERR)
            size = held.seek(0, os.SEEK_END)
            held.seek(max(0, size - MOST_HELD_BYTES))
            with suppress(OSError):  # the terminal may be gone
                if text := held.read(MOST_HELD_BYTES).decode(errors="replace").rstrip():
                    tell(text)


class Screen:
    def __init__(self) -> None:
        self.console = _console()
        self.unicode = unicode_works()
        self.restyle(Preferences.load())
        self._depth: Depth = "none" if self.console.no_color else DEPTHS.get(self.console.color_system, "16")
        self._keyboard: Keyboard | None = None
        self._listening = ExitStack()
        self._taken = ExitStack()
        self._shown: Frame = []
        self._suspending = self._has_mouse = False

    def open(self, undo: ExitStack) -> None:
        undo.callback(self._listening.close)
        handlers = {"SIGTERM": exit_on_signal, "SIGHUP": exit_on_signal, "SIGQUIT": exit_on_signal}
        for name, handler in (handlers | {"SIGWINCH": self._on_resize, "SIGTSTP": self._on_stop}).items():
            if number := getattr(signal, name, None):
                undo.callback(signal.signal, number, signal.signal(number, handler))
        undo.callback(self._taken.close)
        self._take()

    @property
    def size(self) -> tuple[int, int]:
        """Columns and lines, as the terminal itself tells them: COLUMNS and LINES go stale."""
        try:
            width, height = os.get_terminal_size(self.console.file.fileno())
        except OSError:
            raise SystemExit(HUNG_UP) from None
        return width or 80, height or 24

    def restyle(self, preferences: Preferences) -> None:
        """Take up the player's theme, and whether they want pictures."""
        self.palette = choose_palette(self.console.color_system, preferences.theme)
        self.pictures = preferences.pictures

    def canvas(self) -> Canvas:
        """An empty one, of the window's size."""
        return Canvas(*self.size, self.palette, unicode=self.unicode, pictures=self.pictures)

    def draw(self, canvas: Canvas) -> None:
        """Only what has changed is sent."""
        try:
            if self.console.legacy_windows:
                self._draw_by_calls(canvas)
            elif codes := changes(self._shown, canvas.cells, self._depth, unicode=self.unicode):
                self.console.file.write(WHOLE_FRAME.format(codes))
                self.console.file.flush()
        except OSError:
            raise SystemExit(HUNG_UP) from None
        self._shown = canvas.cells
        if canvas.wants_mouse != self._has_mouse and not self.console.legacy_windows:
            self._has_mouse = canvas.wants_mouse
            self._send(MOUSE_ON if canvas.wants_mouse else MOUSE_OFF)

    def _draw_by_calls(self, canvas: Canvas) -> None:
        """For a Windows console that takes no escape sequences."""
        self.console.size = canvas.box.width, canvas.box.height
        segments: list[Segment] = []
        for y, line in enumerate(self.console.render_lines(canvas)):
            if len(self._shown) != canvas.box.height or self._shown[y] != canvas.cells[y]:
                segments.append(self._move_to(y).segment)
                segments += (
                    part if self.unicode else Segment(in_ascii(part.text), part.style) for part in line
                )
        self.console.print(Segments(segments), end="", crop=False)

    def _move_to(self, line: int) -> Control:
        return Control.move_to(1, line + 1)  # rich counts from 1 when it draws by calls

    def read(self, timeout: float | None = None) -> list[Input]:
        """Sleep until keys come, and return them. A resize, `wake` or the timeout returns none."""
        if not hasattr(signal, "SIGWINCH"):
            timeout = RESIZE_POLL if timeout is None else min(timeout, RESIZE_POLL)
        if not self._keyboard:
            self._keyboard, timeout = self._listen(), 0  # a `wake` may have come before there was a keyboard
        typed = self._keyboard.read(timeout)
        if "c-c" in typed:
            raise KeyboardInterrupt
        if self._keyboard.input.closed:
            raise SystemExit(HUNG_UP)
        if "c-l" in typed:
            self._shown = []
        if self._suspending or "c-z" in typed:
            self._suspend()
        return [key for key in typed if key not in ("c-l", "c-z")]

    def wake(self) -> None:
        """End a `read`, from any thread."""
        if self._keyboard:
            self._keyboard.wake()

    def _listen(self) -> "Keyboard":
        """Its imports are a fifth of the start, so the first frame goes ahead of them."""
        from gwent_cli.ui.terminal.keyboard import Keyboard

        keyboard = Keyboard(self._listening, by_calls=self.console.legacy_windows)
        self._taken.enter_context(keyboard.input.raw_mode())
        return keyboard

    def _take(self) -> None:
        self._shown, self._has_mouse = [], True
        self._taken.enter_context(self._keyboard.input.raw_mode() if self._keyboard else _without_echo())
        if self.console.legacy_windows:
            self._taken.callback(self._wipe)
            self.console.control(Control.show_cursor(False))
        else:
            self._taken.callback(self._send, GIVE_BACK)
            self._send(TAKE)

    def _wipe(self) -> None:
        """For a console that has no other screen to go back to."""
        self.draw(self.canvas())
        self.console.control(self._move_to(0), Control.show_cursor(True))

    def _send(self, codes: str) -> None:
        with suppress(OSError):  # a closed terminal needs nothing back
            self.console.file.write(codes)
            self.console.file.flush()

    def _on_resize(self, *_: object) -> None:
        self._shown = []
        self.wake()

    def _on_stop(self, *_: object) -> None:
        self._suspending = True
        self.wake()

    def _suspend(self) -> None:
        self._suspending = False
        if sys.platform != "win32":
            self._taken.close()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would; returns after `fg`
            signal.signal(signal.SIGTSTP, handler)
            self._take()


def _console() -> Console:
    if sys.platform != "win32":
        return console()
    # rich may have looked before escape sequences were on. Without them it draws by calls, in 16 colours.
    by_calls = prints_escape_sequences()
    return console(legacy_windows=by_calls, color_system="windows" if by_calls else "truecolor")


@contextmanager
def _without_echo() -> Iterator[None]:
    """Keys that are typed before we listen wait unseen, as they do on Windows anyway."""
    if sys.platform == "win32":
        yield
        return
    import termios
    import tty

    modes = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
