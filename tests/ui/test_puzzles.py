import json
from datetime import date
from functools import partial

import pytest

from gwent_cli import Game, GwentError
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.puzzles.own import OwnAttempt, own_puzzles
from gwent_cli.career.puzzles.progress import load_progress
from gwent_cli.career.puzzles.proven import ProvenAttempt
from gwent_cli.coach.puzzles.collection import daily_puzzle, puzzles
from gwent_cli.coach.puzzles.solver import Solver
from gwent_cli.ui.puzzles.puzzle_table import PuzzleTable
from gwent_cli.ui.words.signs import label_of
from tests.command import gwent
from tests.menu import played_match, waiting_menu
from tests.seat import Waiting


def at(attempt, size=(80, 24)):
    return Waiting(partial(PuzzleTable, attempt, "instant"), size).settled()


def solve(window):
    while not (attempt := window.page.top().session).has_left_table:
        window.play(attempt.solution())
    return window


def words(window):
    return " ".join(window.text.replace("│", " ").split())


@pytest.mark.parametrize("puzzle_id", list(puzzles())[::20])
def test_each_wrong_move_is_refuted_and_the_right_line_wins(puzzle_id):
    puzzle = puzzles()[puzzle_id]
    window, game = at(ProvenAttempt(puzzle)), puzzle.new_game()
    assert all(label_of(card)[:4] in window.text for card in game.view(1).me.hand)
    for move in set(game.legal_moves()) - set(Solver().winning_moves(game)):
        assert "does not win" in words(window.play(move))
        assert window.page.session.is_over
        assert window.page.display.latest.view.winner != 0
        window.press("r").settled()
    assert load_progress().solved == {}
    assert "You win" in words(solve(window))
    assert (load_progress().solved, load_progress().helped) == ({puzzle_id: date.today()}, [puzzle_id])


def test_a_clean_solution_counts_as_a_first_try_and_leads_on():
    window = solve(at(ProvenAttempt(puzzles()["1"])))
    assert "Solved at the first try" in window.text
    assert "a streak of 1 day" in window.text
    assert window.press("n").page.session.puzzle_id == "2"


def test_the_first_hint_names_no_move_and_the_second_picks_it_up():
    window = at(attempt := ProvenAttempt(puzzles()["1"])).press("H")
    assert "Hint:" in window.text
    assert not window.page.human.pending
    assert window.press("H").page.human.pending == attempt.solution()
    assert load_progress().helped == ["1"]


def test_the_menu_offers_todays():
    Preferences(speed="instant").save()
    window, today = waiting_menu(), daily_puzzle(date.today())
    assert f"Today's puzzle is {today.difficulty}" in window.press("6", "escape").text
    assert f"Today's puzzle {today.id}" in window.press("6", "enter").settled().text
    assert "1 of" in solve(window).press("q").text
    assert "Today's puzzle is solved" in window.press("escape").text


def test_a_puzzle_can_be_solved_line_by_line():
    game, solver, typed = puzzles()["3"].new_game(), Solver(), []
    while not game.is_over:
        move = solver.best_move(game)
        typed += [f"{move}\n"] * (game.to_move == 0)
        game.play(move)
    assert "Solved at the first try" in gwent("puzzle", 3, "--plain", typing="".join(typed)).stdout
    assert "solved:" in gwent("puzzle", 3, "--list").stdout


def test_the_list_names_every_card():
    listed = json.loads(gwent("puzzle", "--list", "--json").stdout)
    assert [one["id"] for one in listed] == list(puzzles())
    assert all(Game.from_position(one["position"], seed=0).position() == one["position"] for one in listed)


@pytest.mark.usefixtures("quick_coach")
def test_an_own_costly_move_comes_back_until_it_is_bettered():
    record = played_match(seed=3)
    first, *others = own_puzzles()
    step = record.step(first.number)
    window = at(OwnAttempt([first, *others]), (140, 42))
    assert window.page.human.view == step.view
    assert window.page.scene().far_hand is None
    assert "Not solved" in window.play(step.decision.move).text
    assert "Solved" in solve(window.press("r").settled()).text
    assert [one.id for one in own_puzzles()] == [one.id for one in others]


def test_there_are_no_own_puzzles_before_a_match():
    with pytest.raises(GwentError, match="finds no costly move"):
        gwent("puzzle", "--mine")
