from itertools import count
from random import Random

import pytest

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.saves import campaign_path
from gwent_cli.ui.campaign.bracket import bracket
from gwent_cli.ui.campaign.map_page import MapPage
from gwent_cli.ui.campaign.saves_page import SavesPage
from gwent_cli.ui.terminal.keys import Click, Hover
from tests.campaign import INNS, INNS_TEXT, beating, caught_up, guided, opened, played
from tests.seat import Window
from tests.table import ids


@pytest.fixture
def game():
    with opened() as playthrough:
        yield playthrough


def ended(window, score=1):
    """As if the open match had been played."""
    assert window.page.done
    window.page.playthrough.change(rules.settle, score)
    window.page.come_back()
    window.refresh()
    return window


def challenge(game, name="The miller"):
    return Window(MapPage(game)).press("enter").click(name, below=2)


def test_a_new_campaign_opens_with_its_aim_and_then_the_map_says_what_is_next():
    with Playthrough.begin("Ciri", "normal", 1) as game:
        window = Window(MapPage(game))
        assert "until you have won High Stakes" in window.text
        text = window.press("enter").text
    assert "Next: shop in White Orchard, then play Aldert Geert." in text
    assert "To reach Velen: beat 5 players in White Orchard (0 so far)." in text
    assert all(place.name in text for place in game.journey.campaign.places.values())


def test_a_place_ahead_says_what_it_needs_and_cannot_be_entered(game):
    window = Window(MapPage(game)).press("right", "enter")
    assert "✗ beat 2 players" in window.text
    assert window.page.top() is window.page


def test_before_a_match_the_top_cards_the_extras_and_the_winnings_are_shown(game):
    text = challenge(game).text
    assert "Always in their hand: Griffin." in text
    assert "Added once your deck's strength is 150: Draug." in text
    assert "A win brings Vernon Roche and 30 crowns." in text


def test_the_wager_stays_within_its_bounds(game):
    challenge(game).press("right", "left", "left", "left", "enter")
    assert game.journey.progress.match.wager == 7


def test_one_key_puts_a_won_card_in_the_deck(game):
    window = ended(challenge(game).press("enter"))
    assert "Won from the miller" in window.text
    assert "would replace Redanian Foot Soldier" in window.text
    assert "You beat the miller, and gain 40 crowns." in window.press("enter").text
    assert "vernon_roche" in ids(game.journey.deck.cards)


def test_escape_keeps_a_won_card_out_of_the_deck(game):
    ended(challenge(game).press("enter")).press("escape")
    assert "vernon_roche" in set(game.journey.progress.cards) - set(ids(game.journey.deck.cards))


def test_a_won_card_lies_face_down_before_it_turns(game):
    game.change(played, "miller")
    clock = [0.0]
    window = Window(MapPage(game, clock=lambda: clock[0]), pictures=True)
    shown = []
    for tenth in range(16):
        clock[0] = tenth / 10
        window.refresh()
        shown.append("Vernon Roche" in window.text)
    assert (shown[0], shown[-1], window.page.update()) == (False, True, None)


def test_a_pick_that_is_put_off_is_offered_again(game):
    window = ended(challenge(game, "The regulars").press("enter"))
    offer = game.journey.progress.offer
    assert window.press("q").page.done
    Window(MapPage(game)).press("3", "enter")
    assert game.journey.progress.drawn == {"odds_and_ends": [offer.cards[2]]}


def test_the_shop_sells_what_can_be_paid_for(game):
    window = Window(MapPage(game)).press("enter", "enter", "enter")
    assert "Bought from the tinker" in window.text
    assert "takes 25 crowns, and you have 10" in window.press("enter", "down", "enter").text
    assert game.journey.progress.bought == {"tinker": ["decoy"]}


def test_a_tournament_is_entered_lost_entered_again_and_ends_the_campaign(game):
    game.change(beating, "miller", "regulars")
    window = Window(MapPage(game)).click("The Keep").press("enter")
    assert "pay 15 crowns and enter" in window.footer
    assert "You can enter again" in ended(window.press("enter", "enter"), 0).text
    ended(window.press("enter", "enter")).press("enter")  # past the quest's prize
    ended(window.press("enter", "enter")).press("enter")
    assert "You have won the Harvest Cup." in window.text
    assert (game.journey.is_finished, game.journey.progress.crowns) == (True, 35)


def test_the_bracket_shows_who_went_through(game):
    journey = played(beating(game.journey, "miller", "regulars", "steward"), "lady", 0)
    seats = ["You", "The steward", "Lady Ash", "Player 1"]
    assert bracket(journey, "cup", as_it_ended=True) == [seats, ["You", "Lady Ash"], ["Lady Ash"]]
    assert bracket(journey, "cup") == [seats, ["", ""], [""]]


def test_a_fans_text_stays_text(tmp_path):
    (file := tmp_path / "odd.toml").write_text(
        INNS_TEXT.replace("The miller", r"[b]M\u001b[2J"), encoding="utf-8"
    )
    with opened(file=file) as game:
        text = Window(MapPage(game)).press("enter").text
    assert "[b]M" in text
    assert "\x1b" not in text


def test_the_first_campaign_needs_no_name_and_a_second_asks_for_one():
    chosen = []
    Window(SavesPage(chosen.append, lambda: 1)).press("down", "enter")
    window = Window(SavesPage(chosen.append, lambda: 1))
    assert "hard · White Orchard · 30 crowns" in window.text
    assert "another window" in window.press("enter").text
    window.press("escape", "down", "enter", *"Ciri", "enter")
    assert [(one.path, one.journey.progress.difficulty) for one in chosen] == [
        (campaign_path("My campaign"), "hard"),
        (campaign_path("Ciri"), "easy"),
    ]
    for one in chosen:
        one.close()


KEYS = ["enter"] * 8 + ["escape"] * 3 + [*"dab123+-fpu", "left", "right", "up", "down", "tab", "é"]
SIZES = [(80, 24), (81, 27), (100, 31), (132, 42), (200, 60), (30, 3)]


@pytest.mark.parametrize(("file", "matches"), [(INNS, 0), (None, 0), (None, 22), (None, 40)])
def test_random_keys_clicks_and_sizes_break_nothing(file, matches):
    luck, seen = Random(matches), set()
    with opened(file=file) as game:
        game.change(guided, lambda journey: len(journey.progress.played) >= matches)
        game.change(caught_up)
        window = Window(MapPage(game, clock=count(step=0.3).__next__))
        for _ in range(200):
            if luck.random() < 0.04:
                window.size, window.pictures = luck.choice(SIZES), luck.random() < 0.5
                window.refresh()
            mouse = luck.choice((Click, Hover))(*map(luck.randrange, window.size))
            window.press(luck.choice(KEYS) if luck.random() < 0.85 else mouse)
            seen.add(type(window.page.top()))
            if game.journey.progress.match:
                ended(window, luck.choice((0, 0.5, 1, 1, 1)))
        assert len(seen) >= 5
    with Playthrough(game.path) as again:
        assert again.journey.progress == game.journey.progress


def test_a_click_on_an_offered_card_shows_it_and_only_a_second_takes_it(game):
    game.change(played, "regulars")
    window = Window(MapPage(game)).press("1")
    assert window.press(Click(60, 6)).page.top().cursor == 2
    assert game.journey.progress.offer
    window.press(Click(60, 6))
    assert not game.journey.progress.offer
