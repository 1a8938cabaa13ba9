import textwrap
import threading

import pytest

from gwent_cli import Decision, Move
from gwent_cli.career.preferences import Preferences
from gwent_cli.ui.table import table
from gwent_cli.ui.terminal.running import feed
from tests.seat import Seat, seated, session
from tests.table import ids

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def unhurried(monkeypatch):
    """A test types faster than any key repeats."""
    monkeypatch.setattr(table, "KEY_REPEAT", 0)


def bot(tmp_path, body):
    path = tmp_path / "bot.py"
    head = "from gwent_cli import *\nclass Bot(Agent):\n    def choose_action(self, view):\n"
    path.write_text(head + textwrap.indent(body, " " * 8))
    return f"{path}:Bot"


def test_a_preview_gives_the_new_scores_and_what_burns():
    seat = seated(hand=["scorch"], mine=["ves"], theirs=["fiend", "nekker"]).press("enter")
    assert "You 5, Aggressive 8 → 2. Burns Aggressive's Fiend." in seat.text
    assert "✗6 burns" in seat.text
    assert ids(seat.state.sides[1].close) == ["fiend", "nekker"]


def test_a_preview_shows_the_cards_that_change():
    text = seated(hand=["catapult"], mine=["catapult"]).press("1").text
    assert "You 8 → 32" in text
    assert "8→16" in text
    assert "+16▲" in text


def test_a_preview_gives_away_no_draw():
    text = seated(hand=["thaler"], deck=["dethmold", "catapult"]).press("enter").text
    assert "Draws 2 cards." in text
    assert "Dethmold" not in text


def test_a_preview_gives_away_no_random_pick():
    seat = seated(hand=["dun_banner_medic"], graveyard=["ves", "dethmold"], their_leader="random_medic")
    text = seat.press("enter").text
    assert "hangs on chance" in text
    assert "Ves" not in text
    assert "Dethmold" not in text


@pytest.mark.parametrize(
    ("keys", "leader", "why"),
    [
        ("1", "horn_close", "Decoy needs a non-hero unit"),
        ("L", "discard_two_pick_one", "needs two cards in hand"),
        ("L", "move_agile", "needs an agile unit"),
    ],
)
def test_what_cannot_be_played_says_why(keys, leader, why):
    assert why in seated(hand=["decoy"], deck=["ves"], leader=leader).press(keys).text


@pytest.mark.parametrize(
    ("standing", "words"),
    [
        ({"lives": 1, "theirs": ["fiend"]}, "loses the match!"),
        ({"lives": 1, "their_passed": True}, "loses the match!"),
        ({"lives": 1, "their_passed": True, "leader": "peek_three"}, "You win the round"),
        ({"lives": 1, "their_lives": 1, "their_passed": True}, "match is drawn"),
        ({"theirs": ["fiend"]}, "You give up this round"),
        ({"mine": ["ves"], "their_passed": True, "their_lives": 1}, "You win the match"),
    ],
)
def test_a_pass_needs_confirming_and_says_what_it_costs(standing, words):
    seat = seated(**standing).press("p", "p")
    assert words in seat.text
    assert seat.press("escape").state.history == ()


def test_the_mouse_picks_a_card_and_its_row():
    seat = seated(hand=["yaevinn", "ves"]).click("Yaevinn").click("Ranged", below=8)
    assert "Play Yaevinn in the ranged row?" in seat.text
    assert ids(seat.click("Ranged", below=8).state.sides[0].ranged) == ["yaevinn"]


def test_the_mouse_aims_a_decoy_and_works_the_footer():
    seat = seated(hand=["decoy"], mine=["dethmold", "catapult"]).click("Decoy").click("Catapult")
    assert ids(seat.click("confirm").state.sides[0].hand) == ["catapult"]


def test_the_footer_shows_the_keys_that_work_now():
    seat = seated(leader="horn_close")
    assert "P pass  ⇧L leader  ⇧H hint" in seat.footer
    assert "leader" not in seat.press("L").footer
    assert "leader" not in seat.press("enter").footer


def test_graveyards_and_the_own_deck_can_be_looked_through():
    seat = seated(graveyard=["dethmold"], their_graveyard=["fiend"], deck=["catapult", "thaler", "catapult"])
    assert "Dethmold" in seat.press("g").text
    assert "Fiend" in seat.press("right").text
    assert "2 Catapult" in seat.press("escape", "d").text
    assert "Spy: scores" in seat.press("down").text


def test_the_opponents_leader_can_be_read():
    assert "halves the units" in seated(their_leader="half_weather").press("down", "enter").text


def test_peeked_cards_stay_known():
    seat = seated((120, 40), leader="peek_three", their_hand=["fiend"], their_passed=True).press("L", "enter")
    assert "Seen in their hand" in seat.text


def test_the_ais_card_is_shown_before_it_lands_and_any_key_skips():
    Preferences(motion=False).save()
    seat = seated(speed="slow", hand=["ves", "ves"], their_hand=["fiend", "nekker"]).press(
        "enter", "enter", "x"
    )
    assert "Aggressive plays" in seat.text
    assert seat.state.sides[1].close == ()
    assert "+6" in seat.press("enter").text
    assert "•6" in seat.press("enter").text
    assert ids(seat.state.sides[0].hand) == ["ves"]


