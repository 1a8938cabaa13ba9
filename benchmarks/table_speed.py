"""How quickly the table answers, at 132×50 with pictures: python benchmarks/table_speed.py

A frame counts as drawn when its last byte has arrived. The start is timed in turns with the release BASELINE,
taken from git and run on the same libraries. Linux only. Exits with 1 if a figure misses its limit.
"""

import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import pexpect

from gwent_cli.ui.terminal.ansi import WHOLE_FRAME

ROOT = Path(__file__).parent.parent
BASELINE = "2b6de47"
SIZE = 50, 132
MATCH = ["play", "--seed", "2", "--opponent", "classic", "--speed", "instant"]
# Always taking the first choice, this has a muster, a spy, Scorch, frost and fog, and ends in a win.
LIVELY = ["play", "--seed", "195", "--opponent", "maud", "--opponent-deck", "own", "--speed", "normal"]
STARTS, KEYS_A_TURN, TURNS = 15, 20, 8
END_OF_FRAME = WHOLE_FRAME.partition("{}")[2].encode()
STILL = 0.25  # seconds between two frames that count as a pause, and not as motion
START_RATIO_LIMIT, KEY_LIMIT, FRAMES_LIMIT, BYTES_LIMIT, IDLE_LIMIT = 0.8, 16, 30, 200_000, 0.1

Child = pexpect.spawn


def data_folder(tree: Path, home: Path) -> Path:
    return home / f"{tree.name}-home"


@contextmanager
def started(tree: Path, home: Path, arguments: list[str]) -> Iterator[tuple[Child, float]]:
    """The program at its first frame, and the milliseconds that that took."""
    env = os.environ | {
        "GWENT_HOME": str(data_folder(tree, home)),
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
    }
    # Compiled once, as when installed.
    env |= {"LANG": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home)}
    began = time.perf_counter()
    child = pexpect.spawn(sys.executable, ["-m", "gwent_cli", *arguments], cwd=tree, env=env, dimensions=SIZE)
    try:
        child.delaybeforesend = None
        child.expect_exact("quit")  # the last word of the footer
        yield child, 1000 * (time.perf_counter() - began)
    finally:
        child.close(force=True)


def frames(child: Child, quiet: float) -> Iterator[tuple[float, bytes]]:
    """Each with the time of its arrival, until none has come for `quiet` seconds."""
    pending = b""
    with suppress(pexpect.TIMEOUT):
        while True:
            *whole, pending = (pending + child.read_nonblocking(1 << 16, quiet)).split(END_OF_FRAME)
            yield from ((time.perf_counter(), frame) for frame in whole)


def press(child: Child, keys: str, patience: float = 0.08) -> float | None:
    """Milliseconds from the key to the last frame that it causes, if it causes any."""
    began = time.perf_counter()
    child.send(keys)
    return max((1000 * (arrived - began) for arrived, _ in frames(child, patience)), default=None)


def cpu_seconds(child: Child) -> float:
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{child.pid}/task").glob("*/schedstat"))
        / 1e9
    )


def starts(home: Path, arguments: list[str]) -> list[tuple[float, float]]:
    """For the baseline and for us: the median milliseconds to the first frame, and to its answer to a key."""
    times: dict[Path, list[tuple[float, float]]] = {home / BASELINE: [], ROOT: []}
    for _ in range(STARTS + 1):
        for tree, taken in times.items():
            with started(tree, home, arguments) as (child, first):
                began = time.perf_counter()
                child.send("?")
                child.expect_exact("scroll")
                taken.append((first, first + 1000 * (time.perf_counter() - began)))
    medians = (
        [statistics.median(column) for column in zip(*taken[1:], strict=True)] for taken in times.values()
    )
    return [(first, answered) for first, answered in medians]


def keys(home: Path) -> list[float]:
    with started(ROOT, home, MATCH) as (child, _):
        press(child, "", 1)
        press(child, "p")
        press(child, "\r", 0.3)
        waits = []
        for _ in range(TURNS):  # the board fills up as we go
            # To the next card, and its preview.
            waits += [press(child, key) for key in ["\x1b[C", "\r"] * (KEYS_A_TURN // 2)]
            for key in ("\x1b", "5", "\r"):
                press(child, key, 0.2)
        return [wait for wait in waits if wait is not None]


def motion(home: Path) -> tuple[list[float], int, float]:
    """Over a match: the seconds between frames in motion, the most bytes in a second, and CPU when idle."""
    seen: list[tuple[float, bytes]] = []
    idle = []
    with started(ROOT, home, LIVELY) as (child, _):
        child.send("\r")  # past the two decks
        while not any(b"rematch" in frame for _, frame in seen[-200:]):
            seen += frames(child, 3)
            before = cpu_seconds(child)
            time.sleep(1)
            idle.append(100 * (cpu_seconds(child) - before))
            child.send("1")
            seen += frames(child, 0.5)
            child.send("\r")
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(seen) if later - earlier < STILL]
    busiest = max(sum(len(frame) for at, frame in seen if start <= at < start + 1) for start, _ in seen)
    return gaps, busiest, max(idle)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        archive = subprocess.run(
            ["git", "archive", BASELINE], cwd=ROOT, capture_output=True, check=True
        ).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(home / BASELINE, filter="data")
        ratios = []
        for name, arguments in ("A match", MATCH), ("The menu", []):
            (old, old_key), (new, new_key) = starts(home, arguments)
            ratios.append(new / old)
            print(
                f"{name}: first frame in {new:.0f} ms, {new / old:.2f} of {BASELINE}'s {old:.0f} ms; "
                f"first key answered in {new_key:.0f} ms, {new_key / old_key:.2f} of {old_key:.0f} ms"
            )
        waits = keys(home)
        key, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        print(f"Key to frame: median {key:.1f} ms, 95th percentile {slow:.1f} ms ({len(waits)} keys)")
        gaps, busiest, idle = motion(home)
        rate, mean = 1 / statistics.median(gaps), 1 / statistics.mean(gaps)
        print(f"In motion: {rate:.1f} frames a second at the median, {mean:.1f} in all ({len(gaps)} frames)")
        print(f"The busiest second: {busiest / 1000:.0f} kB")
        print(f"Waiting for a key: {idle:.2f}% of a core")
    too_much = (
        max(ratios) > START_RATIO_LIMIT or key > KEY_LIMIT or busiest > BYTES_LIMIT or idle > IDLE_LIMIT
    )
    sys.exit(too_much or rate < FRAMES_LIMIT)


if __name__ == "__main__":
    main()
