from pathlib import Path

import pytest

from gwent_cli import GwentError, load_cards
from gwent_cli.career.branches import played_on, taken_back
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.saves import saved_records, unfinished_saves
from gwent_cli.career.session import Session
from gwent_cli.flow.display import Display
from gwent_cli.records.reader import parse_record, read_record
from tests.command import gwent
from tests.flow.matches import record_of
from tests.menu import played_match, saved_match
from tests.seat import Seat, session

KEEP = "enter", "enter"


def test_any_move_of_any_record_can_be_played_on_from_with_the_same_luck():
    record = parse_record(record_of(seed=3), Path("bots.jsonl"))
    for moves, step in enumerate(record.steps):
        branch = played_on(record, moves)
        assert branch.setup.people == [step.seat]
        assert branch.setup.players[1 - step.seat] == record.setup.players[1 - step.seat]
        assert branch.game.play(step.decision.move) == step.events
    with pytest.raises(GwentError, match=f"no move {len(record.steps) + 1} to play on from"):
        played_on(record, len(record.steps))


def test_a_person_who_changes_sides_meets_the_same_agent():
    players = played_on(played_match(), 4, seat=1).setup.players
    assert [player.agent for player in players] == ["classic", "human"]


def test_practice_is_never_rated_and_leaves_the_campaign_out():
    about = played_on(played_match(campaign="mine", stakes="rated", opponent_rating=900), 4).setup.about
    assert (about.campaign, about.stakes, about.opponent_rating, about.inherited) == (
        "",
        "played_on",
        None,
        4,
    )


def test_the_command_plays_on_from_a_move():
    record = played_match()
    before = record.path.read_bytes()
    going_on = "play", "--resume", record.path, "--move", 9, "--plain"
    assert "this is practice" in gwent(*going_on).stdout
    assert saved_records() == [record.path]
    real = saved_match()
    assert "-practice-take1.jsonl" in gwent(*going_on, typing="1\n").stderr
    assert record.path.read_bytes() == before
    first, practice = unfinished_saves()
    assert (first, read_record(practice).lines[1:9]) == (real, record.lines[1:9])


def test_of_two_people_each_takes_back_their_own_move():
    seat = Seat(session(opponent="human")).press("enter", *KEEP, "enter", *KEEP, "enter")
    view = seat.page.human.view
    for _ in range(2):
        seat.page.human.send(seat.page.human.view.legal_moves()[0])
        seat.refresh()
        seat.press("enter", "enter")
    assert seat.press("u").page.human.view == view


def test_a_takeback_undoes_a_turn_with_its_picks():
    record = played_match(seed=4, player="veteran")
    picks = [
        moves for moves, step in enumerate(record.steps) if (step.seat, step.view.question) == (0, "pick")
    ]
    branch = taken_back(parse_record("".join(record.lines[: picks[0] + 2]), record.path), 0)
    assert len(branch.steps) == picks[0] - 1


def test_a_takeback_leaves_the_original_record_and_takes_its_place_on_the_list():
    seat = Seat(session())
    assert "no move of yours" in seat.press("u").text
    view, original = seat.press(*KEEP).page.human.view, seat.session._save.path
    seat.press("p", "enter")
    before = original.read_bytes()
    assert "taken back" in seat.press("u").text
    assert seat.page.human.view == view
    assert "The redraw" in seat.press("u").text
    seat.session.close()
    assert original.read_bytes() == before
    assert list(unfinished_saves()) == saved_records() == [seat.session._save.path]
    assert seat.session._save.path.name == f"{original.stem}-take2.jsonl"


def test_a_takeback_works_line_by_line():
    told = gwent("play", "--seed", 1, "--plain", typing="keep\npass\nundo\n").stdout
    assert told.split("taken back")[1].strip(". \n").startswith("Round 1")


@pytest.mark.parametrize("hinted", [False, True])
def test_a_rated_match_has_no_takeback(hinted):
    seat = Seat(Session(Matchup(opponent="classic").setup(load_cards(), 1))).press(*KEEP)
    if hinted:
        seat.session.note_hint()
    assert "cannot be taken back in a rated match" in seat.press("u").text


def test_the_campaign_has_no_takeback():
    record = played_match(campaign="mine")
    with Session(parse_record("".join(record.lines[:9]), Path("part.jsonl"))) as match:
        match.open(Display())
        assert not match.take_back(0)
