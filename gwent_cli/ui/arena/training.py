"""Training as it goes: a bar for a terminal, and a line now and then for a log file."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from gwent_cli.arena.training import run
from gwent_cli.ui.printing import console, harmless
from gwent_cli.ui.sheet import show

REPORTS = 100


def show_training(steps: Generator[run.Progress, None, None], games: int, weights: Path) -> None:
    screen = console(stderr=True)
    columns = BarColumn(30), TextColumn("{task.description}", markup=False), TimeRemainingColumn()
    done = 0
    try:
        with (
            closing(steps),
            Progress(*columns, console=screen, transient=True, disable=not screen.is_interactive) as bar,
        ):
            task = bar.add_task("", total=games)
            for step in steps:
                status = f"{step.games:,}/{games:,} games" + (
                    f", error {step.error:.3f}" if step.error else ""
                )
                bar.update(task, completed=step.games, description=status)
                if bar.disable and step.games * REPORTS // games > done * REPORTS // games:
                    screen.print(status)
                done = step.games
    except KeyboardInterrupt:
        screen.print(f"Stopped and saved after {done:,} games. The same command goes on from there.")
        raise
    show(f"Trained on {done:,} games. The agent is master:weights={harmless(str(weights))}")
