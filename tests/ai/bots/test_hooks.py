"""What a Python bot is told between its decisions."""

import json
import subprocess

import pytest

from gwent_cli import View
from gwent_cli.career.saves import latest_record
from gwent_cli.records.reader import read_record
from tests.command import BOTS, simulate
from tests.processes import command, run


def line_for(record, seat):
    events = [event for seen in record.past_of(seat) if not isinstance(seen, View) for event in seen]
    return "|".join([str(seat), "True", *(f"{event.kind}:{event.seat}:{event.cards}" for event in events)])


@pytest.mark.parametrize("flags", [(), ("--trace",)])
def test_a_simulated_bot_hears_all_that_its_seat_saw_and_then_the_end(tmp_path, flags):
    heard, folder = tmp_path / "heard", tmp_path / "games"
    run(
        "simulate",
        f"{BOTS}:Listens:motto={heard}",
        "--games",
        2,
        "--jobs",
        1,
        "--record",
        folder,
        "--json",
        *flags,
    )
    records = map(read_record, sorted(folder.iterdir()))
    assert heard.read_text().splitlines() == [line_for(record, seat) for seat, record in enumerate(records)]
    assert f"dealt:1:({'<unknown>, ' * 9}" in heard.read_text().splitlines()[0]


def test_a_resumed_bot_hears_the_match_from_its_start(tmp_path):
    heard = tmp_path / "heard"
    run("play", "--seed", 2, "--opponent", f"{BOTS}:Listens:motto={heard}", typed=["keep", "1"])
    assert not heard.exists()
    run("play", "--resume", typed=["pass"] * 3)
    assert heard.read_text().splitlines() == [line_for(read_record(latest_record()), 1)]


def test_an_older_bots_own_observe_and_finish_are_left_alone():
    assert simulate(f"{BOTS}:HasItsOwnNames", games=2)["forfeits"] == [0, 0]


def test_a_failure_after_the_game_is_told_and_costs_nothing():
    arguments = command("simulate", f"{BOTS}:FailsAtTheEnd", "--games", 2, "--jobs", 1, "--json")
    ended = subprocess.run(arguments, capture_output=True, text=True, check=True)
    assert json.loads(ended.stdout)["forfeits"] == [0, 0]
    assert ended.stderr.count("RuntimeError: too late") == 2
