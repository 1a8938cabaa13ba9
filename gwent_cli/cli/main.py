"""The `gwent` command: its family of subcommands, and how each way of ending is reported."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from gwent_cli.cli import (
    advise,
    cards,
    deck,
    log,
    opponents,
    play,
    replay,
    review,
    simulate,
    stats,
    tournament,
    train,
)
from gwent_cli.cli.parsing import Commands
from gwent_cli.errors import GwentError
from gwent_cli.files import describe
from gwent_cli.notes import NOTES
from gwent_cli.ui.printing import NoteTeller, tell
from gwent_cli.workers.batches import BLAS_THREADS, COLLECT_AFTER

app = typer.Typer(
    name="gwent",
    cls=Commands,
    help="The Witcher 3's card game in the terminal. Without a command, opens the menu.",
    epilog="Example: gwent play --deck monsters --opponent master",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
# In the order of the help: playing, looking back, decks, measuring.
for module in play, opponents, stats, replay, log, review, advise, deck, cards, simulate, tournament, train:
    app.add_typer(module.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gwent {version('gwent-cli')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    NOTES.handlers = [NoteTeller()]
    if context.invoked_subcommand is None:
        play.menu()


def main() -> None:
    _open_closed_streams()
    gc.set_threshold(COLLECT_AFTER)  # this shortens the start too
    for name in BLAS_THREADS:  # our matrices are small, and on a busy machine numpy's threads only wait
        os.environ.setdefault(name, "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot spell must not crash us
    try:
        _run()
    except GwentError as error:
        _fail(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        _drop_output()  # the reader has had enough
    except OSError as error:  # a full disk under the output, say
        _drop_output()
        _fail(f"{error.filename or 'stopped'}: {describe(error)}.")


def _open_closed_streams() -> None:
    """A stream that was closed, as by `>&-`, leads nowhere from here on."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)  # it takes the closed one's number
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, mode, encoding="utf-8"))


def _run() -> None:
    try:
        app()
    except SystemExit as ending:
        if isinstance(ending.__context__, BrokenPipeError):  # typer and rich would call that a failure
            raise ending.__context__ from None
        raise
    finally:
        sys.stdout.flush()


def _drop_output() -> None:
    """Send standard output nowhere, since Python flushes it once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(cause: str) -> None:
    tell(f"gwent: {cause}")
    sys.exit(1)
