"""`--trace`: where the log of the state machines goes."""

import logging
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


def start_trace(handler: logging.Handler) -> None:
    from gwent_cli.flow.trace import TRACE

    handler.setFormatter(logging.Formatter("%(asctime)s.%(msecs)03d %(place)s | %(message)s", "%H:%M:%S"))
    TRACE.addHandler(handler)
    TRACE.setLevel(logging.DEBUG)


@contextmanager
def tracing_the_table(*, wanted: bool, plain: bool) -> Iterator[None]:
    """Log the state machines to standard error, or to a file while the full screen is up."""
    from gwent_cli.ui.console import has_full_screen
    from gwent_cli.ui.printing import tell

    if not wanted or plain or not (has_full_screen() and sys.stderr.isatty()):
        if wanted:
            start_trace(logging.StreamHandler())
        yield
        return
    with tempfile.NamedTemporaryFile("w", prefix="gwent-trace-", suffix=".log", delete=False) as log:
        start_trace(logging.StreamHandler(log.file))
        try:
            yield
        finally:
            tell(f"The trace is in {log.name}")
