"""A program in any language as an agent: `exec:COMMAND`."""

import os
import shlex
import shutil
import sys
import time
from collections import defaultdict
from contextlib import suppress
from typing import Final

from gwent_cli.ai.bots import protocol
from gwent_cli.ai.bots.process_bot import ProcessBot
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import ForfeitError, overrun
from gwent_cli.engine import View
from gwent_cli.errors import GwentError
from gwent_cli.files import describe, expanded
from gwent_cli.workers.conversation import Conversation

MOVE_SECONDS: Final = 60.0
START_SECONDS: Final = 2.0  # more, for a process's first answer

# Between games a process waits here, by its command and folder.
_idle: Final[defaultdict[tuple[str, str], list[Conversation]]] = defaultdict(list)


class ExecBot(ProcessBot):
    def __init__(self, command: str, seed: int, *, move_time: float | None = None, folder: str = "") -> None:
        """It runs in `folder`, if this machine has that."""
        super().__init__()
        self._command, self._seed, self._move_time = command, seed, move_time or MOVE_SECONDS
        self._folder = folder if os.path.isdir(folder) else os.getcwd()  # noqa: PTH109, PTH112
        self._waiting = _idle[command, self._folder]
        self._program: Conversation | None = None
        self._busy = self._has_answered = False

    def choose(self, view: View) -> Decision:
        request, self._busy = protocol.decide_message(view, self._take_events()), True
        try:
            decision = protocol.read_answer(self._exchange(request, view), view)
        except GwentError as error:
            self.close()
            forfeit = ForfeitError(error.cause)
            forfeit.traceback = f"It had been sent:\n{request.decode()}\n"
            raise forfeit from None
        self._busy = False
        return decision

    def finish(self, view: View) -> None:
        if not self._busy and (program := self._program):
            self._program = None
            program.send(protocol.result_message(view, self._take_events()))
            self._waiting.append(program)

    def close(self) -> None:
        """A process whose game was not finished serves no other."""
        program, self._program = self._program, None
        if program:
            program.stop(at_once=self._busy)

    __del__ = close  # `make_agent` hands it to callers who know of no closing

    def check(self) -> None:
        """Hear before any game that there is no such program, without starting it."""
        name = _words(self._command)[0]
        if not shutil.which(os.path.join(self._folder, name) if os.path.dirname(name) else name):  # noqa: PTH118, PTH120
            is_script = os.path.isfile(os.path.join(self._folder, name))  # noqa: PTH113, PTH118
            hint = f" Name what runs that file first, as in exec:node {name}" if is_script else ""
            raise GwentError(f"there is no program {name[:200]!r} to run for exec:.{hint}")

    def _exchange(self, request: bytes, view: View) -> bytes:
        if program := self._program:
            return self._ask(program, request, self._move_time) or _ended(program)
        opening = protocol.game_message(view, self._seed) + b"\n" + request
        with suppress(IndexError):
            self._program = program = self._waiting.pop()
            if program.is_running and (line := self._ask(program, opening, self._move_time)):
                return line
            self.close()  # it ended after its last game, which costs it nothing
        self._program = program = self._start()
        return self._ask(program, opening, self._move_time + START_SECONDS) or _ended(program)

    def _ask(self, program: Conversation, request: bytes, seconds: float) -> bytes:
        """Empty if the program has ended."""
        if (line := program.receive(0)) is not None:  # or else it would be taken for the next answer
            if line:
                raise GwentError(f"wrote {protocol.quote(line)} unasked. Only decide gets an answer")
            return line
        began = time.perf_counter()
        program.send(request)
        if (line := program.receive(seconds)) is None:
            slow = overrun(self._move_time)
            raise slow if self._has_answered else GwentError(f"{slow.cause}. Does it flush its output?")
        self._has_answered = True
        self.seconds = time.perf_counter() - began
        return line

    def _start(self) -> Conversation:
        command = self._command if sys.platform == "win32" else _words(self._command)
        try:
            return Conversation(command, self._folder, protocol.LONGEST_LINE)
        except OSError as error:
            raise GwentError(f"could not be started: {describe(error)}") from None


def _words(command: str) -> list[str]:
    """As a shell would split it. No shell runs, so there are no pipes, variables or wildcards."""
    try:
        if sys.platform == "win32":
            return [word.strip('"') for word in shlex.split(command, posix=False)]
        return [expanded(word) for word in shlex.split(command)]
    except ValueError:
        raise GwentError(
            f"the command {command[:200]!r} has a quotation mark that is never closed."
        ) from None


def _ended(program: Conversation) -> bytes:
    program.stop()
    code = program.exit_code or 0
    raise GwentError(f"ended without an answer ({f'signal {-code}' if code < 0 else f'exit code {code}'})")
