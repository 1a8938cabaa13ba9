import json
from collections import Counter

import pytest

from gwent_cli import Game, GwentError, load_deck, load_record, make_agent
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
    assert "makes sure of the match" in " ".join(answer.stdout.split())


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


def asked(me, them=None, *flags, **table):
    """Typed on standard input, with the Northern Realms deck."""
    them = {"leader": "King Bran", "hand": 10, "deck": 15, **(them or {})}
    typed = json.dumps({"round": 1, "turn": 0, "players": [me, them], **table})
    return gwent("advise", "--deck", "northern_realms", *flags, typing=typed)


def test_what_is_left_of_a_named_deck_is_worked_out():
    me = {
        "hand": ["Catapult"],
        "graveyard": ["Geralt", "Prince Stennis"],
        "close": ["Stefan Skellen"],
        "leader_used": True,
    }
    me["specials"] = {"siege": "Commander's Horn"}  # the leader's
    answer = asked(me, {"siege": ["Thaler"]}, "-", "--json")
    left, whole = Counter(json.loads(answer.stdout)["view"]["me"]["deck"]), load_deck("northern_realms").cards
    assert Counter(card.id for card in whole) - left == Counter(
        ["catapult", "geralt_of_rivia", "thaler", "prince_stennis"]
    )
    assert answer.stderr == ""


def test_a_card_that_the_deck_lacks_and_a_wrong_count_get_a_warning():
    warnings = asked({"hand": ["Ves", "3 Catapult"], "deck": 5}).stderr
    assert "standard input, line 1: seat 0 has more of Ves and Catapult than" in warnings
    assert "to draw, not 5" in warnings


def test_the_table_is_drawn_as_it_was_read():
    told = asked({"hand": ["Catapult"], "graveyard": ["Geralt"]}, {"ranged": ["Light Longship"]}).stdout
    assert "Ranged  4" in told
    assert "Your graveyard: Geralt of Rivia" in told


def test_the_redraw_can_be_asked_about():
    me = {"hand": ["Geralt", "Ciri", "Thaler", "2 Catapult", "Clear Weather"], "redrawn": ["Trebuchet"]}
    advice = json.loads(asked(me, None, "--json", question="redraw").stdout)
    assert (advice["move"], advice["view"]["redraws_left"]) == ("redraw clear_weather", 1)
    assert advice["plan"].startswith("Swap Clear Weather")


def test_a_medics_pick_can_be_asked_about():
    me = {
        "hand": ["Geralt"],
        "siege": ["Catapult", "Dun Banner Medic"],
        "graveyard": ["Trebuchet", "Catapult"],
    }
    assert json.loads(asked(me, None, "--json", question="medic").stdout)["move"] == "choose catapult"


@pytest.mark.parametrize(
    ("me", "question", "cause"),
    [
        ({"graveyard": ["Catapult"]}, "medic", "has no medic on the board"),
        ({"siege": ["Dun Banner Medic"]}, "medic", "no unit that a medic could bring back"),
        ({"siege": ["Catapult"]}, "redraw", "a redraw comes before round 1"),
        ({"deck": ["Catapult"]}, "turn", "lists cards, and --deck names a deck"),
        ({"leader": "King Bran"}, "turn", "is not of the faction of Northern Realms"),
        ({}, "mulligan", "there is no question 'mulligan'"),
    ],
)
def test_a_question_that_the_table_rules_out_is_an_error(me, question, cause):
    with pytest.raises(GwentError, match=f"standard input, line 1: .*{cause}"):
        asked({"hand": ["Geralt"], **me}, question=question)
