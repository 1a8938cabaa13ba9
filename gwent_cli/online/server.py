"""The SSH server, on a thread of its own."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Final

import asyncssh

from gwent_cli.career.hosting.room import Room
from gwent_cli.online import limits
from gwent_cli.online.connections import Connection
from gwent_cli.online.terminal import ENVIRONMENT
from gwent_cli.ui.terminal.background import in_background

Options = asyncssh.SSHServerConnectionOptions

KEEPALIVES: Final = 3  # within the seconds that a guest may be silent
WATCH_SECONDS: Final = 1.0
FAREWELL_SECONDS: Final = 2.0  # for guests to get their terminals back as the room closes


@contextmanager
def serving(room: Room, listener: socket.socket, key: asyncssh.SSHKey) -> Iterator[None]:
    """At the end, the room is closed and every guest is seen out."""
    connections: list[Connection] = []
    options = _options(lambda: Connection(room, connections), key)
    stop: Future[None] = Future()
    stopped = in_background(lambda: asyncio.run(_serve(listener, options, connections, stop)), lambda: None)
    try:
        yield
    finally:
        room.close()
        stop.set_result(None)
        stopped.result()


async def _serve(
    listener: socket.socket, options: Options, connections: list[Connection], stop: Future[None]
) -> None:
    accepting, stopping = asyncio.create_task(_accept(listener, options)), asyncio.wrap_future(stop)
    while not stopping.done():
        await asyncio.wait([stopping], timeout=WATCH_SECONDS)
        for connection in [one for one in connections if one.unsent_bytes > limits.UNSENT_BYTES]:
            connection.drop()
    accepting.cancel()
    with suppress(TimeoutError):
        async with asyncio.timeout(FAREWELL_SECONDS):
            await asyncio.gather(*(one.ssh.wait_closed() for one in connections if one.seat is not None))
    for connection in list(connections):
        connection.drop()
    await asyncio.sleep(0)  # for them to close


async def _accept(listener: socket.socket, options: Options) -> None:
    listener.setblocking(False)
    async with asyncio.TaskGroup() as logins:
        while True:
            with suppress(OSError):  # the caller has hung up already, say
                caller, _ = await asyncio.get_running_loop().sock_accept(listener)
                logins.create_task(_log_in(caller, options))
            await asyncio.sleep(1 / limits.NEW_CONNECTIONS_A_SECOND)


async def _log_in(caller: socket.socket, options: Options) -> None:
    with suppress(Exception):  # whatever a stranger sends ends their connection, and nothing else
        await asyncssh.run_server(caller, options=options)


def _options(connect: Callable[[], Connection], key: asyncssh.SSHKey) -> Options:
    return Options(
        server_factory=connect,
        server_host_keys=[key],
        server_version="gwent",
        kex_algs="-diffie-hellman-*,rsa*",  # a stranger could make us spend a second on one of those
        compression_algs=None,
        gss_host=None,  # the default asks a name server about this machine
        agent_forwarding=False,
        x11_forwarding=False,
        line_editor=False,
        errors="replace",
        accept_env=ENVIRONMENT,
        window=8 * limits.UNREAD_INPUT,
        max_pktsize=limits.UNREAD_INPUT,
        max_sessions=limits.CHANNELS_A_CONNECTION,
        login_timeout=limits.LOGIN_SECONDS,
        keepalive_interval=limits.SILENT_SECONDS / KEEPALIVES,
        keepalive_count_max=KEEPALIVES - 1,
    )
