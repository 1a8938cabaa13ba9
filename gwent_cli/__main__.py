"""Where the `gwent` command starts. It imports next to nothing before it is ready for Ctrl-C."""

import os
import signal
import sys

INTERRUPTED = 130  # as in `errors`, which takes too long to import


def main() -> None:
    hears_ctrl_c = signal.getsignal(signal.SIGINT) is signal.default_int_handler  # a background job does not
    if hears_ctrl_c:
        signal.signal(signal.SIGINT, _leave)
    from gwent_cli.cli import main as commands
    from gwent_cli.workers.interrupts import interrupt_between_imports

    try:
        if hears_ctrl_c:
            signal.signal(signal.SIGINT, interrupt_between_imports)
        commands.main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        if hears_ctrl_c:
            signal.signal(signal.SIGINT, _leave)


def _leave(*_: object) -> None:
    """Before a command starts and after it ends, there is nothing to save."""
    os._exit(INTERRUPTED)


if __name__ == "__main__":
    main()
