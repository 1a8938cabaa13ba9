"""Who is let in, and who is put out when there are too many."""

from collections import Counter
from typing import Final

import asyncssh

from gwent_cli.career.hosting.room import Room
from gwent_cli.online import limits
from gwent_cli.online.channel import Channel

WRONG_INVITATION: Final = "That invitation is not for this table. Ask the host for the line again."


class Connection(asyncssh.SSHServer):
    """What it does not override is refused, such as passwords, keys and every kind of forwarding."""

    ssh: asyncssh.SSHServerConnection

    def __init__(self, room: Room, everyone: list["Connection"]) -> None:
        """`everyone` holds the open connections, the oldest first."""
        self._room, self._everyone = room, everyone
        self.seat: int | None = None
        self.address = ""
        self._channel: Channel | None = None

    @property
    def unsent_bytes(self) -> int:
        """asyncssh sends all that a client says it has room for, and has no public word on what piles up."""
        transport = self.ssh._transport  # noqa: SLF001
        return transport.get_write_buffer_size() if transport else 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh, self.address = conn, conn.get_extra_info("peername", ("",))[0]
        self._everyone.append(self)
        waiting = [one for one in self._everyone if one.seat is None]
        if len(waiting) > limits.WAITING_CONNECTIONS:
            # To refuse the newest would let idle connections lock a guest out.
            ((busiest, _),) = Counter(one.address for one in waiting).most_common(1)
            next(one for one in waiting if one.address == busiest).drop()

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self._everyone:
            self._everyone.remove(self)

    def begin_auth(self, username: str) -> bool:
        """Returns whether more proof is needed. There is none to give."""
        self.seat = self._room.seat_of(username)
        if self.seat is None:
            self.ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, WRONG_INVITATION)
            return True
        alike = [one for one in self._everyone if one.seat == self.seat]
        if len(alike) > limits.CONNECTIONS_A_SEAT:
            next(one for one in alike if one is not self and not one.is_seated).drop()
        return False

    def session_requested(self) -> Channel | bool:
        if self.seat is None:
            return False
        channel = Channel(self._room, self.seat)
        self._channel = self._channel if self.is_seated else channel
        return channel

    @property
    def is_seated(self) -> bool:
        return bool(self._channel and self._channel.is_seated)

    def drop(self) -> None:
        self.connection_lost(None)
        self.ssh.abort()
