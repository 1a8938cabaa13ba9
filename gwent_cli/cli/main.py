"""The `gwent` command: how it starts, and how each way of ending is reported."""

import gc
import io
import os
import sys
from typing import Final

from gwent_cli.cli.menu import open_menu
from gwent_cli.errors import INTERRUPTED, GwentError
from gwent_cli.files import describe
from gwent_cli.ui.printing import tell
from gwent_cli.workers.batches import BLAS_THREADS, COLLECT_AFTER

OBJECTS_AT_THE_START: Final = 200_000


def main() -> None:
    _open_closed_streams()
    _put_off_collecting()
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
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        _drop_output()  # the reader has had enough
    except OSError as error:  # a full disk under the output, say
        _drop_output()
        _fail(f"{error.filename or 'stopped'}: {describe(error)}.")


def _put_off_collecting() -> None:
    """What the start makes lasts to the end, so the garbage collector never looks at it."""

    def settle(*_: object) -> None:
        gc.callbacks.remove(settle)
        gc.freeze()
        gc.set_threshold(COLLECT_AFTER)

    gc.set_threshold(OBJECTS_AT_THE_START)
    gc.callbacks.append(settle)


def _open_closed_streams() -> None:
    """A stream that was closed, as by `>&-`, leads nowhere from here on."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)  # it takes the closed one's number
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, mode, encoding="utf-8"))


def _run() -> None:
    try:
        if sys.argv[1:] or "_GWENT_COMPLETE" in os.environ:
            from gwent_cli.cli.family import family

            family("".join(sys.argv[1:2]))()
        else:  # there is nothing to parse, and typer is a third of the start
            open_menu()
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
