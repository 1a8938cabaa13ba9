"""A user's Python bot as an agent of this process, while its code runs in another."""

import json
import os
import pickle
import sys
from collections import defaultdict
from contextlib import suppress
from typing import Final

from gwent_cli.ai.bots.messages import SETUP_SECONDS, USUAL_PYTHONPATH, BotReply, BotRequest, NewGame
from gwent_cli.ai.bots.process_bot import ProcessBot
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import ForfeitError, overrun
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import Spec
from gwent_cli.ai.stored_decision import restore_decision
from gwent_cli.engine import View
from gwent_cli.files import PACKAGE
from gwent_cli.formats import convert
from gwent_cli.workers.programs import Program

TRIES: Final = 2  # a process may be killed from outside, which is not the bot's fault

# Between games a process waits here, by its file or installed name, so that a bot is imported once.
_idle: Final[defaultdict[SourceFile | str, list[Program]]] = defaultdict(list)


class _DiedError(Exception):
    """The process ended without a reply."""


class RemoteBot(ProcessBot):
    def __init__(
        self,
        spec: str,
        file: SourceFile | None,
        seed: int,
        *,
        move_time: float | None = None,
        keyboard: bool = False,
    ) -> None:
        """With `keyboard` the bot may read our standard input, as a debugger does."""
        super().__init__()
        self._game = NewGame(spec, file, seed, move_time and max(move_time, SETUP_SECONDS), move_time)
        self._keyboard, self._waiting = keyboard, _idle[file or Spec.parse(spec).name]
        self._program: Program | None = None
        self._answered: list[BotRequest] = []
        self._busy = self._closed = False

    def choose(self, view: View) -> Decision:
        reply = self._retrying(request := BotRequest(self._take_events(), view))
        assert reply.decision
        self._answered.append(request)
        self.seconds = reply.seconds
        return restore_decision(reply.decision)

    def finish(self, view: View) -> None:
        """The game is decided, so a failure now costs nothing."""
        if self._busy or not (program := self._program):
            return
        self._busy = True
        try:
            self._ask(program, BotRequest(self._take_events(), view), self._game.finish_time)
        except (_DiedError, ForfeitError):
            self._stop()
        self._busy = False

    def check(self) -> None:
        """Set the bot up and end its process, to hear of any fault before a game."""
        try:
            self._retrying(None)
        finally:
            self._stop()

    def close(self) -> None:
        self._closed = True
        if self._busy:  # on another thread
            self._stop()
        elif program := self._program:
            self._program = None
            with suppress(_DiedError):
                self._send(program, None)
                self._waiting.append(program)

    def _retrying(self, request: BotRequest | None) -> BotReply:
        """A new process is taken through the game so far, to regain its memory."""
        self._busy = True
        try:
            for _ in range(TRIES):
                with suppress(_DiedError):
                    if not (program := self._program):
                        program = self._start_game()
                    return self._ask(program, request, self._game.move_time) if request else BotReply()
                self._stop()
                if self._closed:
                    break
        finally:
            self._busy = False
        raise ForfeitError("crashed or ended its process", self._game.file and self._game.file.path)

    def _start_game(self) -> Program:
        self._program = program = self._idle_program() or _start_host(keyboard=self._keyboard)
        self._stream = pickle.Pickler(program.input)  # it sends each card once, and then refers to it
        self._ask(program, self._game, self._game.setup_time)
        for request in self._answered:
            self._ask(program, request, self._game.move_time)
        return program

    def _idle_program(self) -> Program | None:
        with suppress(IndexError):
            while not (program := self._waiting.pop()).is_running:
                program.stop()
            return program
        return None

    def _send(self, program: Program, message: NewGame | BotRequest | None) -> None:
        try:
            self._stream.dump(message)
            program.input.flush()
        except (OSError, ValueError):  # the second, if another thread has closed the pipe
            raise _DiedError from None

    def _ask(self, program: Program, message: NewGame | BotRequest, limit: float | None) -> BotReply:
        self._send(program, message)
        line = program.read_line()
        if limit and line.startswith(b"Timeout"):
            forfeit = overrun(limit)
            forfeit.traceback = _where_it_stood(b"".join(iter(program.read_line, b"")))
            self._stop()
            raise forfeit
        if not line.endswith(b"\n"):
            raise _DiedError
        reply = convert(json.loads(line), BotReply)
        if failure := reply.failure:
            forfeit = ForfeitError(failure.cause, failure.file or None, failure.line)
            forfeit.traceback = failure.traceback
            raise forfeit
        return reply

    def _stop(self) -> None:
        program, self._program = self._program, None
        if program:
            program.stop(at_once=self._busy)


def _start_host(*, keyboard: bool) -> Program:
    # It finds the modules that we find. With -P, a random.py in the current folder is not among them.
    command = [sys.executable, "-P", "-m", "gwent_cli.ai.bots.host"]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        USUAL_PYTHONPATH: os.environ.get("PYTHONPATH", ""),
    }
    if not keyboard or sys.platform == "win32":
        return Program(command, environment)
    with os.fdopen(os.dup(0), "rb") as keys:
        return Program([*command, str(keys.fileno())], environment, pass_fds=[keys.fileno()])


def _where_it_stood(dump: bytes) -> str:
    """Python's dump of the stack, without our own frames."""
    lines = dump.decode(errors="replace").splitlines(keepends=True)
    theirs = [line for line in lines if str(PACKAGE) not in line and "<frozen runpy>" not in line]
    return "".join(["It stood here when its time ran out:\n", *theirs])
