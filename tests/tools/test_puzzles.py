import json

import pytest

from gwent_cli.coach.puzzles.collection import puzzles
from tools import puzzles as tool


@pytest.fixture
def file(tmp_path, monkeypatch):
    """In place of the shipped file, with its first puzzle alone."""
    first = json.loads(tool.PATH.read_bytes())["puzzles"][0]
    path = tmp_path / "puzzles.json"
    path.write_text(json.dumps({"format": 1, "puzzles": [first]}))
    monkeypatch.setattr(tool, "PATH", path)
    return path


def run_tool(monkeypatch, *, count):
    monkeypatch.setattr("sys.argv", ["puzzles", "--games=3", "--jobs=1", f"--count={count}"])
    tool.main()


def test_new_puzzles_follow_the_old_and_none_comes_twice(file, monkeypatch):
    old, new = puzzles()["1"], puzzles()["9"]
    mined = [tool.MinedPuzzle(one.difficulty, one.theme, one.position) for one in (old, new)]
    monkeypatch.setattr(tool, "mine", lambda seed, number: [*mined, None][number])
    run_tool(monkeypatch, count=3)
    stored = json.loads(file.read_text())["puzzles"]
    assert [(one["id"], one["position"]) for one in stored] == [("1", old.position), ("2", new.position)]


def test_no_game_is_played_for_a_file_that_has_enough(file, monkeypatch, capsys):
    monkeypatch.delattr(tool, "mine")
    with pytest.raises(SystemExit):
        run_tool(monkeypatch, count=1)
    assert "--count must be more" in capsys.readouterr().err


def test_a_mined_ending_is_the_movers_turn_with_no_decks():
    positions = list(tool.endings(seed=1))
    assert positions
    for position in positions:
        assert (position["turn"], [side["deck"] for side in position["players"]]) == (0, [[], []])
