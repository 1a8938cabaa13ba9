"""Running someone's code against the clock."""

import ctypes
import faulthandler
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Final, TypeVar

from gwent_cli.workers.processes import in_worker

T = TypeVar("T")
GRACE: Final = 2.0  # seconds past the limit, after which a frozen worker ends itself


class OverrunError(Exception):
    """Time is up. `stack` is where the code stood."""

    def __init__(self, stack: traceback.StackSummary) -> None:
        self.stack = stack


def within(seconds: float, task: Callable[[], T]) -> T:
    """The task's result, if it comes in time. A thread serves where signals cannot: on Windows and Dask."""
    outcome: Future[T] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(task())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=attempt, daemon=True)
    with _dead_mans_switch(seconds + GRACE):
        thread.start()
        thread.join(seconds)
    if not outcome.done() and (frame := sys._current_frames().get(thread.ident or 0)):
        stack = traceback.extract_stack(frame)
        # Left alone, an endless loop would slow every later game of this worker.
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
        )
        raise OverrunError(stack)
    return outcome.result()


@contextmanager
def _dead_mans_switch(seconds: float) -> Iterator[None]:
    """Compiled code can keep every other thread from running. Only ending the process stops that."""
    if not in_worker():
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