def test_keys_typed_before_the_turn_is_on_the_screen_play_nothing():
    seat = seated(hand=["ves"] * 3, their_passed=True)
    for key in ["enter"] * 6:
        feed(seat.page, seat.canvas, key)
    seat.refresh()
    assert len(seat.state.history) == 1
    assert not seat.page.human.pending


def test_a_key_held_since_the_ais_turn_plays_nothing(monkeypatch):
    monkeypatch.setattr(table, "KEY_REPEAT", 60)
    seat = seated(speed="slow", hand=["ves"] * 3, their_hand=["fiend"] * 3).press(*["enter"] * 12)
    assert len(seat.state.history) == 2


def test_the_tactic_is_shown_on_request_and_the_reasons_never(tmp_path):
    body = "return Decision(view.legal_moves()[0], tactic='BLUFF', reason='secret', remark='Ha!')"
    seat = seated((120, 40), opponent=bot(tmp_path, body), hand=["ves"] * 2).press("enter", "enter")
    assert "BLUFF" not in seat.text
    assert "“Ha!”" in seat.text
    assert "BLUFF" in seat.press("t").text
    assert "secret" not in seat.text
    assert "after the match" in " ".join(seat.text.split())


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("1 / 0", "raised ZeroDivisionError"),
        ("return 'keep'", "cannot keep"),
        ("raise SystemExit", "raised SystemExit"),
    ],
)
def test_a_bot_that_fails_forfeits(tmp_path, body, why):
    seat = Seat(session(opponent=bot(tmp_path, body))).press("enter", "enter")
    if not seat.session.is_over:
        seat.press("p", "enter")
    assert f"Bot forfeits: {why}" in seat.text
    assert seat.session.record().winner == 0


def test_a_hint_picks_its_move_up_and_says_why(monkeypatch):
    monkeypatch.setattr(
        "gwent_cli.coach.hints.hint", lambda *_: Decision(Move("play", "catapult"), reason="Big.")
    )
    seat = seated(hand=["ves", "catapult"]).press("H")
    if "thinking" in seat.text:
        seat.wait()
    assert "Hint: Big." in seat.text
    assert seat.page.human.pending == Move("play", "catapult")


def test_a_hint_to_pass_has_room_for_its_whole_plan(monkeypatch):
    plan = "word " * 40 + "end."
    monkeypatch.setattr("gwent_cli.coach.hints.hint", lambda *_: Decision(Move("pass"), reason=plan))
    seat = seated().press("H")
    if "thinking" in seat.text:
        seat.wait()
    assert "Pass for this round?" in seat.text
    assert "end." in seat.text


def test_a_late_hint_does_not_swap_the_card_in_the_players_hand(monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(
        "gwent_cli.coach.hints.hint", lambda *_: gate.wait() and Decision(Move("play", "catapult"))
    )
    seat = seated(hand=["ves", "catapult"]).press("H", "enter")
    gate.set()
    assert "Hint: Play Catapult." in seat.wait().text
    assert "Play Ves?" in seat.text


def test_conceding_asks_first_and_a_rematch_starts_afresh():
    seat = Seat(session(deck="skellige")).press("enter", "enter", "c", "escape")
    first = seat.session._save.path
    assert not seat.session.is_over
    assert "You conceded." in seat.press("c", "y").text
    assert "The redraw" in seat.press("r").text
    assert seat.session._save.path != first
    assert "conceded" not in seat.press("m").text


def test_the_result_offers_the_log_and_the_replay():
    seat = Seat(session()).press("enter", "enter")
    while not seat.session.is_over:
        seat.press("p", "enter")
    assert "Classic won the match." in seat.text
    assert "deck strength" in seat.press("t").text
    assert "step" in seat.press("escape", "w").footer


def test_two_people_never_see_each_others_hand():
    seat = Seat(session(opponent="human"), (120, 40))
    hands = [
        {card.short_name for card in side.hand if card.faction != "neutral"} for side in seat.state.sides
    ]

    def in_sight():
        return [any(f"{name}" in seat.text for name in hand) for hand in hands]

    assert "Player 1, it is your move" in seat.text
    assert in_sight() == [False, False]
    seat.press("d", "enter")
    assert in_sight() == [True, False]
    seat.press("enter", "enter")
    assert in_sight() == [False, False]
    seat.press("enter")
    assert in_sight() == [False, True]


def test_an_unsaved_match_says_so_once_and_asks_before_leaving(home):
    home.write_text("")
    seat = Seat(session())
    assert "not being saved" in seat.text
    assert "not being saved" not in seat.press("enter", "enter").text
    assert not seat.press("q").page.done
    assert seat.press("y").page.done


def test_enter_leads_on_from_the_result_but_not_at_once(monkeypatch):
    seat = Seat(session())
    seat.page.next_page = "go on"
    assert "Enter go on" in seat.press("c", "y").footer
    monkeypatch.setattr("gwent_cli.ui.table.result.TIME_TO_LOOK", 1_000)
    assert not seat.press("enter").page.done
    monkeypatch.setattr("gwent_cli.ui.table.result.TIME_TO_LOOK", 0)
    assert seat.press("enter").page.goes_on
