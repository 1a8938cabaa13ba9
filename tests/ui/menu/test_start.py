from gwent_cli import load_deck
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.preferences import Preferences
from gwent_cli.ui.menu.start import Menu
from tests.seat import Seat, Window, session


def menu():
    return Window(Menu(Preferences.load(), lambda: 1))


def test_continue_is_offered_only_with_an_unfinished_match():
    assert "Continue" not in menu().text
    with Seat(session()).press("enter", "enter").session as left:
        pass
    assert menu().click("Continue").page.session._save.path == left._save.path


def test_a_quick_match_is_against_the_suggested_opponent_with_a_matched_deck():
    setup = menu().press("enter").page.session._setup
    assert (setup.decks[0].name, setup.players[1].name) == ("Northern Realms", "Pim")
    assert setup.decks[1].name.startswith("Matched ")


def test_the_last_choices_are_remembered():
    window = menu().press("s").click("Choose deck").click("Skellige").press("right", "up").click("Counter")
    assert window.press("enter").page.session.people == [0, 1]
    assert Preferences.load() == Preferences(Matchup("skellige", "human", "counter"), "fast")
    assert "Skellige against" in menu().text


def test_a_remembered_deck_that_is_gone_is_explained():
    Preferences(Matchup(deck="mislaid")).save()
    window = menu().press("enter")
    assert "There is no deck or file 'mislaid'" in window.text
    assert not window.press("enter").page.done


def test_the_tutorial_is_a_click_away():
    assert menu().click("Tutorial").page.session.is_tutorial


def test_a_deck_saved_in_the_editor_is_the_one_to_play_next():
    window = menu().click("Edit your deck")
    assert "Collection" in window.text
    assert "Quick match" not in window.text
    assert "Mine against" in window.press("n", *"Mine", "enter", "s", "q").text
    assert window.press("1").page.session._setup.decks[0].name == "Mine"


def test_an_illegal_deck_is_saved_but_not_taken_to_the_table():
    window = menu().click("Edit your deck").press("right", *["enter"] * 20, "s", "q")
    assert len(load_deck("my_northern_realms").cards) < 22
    assert window.press("1").page.session._setup.decks[0] == load_deck("northern_realms")
