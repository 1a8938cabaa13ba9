"""Training as it goes: a bar for a terminal, and a line now and then for a log file."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from gwent_cli.training import run
from gwent_cli.ui.printing import printable, tell
from gwent_cli.ui.progress import has_bar, progress_bar
from gwent_cli.ui.tables import show

REPORTS = 100


def show_training(steps: Generator[run.TrainingProgress, None, None], games: int, weights: Path) -> None:
    done, error = 0, ""
    try:
        with closing(steps), progress_bar(games, "games", note=lambda: error) as update:
            for step in steps:
                error = f", win chances {step.error:.1%} off" if step.error else ""
                update(step.games)
                if not has_bar() and step.games * REPORTS // games > done * REPORTS // games:
                    tell(f"{step.games:,}/{games:,} games{error}")
                done = step.games
    except KeyboardInterrupt:
        tell(f"Stopped and saved after {done:,} games. The same command goes on from there.")
        raise
    show(f"Trained on {done:,} games. The agent is master:weights={printable(str(weights))}")
