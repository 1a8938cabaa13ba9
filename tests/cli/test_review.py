import json

import pytest

from gwent_cli import GwentError
from gwent_cli.records.reader import read_record
from tests.command import gwent

QUITTER = """
from gwent_cli import Agent

class Quitter(Agent):
    pass  # keeps its hand, and passes every round
"""


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr("gwent_cli.ai.master.agent.STEPS_PER_EFFORT", 10)


@pytest.fixture
def thrown_game(tmp_path):
    bot, games = tmp_path / "bot.py", tmp_path / "games"
    bot.write_text(QUITTER)
    gwent("simulate", bot, "veteran", "--games", 2, "--seed", 1, "--jobs", 1, "--record", games)
    path = min(games.glob("*.jsonl"))
    return path, 1 - read_record(path).winner


def test_the_costliest_move_is_the_pass_that_threw_the_match(thrown_game):
    path, loser = thrown_game
    found = json.loads(gwent("review", path, "--seat", loser, "--json").stdout)
    last = found["moves"][-1]
    assert (last["move"], last["number"]) == ("pass", found["costliest"][0])
    assert last["win_chance"] < 0.02
    assert last["best"] != "pass"


def test_the_page_sets_the_better_move_against_the_one_played(thrown_game):
    path, loser = thrown_game
    page = " ".join(gwent("review", path, "--seat", loser).stdout.split())
    assert "lost" in page
    assert "% for passing" in page


def test_an_unknown_seat_is_refused_with_the_choices(thrown_game):
    with pytest.raises(GwentError, match=r"has no seat 'nobody'\. Give 0, 1"):
        gwent("review", thrown_game[0], "--seat", "nobody")
