import json
from pathlib import Path

import pytest

from gwent_cli import GwentError
from gwent_cli.records.reader import read_record
from tests.command import gwent

QUITTER = """
from gwent_cli import Agent

class Quitter(Agent):
    pass  # keeps its hand, and passes every round
"""
RASH = """
from gwent_cli import Agent, Decision, Move

class Rash(Agent):
    def choose_action(self, view):
        if view.me.lives == 1:
            return Decision(Move("pass"), rule="give_up")
        return Decision(Move("pass"), rule="first_round")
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
    assert "Better: " in page
    assert "--move" in page


def test_an_unknown_seat_is_refused_with_the_choices(thrown_game):
    with pytest.raises(GwentError, match=r"has no seat 'nobody'\. Give 0, 1"):
        gwent("review", thrown_game[0], "--seat", "nobody")


def test_rules_are_ranked_by_what_they_lose_and_the_worst_move_is_named(tmp_path):
    (bot := tmp_path / "bot.py").write_text(RASH)
    gwent("simulate", bot, "random", "--games", 4, "--seed", 1, "--jobs", 1, "--record", tmp_path / "games")
    flags = tmp_path / "games", "--by", "rule", "--jobs", 1
    ((name, player),) = json.loads(gwent("review", *flags, "--json").stdout)["players"].items()
    worst = player["rules"][0]
    assert (name, player["games"], worst["rule"]) == (str(bot), 4, "give_up")
    assert worst["cost_per_game"] == pytest.approx(worst["cost_per_firing"] * worst["fired"] / 4, abs=1e-3)
    move = worst["worst"][0]
    assert read_record(Path(move["record"])).steps[move["number"] - 1].decision.rule == "give_up"
    assert f"--move {move['number']}" in gwent("review", *flags, "--seat", bot).stdout
    with pytest.raises(GwentError, match=r"no move of 'random' names a rule\. These do"):
        gwent("review", *flags, "--seat", "random")
