"""A program that is sent lines and answers with lines. Every wait for it has a time limit."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Final

from gwent_cli.workers.programs import Program

POLL_SECONDS: Final = 0.2  # between looks at whether it still runs
MOST_UNREAD: Final = 16  # lines; a program that floods us is heard no further


class Conversation(Program):
    """Threads do the reading and writing, since there is no portable way to wait on a pipe."""

    def __init__(self, command: Sequence[str] | str, folder: str | None, longest_line: int) -> None:
        super().__init__(command, os.environ, folder=folder)
        self._to_send: SimpleQueue[bytes] = SimpleQueue()
        self._received: SimpleQueue[bytes] = SimpleQueue()
        # Each has a copy of its pipe, so that closing ours never waits for a thread that is stuck.
        Thread(target=self._write_all, args=[os.dup(self.input.fileno())], daemon=True).start()
        Thread(target=self._read_all, args=[os.dup(self.output.fileno()), longest_line], daemon=True).start()

    def send(self, line: bytes) -> None:
        self._to_send.put(line + b"\n")

    def receive(self, seconds: float) -> bytes | None:
        """The next line that is not blank: empty if the program has ended, and None if time runs out.

        One that is too long comes cut short, without its line end.
        """
        deadline = time.monotonic() + seconds
        while True:
            was_running, left = self.is_running, deadline - time.monotonic()
            with suppress(Empty):
                return self._received.get(timeout=min(max(left, 0), POLL_SECONDS))
            if not was_running:  # and a child of it holds the pipe open
                return b""
            if left <= POLL_SECONDS:
                return None

    def stop(self, *, at_once: bool = False) -> None:
        self._to_send.put(b"")
        super().stop(at_once=at_once)

    def _write_all(self, descriptor: int) -> None:
        with suppress(OSError), os.fdopen(descriptor, "wb") as pipe:
            while line := self._to_send.get():
                pipe.write(line)
                pipe.flush()

    def _read_all(self, descriptor: int, longest_line: int) -> None:
        with suppress(OSError), os.fdopen(descriptor, "rb") as pipe:
            while self._received.qsize() < MOST_UNREAD and (line := pipe.readline(longest_line + 1)):
                if not line.isspace() or len(line) > longest_line:
                    self._received.put(line)
        self._received.put(b"")
