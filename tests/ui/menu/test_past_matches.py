from gwent_cli.career.preferences import Preferences
from gwent_cli.ui.table.replay import Replay
from tests.menu import menu, saved_match, waiting_menu


def test_with_no_match_there_is_a_word_on_it():
    assert "No match has been played yet" in menu().press("w", "down", "enter").text


def test_a_finished_match_has_a_replay_a_log_and_a_review():
    saved_match(conceded_by=0)
    window = waiting_menu().click("Past matches")
    assert "Lost to Classic" in window.text
    assert isinstance(window.press("enter").page.top(), Replay)
    assert "The AI's log" in window.press("q", "t").text
    assert "No move was costly" in window.press("escape", "v").reviewed().text
    assert "You against Classic: lost" in window.press("v").text


def test_an_unfinished_match_can_only_be_continued_so_its_hands_stay_hidden():
    path = saved_match()
    window = menu().press("w")
    assert window.press("w", "v", "t").page.top() is window.page.overlay
    assert window.press("enter").page.session._save.path == path


def test_two_people_are_named_and_either_can_be_reviewed():
    Preferences(name="Ann", friend="Bob").save()
    saved_match("human", conceded_by=0)
    window = waiting_menu().press("w")
    assert "Bob beat Ann" in window.text
    assert "log" not in window.footer
    assert "Bob against Ann: won" in window.press("v", "2").reviewed().press("v").text


def test_a_damaged_record_is_listed_and_explained(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "torn.jsonl").write_text("[1]\n")
    window = menu().press("w", "enter")
    assert "Damaged torn.jsonl" in window.text
    assert "Line 1: is not the first" in window.text
