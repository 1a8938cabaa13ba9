"""A fault in our own agent or rules is our bug, and nobody's forfeit."""

import json

import pytest

from tests.command import gwent
from tests.processes import run

CLASSIC = "from gwent_cli.ai.classic.agent import Classic\nClassic.choose_action = lambda *_: "
RULES = "from gwent_cli.engine.phases import PHASES\nPHASES['handover'] = lambda _: 1 / 0"
each_fault = pytest.mark.parametrize(
    ("fault", "words"),
    [
        (f"{CLASSIC}1 / 0", "ZeroDivisionError"),
        (f"{CLASSIC}'keep'", "cannot keep"),
        (RULES, "ZeroDivisionError"),
    ],
    ids=["an error", "an illegal move", "the rules"],
)


@each_fault
def test_a_match_stops_saved_and_unrated(fault, words):
    ended = run("play", "--seed", 2, "--opponent", "classic", typed=["keep", "pass"], first=fault)
    assert ended.returncode == 1
    for part in ("a bug in gwent", words, "The match is saved, and nothing is rated."):
        assert part in ended.stderr
    assert json.loads(gwent("stats", "--json").stdout)["matches"] == 0
    assert "Classic won the match." in gwent("play", "--resume", typing="pass\n" * 3).stdout


@each_fault
def test_a_simulation_stops_and_counts_no_forfeit(fault, words):
    ended = run("simulate", "--games", 2, "--jobs", 1, "--json", first=fault)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "a bug in gwent" in ended.stderr
    assert words in ended.stderr
