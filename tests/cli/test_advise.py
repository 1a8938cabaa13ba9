import json

import pytest

from gwent_cli import Game, GwentError, load_record, make_agent
from tests.command import gwent
from tests.flow.matches import record_of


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


def advise(tmp_path, text, *flags):
    (tmp_path / "a.json").write_text(text)
    return gwent("advise", tmp_path / "a.json", *flags)


def table(mine, theirs='"hand": 3, "deck": 9', more=""):
    return f"""{{"round": 3, "turn": 0, {more} "players": [
        {{"leader": "Daisy", "lives": 1, "deck": 9, {mine}}},
        {{"leader": "King Bran", "lives": 1, {theirs}}}]}}"""


def test_a_hand_that_is_left_out_gets_a_warning(tmp_path):
    told = advise(tmp_path, table('"hand": ["Ves"]', '"deck": 9'), "--agent", "classic").stderr
    assert "line 3: the hand of seat 1 is left out" in told
    assert advise(tmp_path, table('"hand": ["Ves"]'), "--agent", "classic").stderr == ""


def test_a_repeated_key_is_an_error(tmp_path):
    with pytest.raises(GwentError, match="line 3: has the key 'lives' twice"):
        advise(tmp_path, table('"hand": ["Ves"]', '"hand": 3, "lives": 2'))


def test_counts_and_other_names_work_in_a_position():
    hand = ["2 Catapults", "Decoy x2", "Yen", "Scorch (3)"]
    game = Game.from_position(json.loads(table(f'"hand": {json.dumps(hand)}')), seed=0)
    assert [card.short_name for card in game.view(0).me.hand] == [
        *["Catapult"] * 2,
        *["Decoy"] * 2,
        "Yennefer",
        *["Scorch"] * 3,
    ]


@pytest.mark.parametrize(
    "written", ["Catapult 8", "Nekker (2)", "15 Geralt", "1.5 Ves", "Ves (and Thaler)", "99999 Ves"]
)
def test_a_number_that_may_be_a_strength_is_not_taken_for_a_count(written):
    with pytest.raises(GwentError, match=r"close\[0\]: "):
        Game.from_position(json.loads(table(f'"close": ["{written}"]')), seed=0)


@pytest.mark.parametrize(
    ("mine", "weather", "move"),
    [
        ('"hand": ["Barclay Els", "Ciaran"]', "Frost", "play barclay_els ranged"),
        ('"hand": ["Barclay Els", "Ciaran"]', "Fog", "play barclay_els close"),
        (
            '"hand": ["Horn"], "ranged": ["Riordain"], "close": ["Dennis"]',
            "Rain",
            "play commanders_horn close",
        ),
    ],
)
def test_with_every_move_lost_the_master_takes_the_better_margin(tmp_path, mine, weather, move):
    theirs = '"hand": 4, "deck": 9, "close": ["Geralt", "Ciri", "Hjalmar", "Cerys"]'
    text = table(mine, theirs, f'"weather": [{{"card": "{weather}", "owner": 1}}],')
    assert json.loads(advise(tmp_path, text, "--json").stdout)["move"] == move


@pytest.fixture
def record(tmp_path):
    (path := tmp_path / "game.jsonl").write_text(record_of("classic", "veteran"))
    return path


def test_several_agents_answer_one_move_of_a_record(record):
    number, step = next(
        (n, step) for n, step in enumerate(load_record(record).steps, 1) if n > 6 and step.seat
    )
    flags = record, "--move", number, "--agent", "aggressive", "--agent", "veteran"
    found = json.loads(gwent("advise", *flags, "--json").stdout)
    assert (found["seat"], found["played"]) == (1, str(step.decision.move))
    assert {one["agent"]: one["move"] for one in found["advice"]} == {
        spec: str(make_agent(spec, seed=0).choose(step.view).move) for spec in ("aggressive", "veteran")
    }
    text = gwent("advise", *flags).stdout
    assert "South to move" in text
    assert text.count("►") == 3
    assert any(line.split() == ["As", "played", "aggressive", "veteran"] for line in text.splitlines())


@pytest.mark.parametrize(("flags", "cause"), [((), "as in --move 12"), (("--move", 999), "no move 999")])
def test_a_record_needs_a_move_that_it_has(record, flags, cause):
    with pytest.raises(GwentError, match=cause):
        gwent("advise", record, *flags)
