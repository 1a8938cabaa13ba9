"""`gwent train`: teach the master by self-play."""

from pathlib import Path
from typing import Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.cli.parsing import whole_number

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent train my-run --games 100000
  gwent simulate master:weights=my-run/weights.npz master"""


@app.command(epilog=EXAMPLES)
def train(
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="DIR", help="For the checkpoint and the weights.", show_default="in the data folder"
        ),
    ] = None,
    games: Annotated[
        int, typer.Option("--games", metavar="N", parser=whole_number(1), help="Games to play, in all.")
    ] = 720_000,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
) -> None:
    """Train a network for the master by self-play.

    It saves every minute and on Ctrl-C. Give the same folder again to go on.
    """
    from gwent_cli.files import home
    from gwent_cli.training import run
    from gwent_cli.ui.training import show_training

    folder = folder or home() / "training"
    progress = run.train(folder, games=games, seed=options.seed_or_random(seed), jobs=jobs)
    show_training(progress, games, folder / run.WEIGHTS)
