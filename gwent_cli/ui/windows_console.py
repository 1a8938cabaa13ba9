"""Escape sequences in a Windows console, which starts with them off. Elsewhere there is nothing to do."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

# Flags of a console's output mode.
PROCESSED: Final = 0x0001
WRAPS: Final = 0x0002
VIRTUAL_TERMINAL: Final = 0x0004


@contextmanager
def escape_sequences() -> Iterator[bool]:
    """Turns them on for the block, and gives whether that worked. The console gets its own mode back."""
    usual = _mode()
    if usual is None:
        yield sys.platform != "win32"
        return
    try:
        # With wrapping, the last cell of the last line would scroll the screen.
        yield _set_mode((usual | PROCESSED | VIRTUAL_TERMINAL) & ~WRAPS)
    finally:
        _set_mode(usual)


def prints_escape_sequences() -> bool:
    """Whether the console takes them for text although they are on, as Wine's does."""
    if sys.platform != "win32":
        return False
    print("\r\x1b[0m", end="", flush=True)
    return _cursor_column() > 0


def _mode() -> int | None:
    """None unless standard output is a Windows console."""
    if sys.platform != "win32":
        return None
    import ctypes

    mode = ctypes.c_ulong()
    return mode.value if _call("GetConsoleMode", ctypes.byref(mode)) else None


def _set_mode(mode: int) -> bool:
    return _call("SetConsoleMode", mode)


def _cursor_column() -> int:
    import ctypes

    info = (ctypes.c_short * 11)()  # a CONSOLE_SCREEN_BUFFER_INFO: the size, and then the cursor
    _call("GetConsoleScreenBufferInfo", info)
    return int(info[2])


def _call(function: str, argument: Any) -> bool:
    """Call a console function on standard output."""
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
    return bool(getattr(ctypes.WinDLL("kernel32"), function)(handle, argument))
