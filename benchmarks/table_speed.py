"""How quickly the table answers, through a pseudo-terminal of 140×45: python benchmarks/table_speed.py

A frame counts as drawn when its last byte has arrived. Exits with 1 if a figure misses its limit.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect

GWENT = str(Path(sys.executable).with_name("gwent"))
MATCH = ["play", "--seed", "2", "--opponent", "classic", "--speed", "instant"]
STARTS, KEYS_A_TURN, TURNS, IDLE_SECONDS = 9, 20, 8, 5
QUIET = 0.08  # seconds without output that end a frame
FIRST_FRAME_LIMIT, KEY_LIMIT, IDLE_LIMIT = 700, 30, 1


def start(home: str, arguments: list[str]) -> tuple["pexpect.spawn[bytes]", float]:
    env = os.environ | {
        "GWENT_HOME": home,
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANG": "C.UTF-8",
    }
    env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}  # compiled once, as when installed
    began = time.perf_counter()
    child = pexpect.spawn(GWENT, arguments, env=env, dimensions=(45, 140))
    child.delaybeforesend = None
    child.expect_exact("quit")  # the last word of the footer
    return child, 1000 * (time.perf_counter() - began)


def press(child: "pexpect.spawn[bytes]", keys: str) -> float:
    """Milliseconds from the key to the end of the output that it causes."""
    began = ended = time.perf_counter()
    child.send(keys)
    try:
        while True:
            child.read_nonblocking(1 << 16, QUIET if ended > began else 1)
            ended = time.perf_counter()
    except pexpect.TIMEOUT:
        return 1000 * (ended - began)


def cpu_seconds(child: "pexpect.spawn[bytes]") -> float:
    """Linux only."""
    return int(Path(f"/proc/{child.pid}/schedstat").read_text().split()[0]) / 1e9


def first_frame(home: str, arguments: list[str]) -> tuple[float, float]:
    """The median milliseconds, by the clock and of CPU time."""
    waits, work = [], []
    for _ in range(STARTS):
        child, took = start(home, arguments)
        waits.append(took)
        work.append(1000 * cpu_seconds(child))
        child.close(force=True)
    return statistics.median(waits), statistics.median(work)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        start(home, MATCH)[0].close(force=True)
        (first, first_cpu), (menu, _) = first_frame(home, MATCH), first_frame(home, [])

        child, _ = start(home, MATCH)
        press(child, "")
        keys, key_cpu = [], []
        for _ in range(TURNS):  # the board fills up as we go
            for key in ["\x1b[C", "\r"] * (KEYS_A_TURN // 2):  # to the next card, and its preview
                before = cpu_seconds(child)
                keys.append(press(child, key))
                key_cpu.append(1000 * (cpu_seconds(child) - before))
            time.sleep(0.2)
            for key in ("\x1b", "5", "\r"):
                press(child, key)
        before = cpu_seconds(child)
        time.sleep(IDLE_SECONDS)
        idle = 100 * (cpu_seconds(child) - before) / IDLE_SECONDS
        child.close(force=True)

    slow = statistics.quantiles(keys, n=20)[-1]
    print(f"First frame: {first:.0f} ms, {first_cpu:.0f} ms of CPU (medians of {STARTS})")
    print(f"The menu's first frame: {menu:.0f} ms")
    print(
        f"Key to frame: median {statistics.median(keys):.1f} ms, 95th percentile {slow:.1f} ms, "
        f"median CPU {statistics.median(key_cpu):.1f} ms ({len(keys)} keys)"
    )
    print(f"Waiting for a key: {idle:.2f}% of a core")
    sys.exit(max(first, menu) > FIRST_FRAME_LIMIT or slow > KEY_LIMIT or idle > IDLE_LIMIT)


if __name__ == "__main__":
    main()
