import pytest

from gwent_cli.career.names import fault_in_name, seat_names
from gwent_cli.career.preferences import Preferences
from tests.seat import setup


@pytest.mark.parametrize("name", ["", "Ann", "Zoe\u0308 O'Neil", "狩魔猎人狩魔猎", "[bold]x"])
def test_a_name_may_be_odd(name):
    assert fault_in_name(name, "Bob") is None


@pytest.mark.parametrize(
    "name", [" yOU ", "bob", "x" * 15, "狩魔猎人狩魔猎人", "\x1b[31m", "\u200b", "\u0308"]
)
def test_a_name_that_would_confuse_or_not_fit_is_refused(name):
    assert fault_in_name(name, "Bob")


@pytest.mark.parametrize(
    ("given", "seated"),
    [
        (("", " "), ("Player 1", "Player 2")),
        ((" Ann  Lee", "ann lee"), ("Ann Lee", "Player 2")),
        (("You", "Player 1"), ("Player 1", "Player 2")),
        (("player 2", ""), ("player 2", "Player 1")),
    ],
)
def test_two_people_always_get_two_names(given, seated):
    assert seat_names(*given) == seated


def test_the_stored_names_are_for_two_people_only():
    Preferences(name="Ann", friend="Bob").save()
    assert [player.name for player in setup(opponent="human").players] == ["Ann", "Bob"]
    assert [player.name for player in setup().players] == ["You", "Classic"]
