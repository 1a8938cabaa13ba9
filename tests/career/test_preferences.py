import shutil
from pathlib import Path

import pytest

from gwent_cli.career.matchup import Matchup
from gwent_cli.career.preferences import PACES, Preferences
from gwent_cli.cli.options import Pace

SAMPLE = Path(__file__).parent.parent / "samples" / "preferences_1.json"


def test_the_first_format_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "preferences.json")
    assert Preferences.load() == Preferences(Matchup("skellige", "veteran", "counter"), "fast")


@pytest.mark.parametrize("text", ["", "{", "[1]", '{"deck": 3, "speed": ["fast"]}'])
def test_damaged_preferences_give_the_defaults(home, text):
    home.mkdir()
    (home / "preferences.json").write_text(text)
    assert Preferences.load() == Preferences(Matchup())


def test_a_later_format_is_not_overwritten(home):
    home.mkdir()
    (home / "preferences.json").write_text('{"format": 2}')
    Preferences(Matchup()).save()
    assert (home / "preferences.json").read_text() == '{"format": 2}'


def test_the_flag_offers_every_pace():
    assert list(Pace) == list(PACES)
