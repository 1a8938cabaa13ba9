"""Keeping Ctrl-C out of the few steps that must not be cut in half."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

STOPS: Final = (signal.SIGINT, signal.SIGTERM)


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
