"""What a ladder match shows before it, during it and after it."""

from dataclasses import replace

import pytest

from gwent_cli.career.profile import load_profile
from gwent_cli.career.saves import latest_record, saved_records
from gwent_cli.career.session import Session
from gwent_cli.records.reader import read_record
from gwent_cli.records.setup import ResumeInfo
from gwent_cli.ui.both_decks import BothDecksPage
from gwent_cli.ui.ladder.page import LadderPage
from gwent_cli.ui.plain import match
from tests.seat import Seat, Window, setup
from tests.ui.plain.test_match import run

SIZES = [(80, 24), (120, 30), (132, 50)]


def even(opponent="pim"):
    return setup("skellige", opponent, None)


def won(start, **window):
    seat = Seat(Session(start), **window)
    seat.session.concede(1)
    seat.refresh()
    return seat


@pytest.fixture
def opponent_gives_up(monkeypatch):
    """In plain mode, `concede` is then a win."""
    concede = Session.concede
    monkeypatch.setattr(Session, "concede", lambda session, seat: concede(session, 1 - seat))


@pytest.mark.parametrize("size", SIZES)
def test_both_decks_are_shown_whole_before_anything_is_dealt(size):
    window = Window(BothDecksPage(even(), "menu"), size, pictures=True)
    for words in ("Rung 1 of 9", "You · Skellige", "Cerys", "Triss", "Rated match", "brought in"):
        assert words in window.text
    assert " more" not in window.text
    assert window.press("enter").page.accepted
    assert not saved_records()


def test_an_uneven_match_says_so_beforehand():
    uneven = setup("northern_realms", "pim", "own")
    for window in Window(BothDecksPage(uneven, "menu")), Seat(Session(uneven)):
        assert "Not rated: your deck is stronger than theirs." in window.text


def test_the_first_hint_needs_confirming():
    seat = Seat(Session(even()))
    assert "a win no longer counts" in seat.press("H").text
    assert seat.press("escape").session.stakes == "rated"
    assert seat.press("H", "y").session.stakes == "hinted"
    assert "Take a hint?" not in seat.press("H").text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("pictures", [False, True])
def test_the_result_has_the_rating_and_a_key_for_the_next_opponent(size, pictures):
    seat = won(even(), size=size, pictures=pictures)
    assert "Rating 900 → " in seat.text
    assert "Next up: Hrolf" in seat.text
    assert "N play Hrolf" in seat.footer
    assert seat.press("n").page.challenges_next


def test_a_campaign_match_has_neither():
    seat = won(replace(even(), about=ResumeInfo(campaign="mine")))
    assert not any(words in seat.text for words in ("Rat", "rated", "Next up", "O play"))


@pytest.mark.parametrize("size", SIZES)
def test_beating_the_champion_is_an_ending(size):
    seat = won(even("aurelia"), size=size, pictures=True)
    assert "You have beaten the champion." in seat.text
    seat.press("enter")
    for words in ("Keep the chair warm", "first try", "8 of the nine are still unbeaten"):
        assert words in seat.text
    assert "R rematch" in seat.press("enter").footer
    assert "Keep the chair warm" in Window(LadderPage(load_profile(), print)).press("w").text


def test_plain_mode_lists_the_decks_and_tells_the_outcome(opponent_gives_up):
    output = run("play", "--deck", "skellige", "--opponent", "pim", typed=["concede"])
    for words in ("Your deck: Skellige", "Pim's deck: ", "Rated match", "Rating 900 to ", "--opponent hrolf"):
        assert words in output


def test_plain_mode_has_the_ending(opponent_gives_up):
    output = run("play", "--deck", "skellige", "--opponent", "aurelia", typed=["concede"])
    assert "champion of the ladder" in output
    assert "Next up" not in output


def test_plain_mode_goes_on_to_the_next_opponent(opponent_gives_up, monkeypatch):
    monkeypatch.setattr(match, "is_attended", lambda: True)
    output = run("play", "--deck", "skellige", "--opponent", "pim", typed=["", "concede", "next", "quit"])
    assert "Rung 2 of 9, Hrolf" in output
    assert len(saved_records()) == 1


@pytest.mark.parametrize("hints", [1, 2])
def test_plain_mode_warns_before_a_hint(hints):
    output = run("play", "--deck", "skellige", "--opponent", "pim", typed=["hint"] * hints)
    assert "type hint again" in output
    assert ("Hint: " in output) == bool(read_record(latest_record()).setup.about.hinted) == (hints == 2)
