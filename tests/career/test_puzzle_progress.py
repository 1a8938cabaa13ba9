from datetime import date

import pytest

from gwent_cli.career.puzzles.progress import PuzzleProgress, load_progress, progress_path, update_progress


def solve(puzzle_id, day):
    return update_progress(lambda progress: progress.add_solved(puzzle_id, date(2027, 1, day)))


@pytest.mark.parametrize(("today", "streak"), [(4, 2), (5, 2), (6, 0), (1, 1)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    for puzzle_id, day in ("1", 1), ("2", 3), ("3", 4), ("4", 4):
        assert solve(puzzle_id, day) == []
    assert load_progress().streak(date(2027, 1, today)) == streak


def test_the_next_puzzle_is_the_first_unsolved_after_this_one():
    progress = PuzzleProgress(solved={"1": date(2027, 1, 1), "4": date(2027, 1, 1)})
    assert [progress.next_puzzle("easy", after).id for after in ("", "2", "3", "60")] == ["2", "3", "5", "2"]


def test_a_damaged_file_is_kept_aside(home):
    solve("1", 1)
    progress_path().write_text('{"format": 1,\n"days": ["Tuesday"]}')
    (notice,) = solve("2", 2)
    assert "damaged (line 2)" in notice
    assert ["Tuesday" in path.read_text() for path in home.glob("puzzles-damaged-*")] == [True]
    assert list(load_progress().solved) == ["2"]


def test_a_later_format_is_left_alone(home):
    home.mkdir()
    progress_path().write_text('{"format": 2}')
    assert "not being kept" in solve("1", 1)[0]
    assert progress_path().read_text() == '{"format": 2}'
