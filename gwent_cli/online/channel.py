"""One SSH session. It runs on the server's thread, and only passes things to and from a guest's own."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Thread
from typing import Final

import asyncssh

from gwent_cli.career.hosting.room import Room
from gwent_cli.errors import GwentError
from gwent_cli.online.guest import Guest, record_asked_for
from gwent_cli.online.terminal import GuestTerminal

OUR_FAULT: Final = "gwent: the host has met a bug. The match is kept, and the same ssh line brings you back."


class Channel(asyncssh.SSHServerSession[str]):
    """What it does not override is refused, such as SFTP."""

    _channel: asyncssh.SSHServerChannel[str]

    def __init__(self, room: Room, seat: int) -> None:
        self._room, self._seat, self._loop = room, seat, asyncio.get_running_loop()
        self._terminal = GuestTerminal(
            lambda text: self._soon(lambda: self._write(text)),
            lambda: self._soon(self._channel.resume_reading),
        )
        self._guest: Guest | None = None

    @property
    def is_seated(self) -> bool:
        return bool(self._guest and not self._guest.visit.ending)

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        if self._guest:
            self._guest.visit.leave("dropped")
        self._terminal.end_input(is_closed=True)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, ...], term_modes: Mapping[int, int]
    ) -> bool:
        self._terminal.kind = term_type
        self._terminal.resize(*term_size[:2])
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._terminal.resize(width, height)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        command = (self._channel.get_command() or "").strip()
        if command in ("", "plain"):
            self._terminal.environment = self._channel.get_environment()
            self._guest = Guest(self._room, self._seat, self._terminal, plain=bool(command))
            Thread(target=self._serve, args=[self._guest], daemon=True).start()
            return
        try:
            self._write(record_asked_for(self._room, self._seat, command))
            self._channel.exit(0)
        except GwentError as error:
            self._fail(f"gwent: {error}")

    def data_received(self, data: str, datatype: asyncssh.DataType) -> None:
        if not self._terminal.receive(data):
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._terminal.end_input()
        return True  # we may have more to say

    def pause_writing(self) -> None:
        self._terminal.set_congested(True)

    def resume_writing(self) -> None:
        self._terminal.set_congested(False)

    def _serve(self, guest: Guest) -> None:
        """On the guest's thread. A bug here ends one visit, and its traceback goes to the host."""
        try:
            code = guest.stay()
        except Exception:
            self._soon(lambda: self._fail(OUR_FAULT))
            raise
        self._soon(lambda: self._channel.exit(code))

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the server has stopped meanwhile
            self._loop.call_soon_threadsafe(action)

    def _write(self, text: str) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(text)

    def _fail(self, message: str) -> None:
        with suppress(BrokenPipeError):
            self._channel.write_stderr(message + ("\n" if self._terminal.kind is None else "\r\n"))
        self._channel.exit(1)
