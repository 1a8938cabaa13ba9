"""Work that a page does not wait for."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from gwent_cli.ui.terminal.canvas import Action

T = TypeVar("T")


def in_background(work: Callable[[], T], when_done: Action) -> Future[T]:
    """Run the work on a daemon thread, so that quitting never waits for it."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
        when_done()

    Thread(target=run, daemon=True).start()
    return future
