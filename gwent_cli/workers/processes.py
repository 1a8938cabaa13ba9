"""Workers on this machine.

Each has a pipe to itself. With `ProcessPoolExecutor`, one death breaks every worker and hides which
batch caused it, and a busy worker cannot be stopped.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, Final

from gwent_cli.workers.batches import COLLECT_AFTER, Batch, BatchResult
from gwent_cli.workers.interrupts import uninterrupted

SPAWN: Final = multiprocessing.get_context("spawn")  # the same everywhere, and safe beside threads
MOST_AWAITED: Final = 60  # pipes in one wait: Windows allows few more before Python 3.13
GROUP_SECONDS: Final = 0.002


class Worker:
    def __init__(self) -> None:
        self.pipe, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(target=_serve, args=(theirs,), name="gwent worker", daemon=True)
        with theirs, _ctrl_c_blocked():
            self.process.start()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Processes:
    """Starts workers as batches need them."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._idle: list[Worker] = []
        self._busy: dict[Worker, Batch] = {}

    def submit(self, batch: Batch) -> None:
        with uninterrupted():
            worker = self._idle.pop() if self._idle else Worker()
            self._busy[worker] = batch
        with suppress(ConnectionError):  # `collect` will find it dead
            worker.pipe.send(batch)

    def collect(self) -> tuple[Batch, BatchResult | None]:
        ready = _wait_for_any([worker.pipe for worker in self._busy])
        worker = next(worker for worker in self._busy if worker.pipe in ready)
        try:
            reply = worker.pipe.recv()
        except (EOFError, OSError):
            worker.stop()
            return self._busy.pop(worker), None
        self._idle.append(worker)
        return self._busy.pop(worker), reply

    def abandon(self) -> None:
        with uninterrupted():
            while self._busy:
                self._busy.popitem()[0].stop()

    def close(self) -> None:
        with uninterrupted():
            self.abandon()
            while self._idle:
                self._idle.pop().stop()


def _wait_for_any(pipes: list[Any]) -> list[Any]:
    """Those that have something to read. If they are too many for one wait, their groups take turns."""
    groups = [pipes[start : start + MOST_AWAITED] for start in range(0, len(pipes), MOST_AWAITED)]
    timeout = None if len(groups) == 1 else GROUP_SECONDS
    return next(filter(None, (wait(group, timeout) for group in cycle(groups))))


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C for any process started in the block, even while its Python starts up."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # its first start would lift the block
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(COLLECT_AFTER)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv().work())


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
