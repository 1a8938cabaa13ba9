"""Requests to stop, and keeping them out of the few steps that must not be cut in half."""

import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Final

STOPS: Final = (signal.SIGINT, signal.SIGTERM)
RETRY_SECONDS: Final = 0.02


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A request to stop that comes inside the block takes effect when the block ends."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    requests: list[int] = []
    usual = {stop: signal.signal(stop, lambda number, _: requests.append(number)) for stop in STOPS}
    try:
        yield
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
        if requests:
            signal.raise_signal(requests[0])


def exit_on_signal(number: int, _frame: FrameType | None) -> None:
    """A handler that ends the program with the shell's code for the signal, but lets it clean up."""
    raise SystemExit(128 + number)


def interrupt_between_imports(_number: int, frame: FrameType | None) -> None:
    """Python's handler of Ctrl-C, but it waits out an import: numpy would report a broken install."""
    stack = traceback.walk_stack(frame)
    if not any(caller.f_code.co_filename == "<frozen importlib._bootstrap>" for caller, _ in stack):
        raise KeyboardInterrupt
    retry = threading.Timer(RETRY_SECONDS, _interrupt_again)
    retry.daemon = True
    retry.start()


def _interrupt_again() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:  # only a signal to the main thread ends its wait for input
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
