import re

from gwent_cli.ai.ladder.roster import ladder, ratings
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.profile import add_result
from tests.career.test_profile import result
from tests.menu import menu
from tests.seat import Seat, session
from tests.table import position


def test_the_ladder_shows_every_rating_the_record_and_the_suggestion():
    add_result(result())
    lines = menu().click("The ladder").text.splitlines()
    for opponent in ladder().values():
        assert any(opponent.name in line and str(ratings()[opponent.id]) in line for line in lines)
    assert any("Pim" in line and "✓" in line for line in lines)
    assert any("► 2 Hrolf" in line and "next up" in line for line in lines)
    assert "Your record: 1 won" in menu().press("2", "1").text


def test_any_rung_can_be_challenged():
    setup = menu().click("The ladder").press("5", "up", "enter").page.session._setup
    assert (setup.players[1].agent, setup.decks[1].name) == ("odile", "Odile")


def test_the_statistics_count_by_opponent_and_by_deck():
    assert "have not finished a match" in menu().press("i", "right", "down").text
    Preferences(name="Ann").save()
    add_result(result())
    window = menu().click("Statistics")
    assert "Ann's statistics" in window.text
    assert re.search(r"Pim +1 +0 +0 .* 100%", window.text)
    assert re.search(rf"{result().deck} +1 +0 +0", window.press("right").text)


def test_the_quick_match_climbs_with_the_player():
    add_result(result())
    assert "against Hrolf" in menu().press("down").text


def test_the_menu_tells_of_a_damaged_profile(home):
    home.mkdir()
    (home / "profile.json").write_text("{")
    assert "Your profile was damaged" in menu().text


def test_an_opponent_seems_to_think_for_its_delay_unless_the_table_is_instant():
    def animation(speed):
        seat = Seat(session(opponent="hrolf:delay=7"), speed=speed, game=position(turn=1))
        return seat.page.display.animation

    assert animation("normal").seconds == 7
    assert animation("instant") is None
