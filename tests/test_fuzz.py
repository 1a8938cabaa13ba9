"""A few cases of `benchmarks/fuzz`, so that each reader in its table still accepts its sample."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer of CPU time")
def test_a_few_damaged_samples_of_each_format_find_no_fault():
    command = [sys.executable, "-m", "benchmarks.fuzz", "--cases", "5"]
    ended = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
