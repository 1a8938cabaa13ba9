"""A progress bar with the score so far, on standard error and only for a terminal."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from gwent_cli.arena.run import Run
from gwent_cli.ui.printing import console

REFRESH_SECONDS: Final = 0.2


@contextmanager
def progress_bar(run: Run, *, hidden: bool) -> Iterator[Callable[[], None]]:
    """Gives a function to call whenever the run has moved on."""
    screen = console(stderr=True)
    bar = Progress(
        BarColumn(30),
        TextColumn("{task.description}", markup=False),
        TimeRemainingColumn(),
        console=screen,
        transient=True,
        refresh_per_second=1 / REFRESH_SECONDS,
        redirect_stdout=False,
        disable=hidden or not screen.is_interactive,
    )
    task = bar.add_task(_status(run), total=2 * run.plan.pairs, completed=run.games)
    due = 0.0

    def update() -> None:
        nonlocal due
        if not bar.disable and time.monotonic() > due:
            due = time.monotonic() + REFRESH_SECONDS
            bar.update(task, completed=run.games, description=_status(run))

    try:
        bar.start()
        yield update
    finally:
        if not bar.disable:
            bar.stop()


def _status(run: Run) -> str:
    status = f"{run.games:,}/{2 * run.plan.pairs:,} games"
    if run.plan.command == "tournament" or not run.games:
        return status
    overall = run.tallies[0].overall
    low, high = overall.interval
    return f"{status}  {overall.score:.1%} ({100 * low:.1f}-{100 * high:.1f})"
