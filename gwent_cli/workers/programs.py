"""Other programs, which we talk to through pipes. Each ends when we do, with all that it has started."""

import atexit
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

WATCHDOG: Final = Path(__file__).with_name("watchdog.py")
EXIT_SECONDS: Final = 1.0  # for a program to finish by itself, once its input has ended

# A group of its own can be ended as one, and hears neither our Ctrl-C nor our terminal.
OWN_GROUP: Final[dict[str, Any]] = {"start_new_session": True}
if sys.platform == "win32":
    OWN_GROUP["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP

_running: Final[set["Program"]] = set()


class Program:
    def __init__(
        self,
        command: Sequence[str] | str,
        environment: Mapping[str, str],
        pass_fds: Sequence[int] = (),
        folder: str | None = None,
    ) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, env=environment, pass_fds=pass_fds, cwd=folder, **OWN_GROUP
        )
        watchdog = [sys.executable, "-I", "-S", str(WATCHDOG), str(self._process.pid)]
        self._watchdog = subprocess.Popen(watchdog, stdin=pipe, stdout=subprocess.DEVNULL, **OWN_GROUP)
        assert self._process.stdin
        assert self._process.stdout
        self.input, self.output = self._process.stdin, self._process.stdout
        _running.add(self)

    @property
    def is_running(self) -> bool:
        return self.exit_code is None

    @property
    def exit_code(self) -> int | None:
        return self._process.poll()

    def read_line(self) -> bytes:
        """Empty once the program has ended."""
        try:
            line: bytes = self.output.readline()
        except ValueError:  # another thread has stopped it
            return b""
        return line

    def stop(self, *, at_once: bool = False) -> None:
        try:
            _running.remove(self)
        except KeyError:
            return
        with suppress(OSError):
            self.input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if at_once else EXIT_SECONDS)
        self._watchdog.communicate()
        self._process.kill()
        self._process.wait()
        self.output.close()


@atexit.register
def stop_programs() -> None:
    """Stop all that this process has started."""
    for program in list(_running):
        program.stop()
