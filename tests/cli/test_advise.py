import json

import pytest

from gwent_cli import GwentError
from tests.command import gwent


def position_file(tmp_path, *, hand=("Ves", "Scorch"), lives=1, row="siege", **more):
    """As someone would copy it from a game elsewhere. Ves alone falls short of the Catapult."""
    me = {"leader": "King Bran", "lives": lives, "hand": hand, "deck": 12}
    them = {"leader": "King Bran", "lives": 1, "passed": True, "hand": 3, "deck": 14, row: ["Catapult"]}
    path = tmp_path / "table.json"
    path.write_text(json.dumps({"round": 3, "turn": 0, "players": [me, them], **more}))
    return path


def test_advises_when_the_hidden_cards_are_only_counts(tmp_path):
    answer = gwent("advise", position_file(tmp_path), "--json")
    advice = json.loads(answer.stdout)
    assert (advice["rule"], answer.stderr) == ("sure_win", "")
    assert {advice["move"], *advice["line"]} >= {"play scorch", "play ves"}


def test_warns_of_more_lives_than_the_round_allows(tmp_path):
    answer = gwent("advise", position_file(tmp_path, lives=2))
    assert "table.json: lives of 2 and 1 are too many for round 3" in answer.stderr
    assert "makes sure of the match" in answer.stdout


def test_warns_of_lives_that_the_scores_rule_out(tmp_path):
    answer = gwent("advise", position_file(tmp_path, round_scores=[[9, 5], [9, 5]]))
    assert "seat 1 has more lives than its losses" in answer.stderr
    assert "seat 0" not in answer.stderr


def test_warns_of_a_unit_in_the_wrong_row(tmp_path):
    assert (
        "Catapult lies in seat 1's close row" in gwent("advise", position_file(tmp_path, row="close")).stderr
    )


def test_shows_how_weather_is_written(tmp_path):
    with pytest.raises(GwentError, match=r'weather\[0\]: should say who played it too, as in \{"card"'):
        gwent("advise", position_file(tmp_path, weather=["Biting Frost"]))


def test_needs_the_hand_of_the_player_to_move(tmp_path):
    with pytest.raises(GwentError, match="its hand must list its cards"):
        gwent("advise", position_file(tmp_path, hand=2))
