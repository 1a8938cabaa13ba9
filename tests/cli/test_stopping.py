"""Real processes and real signals."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.command import BOTS, gwent, numbers, simulate
from tests.processes import is_gone, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

GATED = """
import os, time
from pathlib import Path
from gwent_cli import Agent

class Gated(Agent):
    '''Stalls at Skellige, the fifth deck, until the gate is open.'''
    def choose_action(self, view):
        while view.me.faction == "skellige" and not Path(__file__).with_name("open").exists():
            time.sleep(0.01)
        return self.rng.choice(view.legal_moves())
"""


@pytest.fixture
def start():
    started = []

    def launch(*arguments):
        command = [sys.executable, "-m", "gwent_cli", *map(str, arguments)]
        pipe = subprocess.PIPE
        started.append(psutil.Popen(command, stdout=pipe, stderr=pipe, text=True, start_new_session=True))
        return started[-1]

    yield launch
    for process in started:
        if process.poll() is None:
            process.kill()
        process.communicate()


@pytest.fixture
def gated(tmp_path):
    (tmp_path / "gated.py").write_text(GATED)
    return tmp_path / "gated.py"


def stop(process, send, number):
    """Its output, once it and every process that it started have ended."""
    children = process.children(recursive=True)
    assert children
    send(process.pid, number)
    output = process.communicate(timeout=60)
    wait_until(lambda: all(is_gone(child.pid) for child in children))
    return output


@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_a_stopped_run_resumes_to_the_numbers_of_one_left_alone(start, gated, home, ending):
    process = start("simulate", gated, "classic", "--games", 20, "--seed", 1, "--jobs", 2, "--json")
    wait_until(lambda: any(home.glob("runs/*/run.json")))
    if ending == "ctrl-c":
        out, errors = stop(process, os.killpg, signal.SIGINT)
        assert process.returncode == 130
        assert 0 < json.loads(out)["games"] <= 8
        assert errors.strip().startswith("To go on: gwent simulate --resume")
        resume = shlex.split(errors.partition(": gwent ")[2])
    else:
        stop(process, os.kill, signal.SIGKILL)
        resume = ["simulate", "--resume", "--json", "--jobs", 1]
    gated.with_name("open").touch()
    assert numbers(gwent(*resume).stdout) == simulate(gated, "classic", games=20)


def test_ctrl_c_while_workers_start_leaves_no_traceback_and_no_process(start):
    process = start("simulate", "--games", 100_000, "--jobs", 2)
    wait_until(lambda: len(process.children()) > 1)
    out, errors = stop(process, os.killpg, signal.SIGINT)
    assert process.returncode == 130
    assert "stopped at" in out
    assert errors.strip().startswith("To go on:")


def test_a_reader_that_leaves_early_causes_no_noise(start):
    process = start("simulate", "--games", 2, "--jobs", 1)
    process.stdout.close()
    assert process.stderr.read() == ""


def test_what_a_bot_prints_stays_out_of_the_results(start):
    out, errors = start(
        "simulate", f"{BOTS}:Steady:loud=true", "--games", 2, "--jobs", 1, "--json"
    ).communicate()
    assert json.loads(out)["games"] == 2
    assert "thinking" in errors


def test_trace_logs_the_transitions_of_each_machine(start):
    _, errors = start("simulate", "--games", 2, "--trace").communicate()
    assert errors.count("flow: Tutorials -> SpawnLeaders") == 2
    assert "ai 1: Idle -> ChoosingMove" in errors
    assert re.search(r"game 2, round 2, move \d+ \| seat \d: play \w+, tactic '[A-Z_]+'", errors)


def ending(output, *arguments):
    command = [sys.executable, "-m", "gwent_cli", *arguments]
    run = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
    return run.returncode, run.stderr


@pytest.mark.parametrize("command", ["cards", "cards --json"])
def test_a_reader_that_has_left_is_no_failure(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert ending(pipe, *command.split()) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_under_the_output_is_told_in_a_line():
    with Path("/dev/full").open("w") as full:
        assert ending(full, "cards") == (1, "gwent: stopped: no space left on device.\n")
