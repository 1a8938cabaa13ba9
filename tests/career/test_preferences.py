import shutil
from pathlib import Path

import pytest

from gwent_cli.career.preferences import PACES, Preferences
from gwent_cli.cli.options import Pace

SAMPLE = Path(__file__).parent.parent / "samples" / "preferences_1.json"


def test_the_first_format_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "preferences.json")
    assert Preferences.load() == Preferences(
        deck="skellige", opponent="veteran", opponent_deck="counter", speed="fast"
    )


@pytest.mark.parametrize("text", ["", "{", "[1]", '{"deck": 3, "speed": ["fast"]}'])
def test_damaged_preferences_give_the_defaults(home, text):
    home.mkdir()
    (home / "preferences.json").write_text(text)
    assert Preferences.load() == Preferences()


def test_one_bad_value_does_not_cost_the_rest(home):
    home.mkdir()
    (home / "preferences.json").write_text(
        '{"theme": "pink", "name": "you", "friend": " Bob ", "motion": false}'
    )
    assert Preferences.load() == Preferences(friend="Bob", motion=False)


def test_a_later_format_is_not_overwritten(home):
    home.mkdir()
    (home / "preferences.json").write_text('{"format": 2}')
    assert not Preferences().save()
    assert (home / "preferences.json").read_text() == '{"format": 2}'


def test_the_flag_offers_every_pace():
    assert list(Pace) == list(PACES)
