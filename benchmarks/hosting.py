"""How quickly a guest's key reaches its frame: python benchmarks/hosting.py

The guest is the OpenSSH client in a pseudo-terminal of 132×50, in full colour, on loopback. A frame counts as
drawn when its last byte has arrived. The second run has STRANGERS connections with wrong invitations open at
all times, each replaced as soon as it is refused. Exits with 1 if a median misses its limit.
"""

import asyncio
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing.sharedctypes import Synchronized

import asyncssh
import pexpect

from gwent_cli.ui.terminal.ansi import WHOLE_FRAME

LOOPBACK = "127.0.0.1"
SIZE = 50, 132
KEYS, STRANGERS, LIMIT = 200, 200, 30
BETWEEN_KEYS = 0.05  # seconds
END_OF_FRAME = WHOLE_FRAME.partition("{}")[2]


def ssh(port: int, invitation: str) -> list[str]:
    options = "StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}", "SetEnv=COLORTERM=truecolor"
    return [
        "ssh",
        "-qF",
        os.devnull,
        *(f"-o{one}" for one in options),
        f"-p{port}",
        f"{invitation}@{LOOPBACK}",
    ]


def knock(port: int, refused: "Synchronized[int]") -> None:
    async def stranger(options: asyncssh.SSHClientConnectionOptions) -> None:
        while True:
            with suppress(asyncssh.Error, OSError):
                await asyncssh.connect(LOOPBACK, port, options=options)
            refused.value += 1

    async def crowd() -> None:
        options = asyncssh.SSHClientConnectionOptions(
            username="0" * 20, known_hosts=None, client_keys=None, agent_path=None, config=None, gss_host=None
        )
        await asyncio.gather(*(stranger(options) for _ in range(STRANGERS)))

    asyncio.run(crowd())


def drain(guest: pexpect.spawn, quiet: float) -> None:
    with suppress(pexpect.TIMEOUT):
        while True:
            guest.read_nonblocking(1 << 16, quiet)


def answer_times(guest: pexpect.spawn) -> list[float]:
    """In milliseconds. Each key moves the cursor to another card."""
    times = []
    for _ in range(KEYS):
        began, received = time.perf_counter(), b""
        guest.send("\x1b[C")
        while END_OF_FRAME.encode() not in received:
            received += guest.read_nonblocking(1 << 16, 10)
        times.append(1000 * (time.perf_counter() - began))
        drain(guest, BETWEEN_KEYS)
    return times


def report(label: str, times: list[float]) -> bool:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{label}: median {median:.1f} ms (limit {LIMIT}), 95% within {slow:.1f} ms")
    return median <= LIMIT


def measure(port: int, invitations: list[str]) -> bool:
    other = subprocess.Popen(ssh(port, invitations[0]), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    assert other.stdin
    other.stdin.write(b"Ann\n1\nkeep\n")
    other.stdin.flush()
    program, *arguments = ssh(port, invitations[1])
    env = os.environ | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
    guest = pexpect.spawn(program, arguments, env=env, dimensions=SIZE)
    guest.delaybeforesend = None
    for awaited, keys in ("Your name", "Bob\r"), ("rules", "r"), ("Keep this hand", ""):
        guest.expect_exact(awaited)
        guest.send(keys)
    drain(guest, 1)
    is_quick = report("Alone", answer_times(guest))

    refused = multiprocessing.Value("i", 0)
    strangers = multiprocessing.Process(target=knock, args=(port, refused), daemon=True)
    strangers.start()
    time.sleep(1)
    began, before = time.monotonic(), refused.value
    times = answer_times(guest)
    count, seconds = refused.value - before, time.monotonic() - began
    is_quick &= report(f"While {count:,} wrong invitations came and went in {seconds:.0f} s", times)
    began = time.monotonic()
    pexpect.spawn(program, arguments, env=env, dimensions=SIZE).expect_exact("Keep this hand")
    print(f"Coming back among them took {time.monotonic() - began:.1f} s")
    strangers.kill()
    return is_quick


def main() -> None:
    command = [
        sys.executable,
        "-m",
        "gwent_cli",
        "host",
        "--away",
        "--json",
        "--listen",
        LOOPBACK,
        "--port",
        "0",
    ]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=os.environ | {"GWENT_HOME": home}
        ) as host,
    ):
        assert host.stdout
        try:
            is_met = measure(**json.loads(host.stdout.readline()))
        finally:
            host.terminate()
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
