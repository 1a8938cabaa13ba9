from gwent_cli.career.preferences import Preferences
from gwent_cli.career.saves import latest_record
from gwent_cli.records.reader import read_record
from tests.menu import saved_match
from tests.ui.plain.test_match import run


def test_each_page_leads_back_to_the_menu():
    output = run(typed=["i", "a", "6", "1", "back", "d", "4", "w", "2", "quit", "i"])
    assert "have not finished a match" in output
    assert "close hero 15, Hero: no card" in output
    assert "No match has been played yet" in output
    assert output.count("Quick match: Monsters against Pim") == 2
    assert output.count("have not finished") == 1


def test_settings_are_stored():
    output = run(typed=["o", "1", "3", "3", "2", "5", "You", "Ann", "back"])
    assert Preferences.load() == Preferences(theme="light", motion=False, name="Ann")
    assert "choose another name" in output
    assert "A round of Gwent, Ann?" in output


def test_two_people_give_their_names():
    Preferences(name="Ann", friend="Ann").save()
    assert "The other player is Ann" in run(typed=["4", "1", "1", "2", "", "", "Bob"])
    assert [player.name for player in read_record(latest_record()).setup.players] == ["Ann", "Bob"]


def test_a_past_match_is_read_reviewed_and_logged():
    saved_match(conceded_by=0)
    output = run(typed=["w", "1", "1", "2", "3"])
    for words in "Lost to Classic", "You began with", "There is no move to review":
        assert words in output


def test_a_fault_is_told_and_the_menu_goes_on():
    Preferences(deck="mislaid").save()
    assert run(typed=["1"]).count("Quick match") == 2


def test_a_table_is_hosted_until_the_host_quits():
    output = run(typed=["4", "2", "Ann", "invitation", "quit"])
    assert output.count("@127.0.0.1") == 2
    assert "Waiting for your friend" in output
