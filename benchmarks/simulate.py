"""Measure `gwent simulate`, self-play: python benchmarks/simulate.py speed|scaling|memory [AGENT]

Each exits with 1 if it misses its target. Timings need a quiet machine, and include starting the command.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

LEAST_SPEED = 200
LEAST_SPEEDUP = 1.7
MOST_GROWTH = 0.2


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peaks of the command and its workers, added up


def simulate(agent: str, games: int, jobs: int) -> Cost:
    command = [
        sys.executable,
        "-m",
        "gwent_cli",
        "simulate",
        f"--games={games}",
        f"--jobs={jobs}",
        "--seed=1",
    ]
    peaks: dict[int, int] = {}
    with tempfile.TemporaryDirectory() as home:
        began, cpu_before = time.perf_counter(), _childrens_cpu()
        process = psutil.Popen(
            [*command, "--json", agent, agent],
            stdout=subprocess.DEVNULL,
            env=os.environ | {"GWENT_HOME": home},
        )
        while True:
            with suppress(psutil.NoSuchProcess):
                for member in (process, *process.children(recursive=True)):
                    peaks[member.pid] = max(peaks.get(member.pid, 0), member.memory_info().rss)
            with suppress(psutil.TimeoutExpired):
                if process.wait(0.25):
                    sys.exit("gwent simulate failed")
                return Cost(
                    time.perf_counter() - began, _childrens_cpu() - cpu_before, sum(peaks.values()) / 1e6
                )


def _childrens_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def speed(agent: str) -> bool:
    cost = simulate(agent, 4_000, jobs=1)
    print(
        f"{4_000 / cost.seconds:.0f} games a second on one core ({4_000 / cost.cpu_seconds:.0f} by CPU time)"
    )
    return 4_000 / cost.seconds >= LEAST_SPEED


def scaling(agent: str) -> bool:
    speedups = []
    for _ in range(3):
        one, two = (simulate(agent, 8_000, jobs).seconds for jobs in (1, 2))
        speedups.append(one / two)
        print(
            f"8,000 games: {one:.1f} s with one worker, {two:.1f} s with two: {one / two:.2f} times as fast"
        )
    print(f"median: {statistics.median(speedups):.2f}")
    return statistics.median(speedups) >= LEAST_SPEEDUP


def memory(agent: str) -> bool:
    short, long = (simulate(agent, games, jobs=2).megabytes for games in (10_000, 100_000))
    print(f"peak memory: {short:.1f} MB at 10,000 games, {long:.1f} MB at 100,000 ({long / short - 1:+.1%})")
    return long <= short * (1 + MOST_GROWTH)


if __name__ == "__main__":
    measures = {"speed": speed, "scaling": scaling, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("agent", nargs="?", default="classic")
    options = parser.parse_args()
    sys.exit(0 if measures[options.measure](options.agent) else 1)
