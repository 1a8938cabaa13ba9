import pytest

from gwent_cli import load_deck
from gwent_cli.cards.saving import save_deck, saved_path
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.profile import add_result
from gwent_cli.ui.menu.entries import Entry
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Hover
from gwent_cli.ui.terminal.running import paint
from tests.campaign import opened, play_moves
from tests.career.test_profile import result
from tests.menu import menu, saved_match

CUSTOM = """<redxml format="1"><card id="pike_maiden" title="Pike Maiden" power="2">
<type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags></card></redxml>"""
PAGES = {"2": "Aurelia", "3": "Their deck", "a": "Neutral", "w": "Classic", "i": "Rating", "o": "Motion"}


def names_at(window):
    return [player.name for player in window.page.session.players]


def entry_lines(window):
    lines = [line[:17].replace("►", " ") for line in window.text.splitlines()]
    return [(y, line) for y, line in enumerate(lines) for entry in list(Entry)[1:] if entry.label[:8] in line]


def test_continue_comes_with_an_unfinished_match_and_moves_no_other_entry():
    before = menu()
    assert "Continue" not in before.text
    left = saved_match()
    assert len(entry_lines(before)) == len(Entry) - 1
    assert entry_lines(menu()) == entry_lines(before)
    assert menu().press("enter").page.session._save.path == left


def test_a_quick_match_is_against_the_next_opponent_whatever_was_chosen_last():
    Preferences(deck="skellige", opponent="human", opponent_deck="counter").save()
    assert "Skellige against Pim" in menu().press("down").text
    setup = menu().press("1").page.session._setup
    assert (setup.decks[0].name, setup.players[1].name) == ("Skellige", "Pim")
    assert (setup.decks[1].name, setup.about.stakes) == ("Pim", "rated")


def test_the_chooser_remembers_its_last_choice():
    window = menu().press("s").click("Choose deck").click("Skellige").click("Hrolf (").click("Nilfgaard", 3)
    assert names_at(window.press("y")) == ["You", "Hrolf"]
    expected = Preferences(deck="skellige", opponent="hrolf", opponent_deck="nilfgaard", speed="fast")
    assert Preferences.load() == expected


def test_a_remembered_deck_that_is_gone_is_explained():
    Preferences(deck="mislaid").save()
    window = menu().press("1")
    assert "There is no deck or file 'mislaid'" in window.text
    assert not window.press("enter").page.done


def test_two_people_are_asked_their_names_until_they_will_do():
    window = menu().click("Play a friend").press("enter", "y", *"you", "enter")
    assert "The game says" in window.text
    assert "The other player is Ann" in window.press("c-u", *"Ann", "enter", *"ANN", "enter").text
    assert names_at(window.press("c-u", *"猎人", "enter")) == ["Ann", "猎人"]
    assert "A round of Gwent, Ann?" in menu().text
    assert names_at(menu().press("4", "1", "y", "enter", "enter")) == ["Ann", "猎人"]


def test_a_guest_does_not_take_your_name_away():
    Preferences(name="Ann").save()
    assert names_at(menu().press("4", "1", "y", *"Cid", "enter", "enter")) == ["Cid", "Player 2"]
    assert Preferences.load().name == "Ann"


def test_escape_at_the_names_goes_back_to_the_chooser():
    window = menu().press("4", "1", "y", "enter", "escape")
    assert "play now" in window.footer
    assert Preferences.load() == Preferences()


def test_the_tutorial_is_a_click_away():
    page = menu().click("Tutorial").page
    assert page.done
    assert page.wants_tutorial


def test_the_mouse_points_at_an_entry():
    window = menu()
    y = next(y for y, line in entry_lines(window) if "Decks" in line)
    assert "Your deck is Northern Realms" in window.press(Hover(8, y)).text


def test_a_deck_taken_on_the_decks_page_is_stored_by_name_and_played_next():
    window = menu().click("Decks").press("down", "enter", "escape")
    assert Preferences.load().deck == "nilfgaard"
    assert "Your deck is Nilfgaard" in window.text
    assert window.press("1").page.session._setup.decks[0] == load_deck("nilfgaard")


def test_a_deck_with_custom_cards_can_be_played_and_its_cards_seen(home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "mine.xml").write_text(CUSTOM)
    save_deck(load_deck("monsters"), path := saved_path("Mine"))
    path.write_text(path.read_text() + "Pike Maiden\n")
    Preferences(deck="mine").save()
    assert "Pike Maiden" in [card.name for card in menu().press("1").page.session._setup.decks[0].cards]
    assert "Pike Maiden" in menu().press("a", "/", *"custom", "enter").text


@pytest.mark.parametrize(("size", "palette"), [((80, 24), "dark"), ((132, 50), "light")])
def test_every_entry_and_page_is_drawn_with_pictures(size, palette):
    saved_match()
    add_result(result())
    page = menu().page

    def text():
        return str(paint(page, Canvas(*size, palette, pictures=True)))

    for entry in Entry:
        assert page.summary.note(entry) in text()
        page.press("down")
    for key, words in PAGES.items():
        page.press(key)
        assert words in text()
        assert "Quick match" not in text()


def test_a_new_player_is_offered_the_campaign_first():
    with menu().press("enter", "enter").page.playthrough as playthrough:
        assert (playthrough.journey.progress.name, playthrough.journey.progress.difficulty) == (
            "My campaign",
            "normal",
        )


def test_continuing_a_campaigns_match_opens_its_campaign():
    with opened() as playthrough:
        playthrough.sit_down("miller", 5)
        with playthrough.session() as session:
            play_moves(session, 1)
    page = menu().press("r").page
    with page.playthrough:
        assert (page.session, page.playthrough.journey.progress.match.wager) == (None, 5)
