"""The code in docs/bots.md runs, and its reference is complete."""

import re
import shlex
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

import gwent_cli
from gwent_cli import Agent, Card, Decision, Deck, Game, View, make_agent
from gwent_cli.engine import PlayerView
from gwent_cli.engine.events import EventKind
from tests.command import simulate
from tests.test_public_surface import FOR_THE_FLOW, INTERNAL

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
*BOTS, LOOP = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def my_bot(tmp_path, monkeypatch):
    (tmp_path / "my_bot.py").write_text("\n".join(BOTS))
    monkeypatch.chdir(tmp_path)


def named_in(heading):
    section = PAGE.partition(f"### {heading}\n")[2].partition("\n### ")[0]
    return set(re.findall(r"`(?:\w+\.)?(\w+)", section))


def test_the_second_bot_beats_the_first_and_neither_forfeits():
    run = simulate("my_bot.py:Thrifty", "my_bot.py:MyBot", games=60)
    assert run["score_ci95"][0] > 0.5
    assert run["forfeits"] == [0, 0]
    assert {tactic["tactic"] for tactic in run["tactics"][0]} == {"STOP", "SPY", "SAVE", "EDGE"}


def test_every_spec_in_the_commands_makes_an_agent():
    words = [word for line in re.findall(r"^gwent .*", PAGE, re.MULTILINE) for word in shlex.split(line)]
    bots = [make_agent(word, seed=1) for word in words if word.startswith("my_bot.py")]
    assert {getattr(bot, "cushion", None) for bot in bots} == {None, 10, 20}


def test_the_loop_plays_a_match(capsys):
    exec(LOOP, {})
    assert "The match goes to seat" in capsys.readouterr().out


@pytest.mark.parametrize("kind", [Agent, View, PlayerView, Game, Decision])
def test_the_reference_names_every_public_attribute(kind):
    public = {name for name in vars(kind) if not name.startswith("_")} - (
        FOR_THE_FLOW if kind is Game else set()
    )
    assert public - INTERNAL <= named_in(kind.__name__)


def test_the_reference_names_every_export_field_and_event():
    assert all(f"`{name}" in PAGE or f"### {name}" in PAGE for name in gwent_cli.__all__)
    assert {field.name for field in fields(Card)} - INTERNAL <= named_in("Card")
    assert {field.name for field in fields(Deck)} <= named_in("Deck")
    assert set(get_args(EventKind)) <= named_in("Events")
