import pytest

from gwent_cli import GwentError
from gwent_cli.career.profile import add_result, forget_habits, load_profile
from gwent_cli.career.session import Session
from gwent_cli.records.reader import read_record
from tests.career.test_profile import result
from tests.career.test_saves import played
from tests.seat import Seat, session


def opponent_of(match):
    return match._flow.controllers[1].agent.agent()


def test_an_opponent_brings_its_name_and_deck_unless_given_another():
    own, lent = (session(opponent="maud", opponent_deck=deck).setup for deck in ("own", "skellige"))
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

    resumed = Session(read_record(left.save.path))
    after = opponent_of(Seat(resumed).session)
    assert after.opponent == before.opponent
    assert after.resentment.levels["scorch"] == before.resentment.levels["scorch"] > 0
    resumed.concede(0)
    assert [one.score for one in load_profile().results] == [1, 1, 0]


def test_a_rematch_knows_of_the_match_before():
    match = played(session(opponent="hrolf"))
    assert match.setup.about.habits == []
    match._seat_players()
    assert match.setup.about.habits == load_profile().habits != []


def test_a_damaged_profile_is_told_of_and_the_match_goes_on(home):
    home.mkdir()
    (home / "profile.json").write_text("{")
    match = played(session(opponent="hrolf"))
    assert "damaged" in match.save.notices[0]
    assert len(load_profile().results) == 1
