"""Damage a sample of each format, read it, and use what is accepted: python -m benchmarks.fuzz [READER ...]

A case must succeed or raise a `GwentError`, within two seconds of CPU time. Exits with 1 if one does not.
The first input of each kind of fault is kept in a temporary folder. It needs Linux or macOS, for the timer.
"""

import argparse
import io
import logging
import os
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.fuzz.damage import damage
from benchmarks.fuzz.readers import READERS, Reader
from gwent_cli import GwentError

MOST_SECONDS = 2


class TooSlowError(BaseException):
    """No `except Exception` in a reader can swallow it."""


def too_slow(*_: object) -> None:
    raise TooSlowError


def described(fault: BaseException) -> str:
    frames = traceback.extract_tb(fault.__traceback__)
    frame = next((frame for frame in frames[::-1] if "gwent_cli" in frame.filename), frames[-1])
    return f"{type(fault).__name__} at {frame.filename.rpartition('gwent_cli/')[2]}:{frame.lineno}"


def outcome(reader: Reader, name: str, data: bytes) -> str:
    """One case in a data folder of its own: "accepted", "refused", or the fault and where it arose."""
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ.update(HOME=home, GWENT_HOME=home)
        path = Path(home, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                reader.use(path)
        except (Exception, TooSlowError) as error:
            if not isinstance(error, GwentError):
                return described(error)
            return described(error.__cause__) if error.__cause__ else "refused"  # as from `reporting_bugs`
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return "accepted"


def fuzz(key: str, cases: int, seed: int) -> Counter[str]:
    sample, _, name = reader = READERS[key]
    data = sample.read_bytes() if isinstance(sample, Path) else sample.encode()
    name = name or (sample.name if isinstance(sample, Path) else "line.txt")
    if (whole := outcome(reader, name, data)) != "accepted":
        sys.exit(f"{key}: the undamaged sample gives: {whole}")
    outcomes: Counter[str] = Counter()
    for case in range(cases):
        spoilt = damage(data, Path(name).suffix, Random(f"{seed} {key} {case}"))
        result = outcome(reader, name, spoilt)
        if result not in ("accepted", "refused", *outcomes):
            kept = Path(faults_folder(), f"{key}-{case}{Path(name).suffix}")
            kept.write_bytes(spoilt)
            print(f"{kept}: {result}", file=sys.stderr)
        outcomes[result] += 1
    return outcomes


@cache
def faults_folder() -> str:
    return tempfile.mkdtemp(prefix="gwent-fuzz-")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("readers", nargs="*", metavar="READER", help=f"some of: {', '.join(READERS)}")
    parser.add_argument("--cases", type=int, default=2_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.readers) - READERS.keys():
        parser.error(f"there is no reader {min(unknown)}")
    signal.signal(signal.SIGPROF, too_slow)
    logging.disable()  # the readers' notes
    warnings.simplefilter("error", RuntimeWarning)  # numpy's, of a NaN or an overflow
    print("| Reader | Accepted | Refused | Faults | CPU seconds |\n|---|--:|--:|--:|--:|")
    all_faults = 0
    for key in options.readers or READERS:
        began, outcomes = time.process_time(), fuzz(key, options.cases, options.seed)
        accepted, refused = outcomes["accepted"], outcomes["refused"]
        all_faults += (faults := options.cases - accepted - refused)
        print(f"| `{key}` | {accepted:,} | {refused:,} | {faults:,} | {time.process_time() - began:.0f} |")
    return all_faults


if __name__ == "__main__":
    sys.exit(1 if main() else 0)
