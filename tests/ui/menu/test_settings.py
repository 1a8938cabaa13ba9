from gwent_cli.career.preferences import Preferences
from tests.menu import menu


def test_each_change_is_stored_and_reaches_the_screen_at_once():
    themes = []
    window = menu(restyle=lambda preferences: themes.append(preferences.theme)).click("Settings")
    window.press("left")
    assert themes == ["light"]
    window.press("down", "enter", "down", "right").click("instant").press("down", "enter", *" Ann ", "enter")
    expected = Preferences(theme="light", pictures=False, motion=False, speed="instant", name="Ann")
    assert Preferences.load() == expected
    assert "A round of Gwent, Ann?" in window.press("escape").text


def test_a_name_that_is_too_long_is_refused():
    assert "too long" in menu().press("o", "up", "enter", *"x" * 15, "enter").text
    assert Preferences.load().name == ""


def test_a_setting_that_cannot_be_stored_says_so(home):
    (home / "preferences.json").mkdir(parents=True)
    assert "could not be stored" in menu().press("o", "right").text
