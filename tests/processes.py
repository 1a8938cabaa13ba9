"""Running `gwent` in a process of its own, and watching what it starts."""

import subprocess
import sys
import time

import psutil


def command(*arguments, first=""):
    """`first` is code to run beforehand, which may put a fault into the program."""
    return [
        sys.executable,
        "-c",
        f"{first}\nfrom gwent_cli.cli.main import main\nmain()",
        *map(str, arguments),
    ]


def run(*arguments, typed=(), first="", cwd=None):
    lines = "".join(f"{line}\n" for line in typed)
    ended = subprocess.run(
        command(*arguments, first=first),
        input=lines,
        capture_output=True,
        text=True,
        cwd=cwd,
        timeout=120,
        check=False,
    )
    assert "Traceback" not in ended.stderr
    return ended


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
