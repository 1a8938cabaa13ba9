"""Measure `gwent simulate X X`, in which an agent plays itself.

python benchmarks/simulate.py speed OTHER [AGENT...]   against the install whose `gwent` command is OTHER
python benchmarks/simulate.py scaling|memory [AGENT]

Each exits with 1 if it misses its target. The targets for speed are ratios to the release 2b6de47. Timings
include starting the command.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

THIS = (sys.executable, "-m", "gwent_cli")
ROUNDS = 5
LEAST_SPEEDUP = 1.8
MOST_GROWTH = 0.2


class Trial(NamedTuple):
    games: int  # about twenty seconds' worth for the release
    least_ratio: float


TRIALS = {"classic": Trial(5_000, 1.6), "veteran": Trial(500, 2), "master:effort=0": Trial(200, 2)}


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peaks of the command and its workers, added up


def simulate(agent: str, games: int, jobs: int, seed: int = 1, gwent: tuple[str, ...] = THIS) -> Cost:
    command = [
        *gwent,
        "simulate",
        agent,
        agent,
        f"--games={games}",
        f"--jobs={jobs}",
        f"--seed={seed}",
        "--json",
    ]
    peaks: dict[int, int] = {}
    with tempfile.TemporaryDirectory() as home:
        began, cpu_before = time.perf_counter(), _childrens_cpu()
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"GWENT_HOME": home})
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


def speed(other: Path, agent: str) -> bool:
    """The two installs take turns on the same deals, so that the machine's moods fall on both alike."""
    games, least_ratio = TRIALS.get(agent, Trial(4, 1))
    theirs, ours = [], []
    for seed in range(ROUNDS):
        theirs.append(simulate(agent, games, 1, seed, (str(other.absolute()),)).cpu_seconds)
        ours.append(simulate(agent, games, 1, seed).cpu_seconds)
    ratio, by_round = (
        sum(theirs) / sum(ours),
        [before / now for before, now in zip(theirs, ours, strict=True)],
    )
    rates = (ROUNDS * games / sum(seconds) for seconds in (ours, theirs))
    print(f"{agent}: {ratio:.2f} times as fast ({min(by_round):.2f} to {max(by_round):.2f})", end=", ")
    print("{:.1f} games a second of CPU time against {:.1f}".format(*rates), flush=True)
    return ratio >= least_ratio


def scaling(agent: str) -> bool:
    speedups, games = [], 3 * TRIALS.get(agent, TRIALS["classic"]).games
    for _ in range(3):
        one, two = (simulate(agent, games, jobs).seconds for jobs in (1, 2))
        speedups.append(one / two)
        print(f"{games:,} games: {one:.1f} s with one worker, {two:.1f} s with two: {one / two:.2f} times")
    print(f"median: {statistics.median(speedups):.2f}")
    return statistics.median(speedups) >= LEAST_SPEEDUP


def memory(agent: str) -> bool:
    games = 2 * TRIALS.get(agent, TRIALS["classic"]).games
    short, long = (simulate(agent, count, jobs=2).megabytes for count in (games, 10 * games))
    print(
        f"peak: {short:.1f} MB at {games:,} games, {long:.1f} MB at {10 * games:,} ({long / short - 1:+.1%})"
    )
    return long <= short * (1 + MOST_GROWTH)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measures = parser.add_subparsers(dest="measure", required=True)
    against = measures.add_parser("speed")
    against.add_argument("other", type=Path)
    against.add_argument("agents", nargs="*", default=list(TRIALS))
    for name in ("scaling", "memory"):
        measures.add_parser(name).add_argument("agent", nargs="?", default="classic")
    options = parser.parse_args()
    if options.measure == "speed":
        passed = [speed(options.other, agent) for agent in options.agents]
        return all(passed)
    return (scaling if options.measure == "scaling" else memory)(options.agent)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
