"""The review on the board, and playing on from it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from gwent_cli.career.profile import load_profile
from gwent_cli.career.saves import saved_records
from gwent_cli.coach.review import costliest, review_moves
from gwent_cli.records.reader import parse_record, read_record
from gwent_cli.records.setup import Player
from gwent_cli.records.writer import header_line
from gwent_cli.ui.table.practice_table import PracticeTable
from gwent_cli.ui.table.replay import Replay
from tests.menu import played_match, waiting_menu
from tests.seat import Waiting, setup

pytestmark = pytest.mark.usefixtures("quick_coach")


def replay(record, size=(80, 24), **more):
    return Waiting(partial(Replay, record, **more), size).reviewed()


@pytest.mark.parametrize("size", [(80, 24), (100, 28), (120, 36), (200, 56)])
def test_the_graph_marks_the_costly_moves_and_n_goes_round_them(size):
    slips = sorted(costliest(review_moves(record := played_match(), 0)))
    window = replay(record, size)
    assert slips[1:]
    graph = window.text[window.text.rindex("Win ") - 2 * size[0] * (size[1] > 30) :].splitlines()[:-1]
    assert sum(line.count("▼") for line in graph) >= len(slips)
    assert [window.press("n").page.studied for _ in [*slips, 0]] == [
        slip.number for slip in [*slips, slips[0]]
    ]
    assert window.press("N").page.studied == slips[-1].number


def test_the_better_move_is_previewed_beside_the_one_played():
    slips = sorted(costliest(review_moves(record := played_match(), 0)))
    window = replay(record, (160, 45))
    for slip in slips:
        scene = window.press("n").page.scene()
        assert scene.present == slip.view
        if slip.best.move.verb == "play":
            assert scene.view == slip.view.preview(slip.best.move).view
        assert slip.plan[:40] in window.text
        assert "A costly move" in window.press("b").text
        assert window.page.steps[window.page.at].decision.move == slip.played


def test_v_opens_on_the_first_costly_move():
    slips = costliest(review_moves(played_match(), 0))
    window = waiting_menu().press("w", "v").reviewed()
    assert window.page.top().studied == min(slip.number for slip in slips)


def test_a_costly_move_can_be_tried_again_and_the_record_stays_as_it_is():
    record = played_match()
    before, results = record.path.read_bytes(), load_profile().results
    window = replay(record).press("n")
    number = window.page.studied
    table = window.press("r").settled().page.top()
    assert isinstance(table, PracticeTable)
    assert (table.human.view, table.session.players) == (record.step(number).view, record.setup.players)
    assert "You conceded" in window.press("c", "y").text
    assert window.press("q").page.top() is window.page
    assert (record.path.read_bytes(), load_profile().results) == (before, results)
    practice = read_record(saved_records()[0])
    assert (practice.lines[1:number], practice.setup.about.hinted) == (record.lines[1:number], (number - 1,))


def test_the_end_of_a_match_cannot_be_played_on_from():
    window = replay(played_match())
    assert "play on" in window.footer
    assert "play on" not in window.press("end").footer


@pytest.mark.parametrize("spec", ["exec:node bot.js", "bot.py"])
def test_playing_on_runs_nobodys_code_without_a_yes(spec):
    start = replace(setup(), players=(Player("You", "human"), Player("Bot", spec)))
    window = replay(parse_record(header_line(start, start.new_game()), Path("theirs.jsonl"))).press("r")
    assert "Your opponent is a program" in window.text
    assert saved_records() == []
