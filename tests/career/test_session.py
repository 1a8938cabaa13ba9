import json
import shutil

import pytest

from gwent_cli import GwentError
from gwent_cli.ai.master.network import SHIPPED, load_network
from gwent_cli.career.profile import add_result, forget_habits, load_profile
from gwent_cli.career.session import Session
from gwent_cli.records.reader import read_record
from tests.career.test_profile import result
from tests.career.test_saves import played
from tests.seat import Seat, session


def opponent_of(match):
    return match._flow.controllers[1].agent.agent()


def test_an_opponent_brings_its_name_and_deck_unless_given_another():
    own, lent = (session(opponent="maud", opponent_deck=deck)._setup for deck in ("own", "skellige"))
    assert (own.players[1].name, own.decks[1].name, lent.decks[1].name) == (
        "Old Maud",
        "Old Maud",
        "Skellige",
    )


def test_a_missing_deck_is_traced_to_the_opponents_file(home):
    home.mkdir()
    (home / "opponents.toml").write_text('[rival]\ndeck = "skelige"')
    with pytest.raises(GwentError, match=r"opponents.toml: the deck of rival .* Did you mean skellige"):
        session(opponent="rival", opponent_deck="own")


def test_a_finished_match_enters_the_profile_once():
    match = played(session(opponent="hrolf"))
    match.run()
    (kept,) = load_profile().results
    winner = match.record().winner
    assert (kept.opponent, kept.deck, kept.score) == (
        "hrolf",
        "Northern Realms",
        {0: 1, 1: 0, None: 0.5}[winner],
    )
    assert kept.habits is not None


def test_two_people_leave_the_profile_alone(home):
    played(session(opponent="human"))
    assert not (home / "profile.json").exists()


def test_a_resumed_match_meets_the_same_opponent_whatever_has_changed(home):
    for match in "ab":
        add_result(result(match))
    (home / "opponents.toml").write_text('[rival]\nbrain = "classic"\nmistakes = 0.5')
    with Seat(session(opponent="rival")).session as left:
        before = opponent_of(left)
    forget_habits()
    (home / "opponents.toml").unlink()

    resumed = Session(read_record(left._save.path))
    after = opponent_of(Seat(resumed).session)
    assert after.opponent == before.opponent
    assert after.resentment.levels["scorch"] == before.resentment.levels["scorch"] > 0
    resumed.concede(0)
    assert [one.score for one in load_profile().results] == [1, 1, 0]


def test_a_rematch_knows_of_the_match_before():
    match = played(session(opponent="hrolf"))
    assert match._setup.about.habits == []
    match._seat_players()
    assert match._setup.about.habits == load_profile().habits != []


def test_a_damaged_profile_is_told_of_and_the_match_goes_on(home):
    home.mkdir()
    (home / "profile.json").write_text("{")
    match = played(session(opponent="hrolf"))
    assert "damaged" in match._save.notices[0]
    assert len(load_profile().results) == 1


def test_resuming_never_runs_text_from_the_record_as_a_bot(tmp_path):
    with Seat(session()).session as left:
        header, *moves = left._save.lines
    values = json.loads(header)
    values["players"][1]["agent"] = "absent.py"
    values["about"] = {"opponents": f"open({str(tmp_path / 'ran')!r}, 'w')"}
    (tmp_path / "match.jsonl").write_text("".join([json.dumps(values), "\n", *moves]))
    with pytest.raises(GwentError, match=r"absent\.py: cannot be read"):
        Session(read_record(tmp_path / "match.jsonl"))
    assert not (tmp_path / "ran").exists()


def test_weights_given_by_a_relative_path_are_found_again_from_another_folder(tmp_path, monkeypatch):
    shutil.copy(SHIPPED, tmp_path / "mine.npz")
    monkeypatch.chdir(tmp_path)
    with Seat(session(opponent="master:effort=0,weights=mine.npz")).session as left:
        monkeypatch.chdir(tmp_path.parent)
    load_network.cache_clear()
    assert played(Session(read_record(left._save.path))).is_over


def test_a_comma_in_the_folders_name_is_no_option(tmp_path, monkeypatch):
    (tmp_path / "a, b").mkdir()
    monkeypatch.chdir(tmp_path / "a, b")
    shutil.copy(SHIPPED, "mine.npz")
    assert played(session(opponent="master:effort=0,weights=mine.npz")).is_over
