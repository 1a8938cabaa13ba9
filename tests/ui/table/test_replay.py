from dataclasses import replace
from functools import partial

import pytest

from gwent_cli.career.saves import saved_records
from gwent_cli.career.session import Session
from gwent_cli.records.reader import parse_record
from gwent_cli.records.setup import Player
from gwent_cli.ui.table.replay import Replay
from gwent_cli.ui.words.signs import label_of
from tests.seat import Seat, Waiting, Window, setup

WIDE = (160, 45)

pytestmark = pytest.mark.usefixtures("quick_coach")


def watched(speed="instant"):
    players = Player("Ann", "classic", 1), Player("Bob", "classic", 2)
    return Seat(Session(replace(setup(), players=players)), WIDE, speed)


@pytest.fixture
def record():
    return watched().session.record()


def test_a_replay_opens_on_both_hands(record):
    text = Window(Replay(record, lambda: None), WIDE).text
    dealt = [card for side in record.steps[0].game._state.sides for card in side.hand]
    assert [card for card in dealt if label_of(card) not in text] == []


@pytest.mark.parametrize("size", [(80, 24), WIDE])
def test_stepping_back_retraces_stepping_forward(record, size):
    window = Waiting(partial(Replay, record), size).reviewed()
    frames = [window.text] + [window.press("right").text for _ in window.page.steps[1:]]
    assert "won the match" in frames[-1]
    assert len(set(frames)) == len(frames)
    assert [window.press("left").text for _ in frames[1:]] == frames[-2::-1]


def test_the_end_of_a_round_shows_its_board(record):
    window = Window(Replay(record, lambda: None)).press("]")
    view = window.page.scene().view
    assert (view.me.score, view.opponent.score) == record.last_view.round_scores[0]


def test_the_reasoning_stands_beside_the_board(record):
    window = Window(Replay(record, lambda: None), WIDE)
    while not ((decision := window.page.steps[window.page.at].decision) and decision.tactic):
        window.press("right")
    assert decision.tactic in window.text
    assert "Weighed" in window.press("enter").text


def test_a_record_with_no_move_yet_replays(record):
    assert (
        "move 0/0"
        in Window(Replay(parse_record(record.lines[0], record.path), lambda: None)).press("right", "end").text
    )


def test_watching_can_be_paused_and_saves_nothing():
    seat = watched("slow").press("x", "x", " ")
    assert "go on" in seat.footer
    assert seat.page.update() is None
    assert saved_records() == []
