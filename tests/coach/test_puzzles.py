from collections import Counter
from datetime import date, timedelta

import pytest

from gwent_cli import Game, GwentError, make_agent
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.coach.puzzles.collection import DIFFICULTIES, THEMES, daily_puzzle, find_puzzle, puzzles
from gwent_cli.coach.puzzles.solver import Solver, UnsolvableError, after
from tests.table import position
from tools.puzzles import is_free_of_luck, puzzle_in

EVERY = list(puzzles().values())
LAST_ROUND = {"round": 3, "lives": 1, "their_lives": 1}


def wins(game):
    """Plain minimax, which shares nothing with the solver."""
    if game.is_over:
        return game.winner == 0
    ends = (wins(after(game, move)) for move in game.legal_moves())
    return any(ends) if game.to_move == 0 else all(ends)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_has_one_winning_move_and_it_is_not_the_greedy_one(difficulty):
    for puzzle in (one for one in EVERY if one.difficulty == difficulty):
        game = puzzle.new_game()
        (move,) = Solver().winning_moves(game)
        view = game.view(0)
        assert view.swing(move) < max(map(view.swing, view.legal_moves())), puzzle.id
        assert make_agent("aggressive", seed=0).choose(view).move != move, puzzle.id
        assert UNKNOWN not in view.opponent.hand + view.opponent.deck + view.me.deck


@pytest.mark.parametrize("puzzle", EVERY[:60:4], ids=lambda puzzle: puzzle.id)
def test_plain_minimax_agrees_and_no_line_has_luck(puzzle):
    game = Game.from_position(puzzle.position, seed=7)
    assert [move for move in game.legal_moves() if wins(after(game, move))] == Solver().winning_moves(game)
    assert is_free_of_luck(puzzle.position)
    assert puzzle_in(puzzle.position)[:2] == (puzzle.difficulty, puzzle.theme)


def test_they_are_spread_over_difficulties_themes_and_factions():
    assert len(EVERY) >= 150
    for kinds, part, fewest in (
        (DIFFICULTIES, "difficulty", 50),
        (THEMES, "theme", 10),
        (FACTIONS, "faction", 15),
    ):
        counts = Counter(getattr(puzzle, part) for puzzle in EVERY)
        assert min(counts[kind] for kind in kinds) >= fewest, counts


def test_a_draw_is_no_win():
    assert Solver().winning_moves(position(**LAST_ROUND)) == []


def test_luck_is_no_proof():
    game = position(
        hand=["dun_banner_medic"], graveyard=["ves", "catapult"], leader="random_medic", **LAST_ROUND
    )
    with pytest.raises(UnsolvableError, match="luck"):
        Solver().winning_moves(game)


def test_a_lost_side_sets_a_trap():
    """Both of its moves lose, but after Ves only one answer wins."""
    game = position(
        hand=["ves"], their_hand=["catapult", "yarpen_zigrin"], their_leader="half_weather", **LAST_ROUND
    )
    assert str(Solver().best_move(game)) == "play ves"


def test_the_daily_puzzle_goes_by_the_date_and_all_come_round():
    first = date(2027, 1, 1)
    assert len({daily_puzzle(first + timedelta(days)).id for days in range(len(EVERY))}) == len(EVERY)
    assert daily_puzzle(first) is daily_puzzle(date(2027, 1, 1))


@pytest.mark.parametrize("typed", ["0", "9999", "x", ""])
def test_an_unknown_id_is_an_error(typed):
    with pytest.raises(GwentError, match=f"They go from 1 to {len(EVERY)}"):
        find_puzzle(typed)
