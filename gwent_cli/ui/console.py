"""The console that rich draws on, and what the terminal behind it can do."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from rich.console import Console

# These have every colour, and say so only in COLORTERM, which SSH does not pass on.
TRUE_COLOUR_TERMS: Final = re.compile(r"alacritty|foot|ghostty|kitty|wezterm|contour|-direct")
VIRTUAL_TERMINAL: Final = 0x0001 | 0x0004  # of a Windows console's mode: processed output, escape sequences


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False, full_screen: bool = False) -> Console:
    """Results go to standard output, progress to standard error. Strings are never read as markup."""
    options: dict[str, Any] = {"stderr": stderr, "markup": False, "emoji": False, "highlight": False}
    if full_screen and sys.platform == "win32":  # rich may have looked before escape sequences were on
        return _Console(**options, legacy_windows=False, color_system="truecolor")
    usual = _Console(**options)
    if usual.color_system and TRUE_COLOUR_TERMS.search(os.environ.get("TERM", "")):
        return _Console(**options, color_system="truecolor")
    return usual


def has_full_screen() -> bool:
    """Whether input and output are both a terminal, and one that can move its cursor."""
    at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not at_terminal or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    with escape_sequences() as understood:
        return understood


@contextmanager
def escape_sequences() -> Iterator[bool]:
    """Turns them on in a Windows console for the block, and gives whether the terminal obeys them."""
    usual = _console_mode()
    if usual is None:
        yield sys.platform != "win32"
        return
    try:
        yield _set_console_mode(usual | VIRTUAL_TERMINAL)
    finally:
        _set_console_mode(usual)


def _console_mode() -> int | None:
    """That of standard output, if it is a Windows console."""
    if sys.platform != "win32":
        return None
    import ctypes
    import msvcrt

    mode, handle = ctypes.c_ulong(), ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
    return mode.value if ctypes.WinDLL("kernel32").GetConsoleMode(handle, ctypes.byref(mode)) else None


def _set_console_mode(mode: int) -> bool:
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
    return bool(ctypes.WinDLL("kernel32").SetConsoleMode(handle, mode))
