import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gwent_cli import GwentError
from gwent_cli.career.profile import add_result, forget_habits, load_profile, reset_profile
from gwent_cli.career.progress import FIRST_RATING, rating_history, suggestion
from gwent_cli.career.results import MatchResult

SAMPLE = Path(__file__).parent.parent / "samples" / "profile_1.json"


def result(match="a", opponent="pim", score=1, rating=FIRST_RATING):
    return MatchResult(
        match, "2026-03-01T19:09:41+00:00", opponent, rating, "Monsters", score, {"scorch": ["play scorch"]}
    )


@pytest.fixture
def file(home):
    home.mkdir()
    return Path(shutil.copy(SAMPLE, home / "profile.json"))


def test_the_first_format_opens(file):
    profile = load_profile()
    assert [(one.opponent, one.score) for one in profile.results] == [
        ("pim", 1),
        ("hrolf", 0.5),
        ("random", 0),
    ]
    assert [list(match) for match in profile.habits] == [["spy_opening"], ["spy_opening", "horn_finish"]]


def test_looking_creates_nothing(home):
    assert load_profile().results == []
    assert not home.exists()


def test_a_match_counts_once():
    add_result(result())
    assert add_result(result()).results == [result()]


def test_games_that_end_together_are_all_kept():
    with ThreadPoolExecutor(4) as games:
        list(games.map(add_result, [result(str(number)) for number in range(8)]))
    assert len(load_profile().results) == 8


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("]}\n", ""),
        ('"format": 1', '"format": "1"'),
        ("0.5", "7"),
        ("700", '"x"'),
        ("700", "NaN"),
        ('["leader"]', "3"),
        ("2026-03-01T", ""),
    ],
)
def test_a_damaged_profile_is_set_aside_whole(file, good, bad):
    file.write_text(text := SAMPLE.read_text().replace(good, bad))
    profile = add_result(result())
    (kept,) = file.parent.glob("profile-damaged-*.json")
    assert kept.read_text() == text
    assert kept.name in profile.notice
    assert load_profile().results == [result()]


def test_a_later_format_is_left_alone(file):
    file.write_text('{"format": 2}')
    with pytest.raises(GwentError, match="has format 2"):
        add_result(result())
    assert file.read_text() == '{"format": 2}'


def test_forgetting_habits_keeps_the_results(file):
    forget_habits()
    assert (len(load_profile().results), load_profile().habits) == (3, [])


def test_a_reset_keeps_the_old_profile_beside_the_new(file):
    assert reset_profile().read_bytes() == SAMPLE.read_bytes()
    assert load_profile().results == []


def test_the_rating_follows_rated_matches_only():
    history = rating_history([result(), result(rating=None), result(score=0, rating=FIRST_RATING + 32)])
    assert [rating - FIRST_RATING for _, rating in history] == [32, 0]


@pytest.mark.parametrize(
    ("played", "suggested"),
    [
        ([], "pim"),
        ([("pim", 0)] * 3, "pim"),
        ([("pim", 1), ("hrolf", 0.5), ("master", 1)], "hrolf"),
        ([("maud", 1), ("pim", 1)], "dagna"),
        ([("pim", 1), *[("hrolf", 0)] * 3], "pim"),
        ([("pim", 1), *[("hrolf", 0)] * 3, ("pim", 1)], "hrolf"),
        ([("aurelia", 1)], "aurelia"),
    ],
)
def test_who_is_next(played, suggested):
    assert suggestion([result(opponent=opponent, score=score) for opponent, score in played]) == suggested
