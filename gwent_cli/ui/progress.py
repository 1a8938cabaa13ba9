"""The progress bar of every long command: on standard error, and only for a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from gwent_cli.ui.console import console

REFRESHES_A_SECOND: Final = 5


def has_bar() -> bool:
    return console(stderr=True).is_interactive


@contextmanager
def progress_bar(
    total: int, unit: str, *, done: int = 0, hidden: bool = False, note: Callable[[], str] = str
) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how many are done. `note` is asked only as often as the bar is drawn."""
    if hidden or not has_bar():
        yield lambda _: None
        return
    bar = Progress(
        BarColumn(30),
        TextColumn("{task.completed:,}/{task.total:,} {task.description}", markup=False),
        TimeRemainingColumn(),
        console=console(stderr=True),
        transient=True,
        refresh_per_second=REFRESHES_A_SECOND,
        redirect_stdout=False,
    )
    task, due = bar.add_task(unit, total=total, completed=done), 0.0

    def update(done: int) -> None:
        nonlocal due
        if bar.get_time() > due:
            due = bar.get_time() + 1 / REFRESHES_A_SECOND
            bar.update(task, completed=done, description=unit + note())

    try:
        bar.start()  # inside, since Ctrl-C may come just as the cursor is hidden
        yield update
    finally:
        bar.stop()
