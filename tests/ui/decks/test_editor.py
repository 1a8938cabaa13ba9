import re
import signal
from collections import Counter
from dataclasses import replace

import pytest

from gwent_cli import load_cards, load_deck
from gwent_cli.cards.library import find_deck
from gwent_cli.cards.saving import save_deck, saved_path
from gwent_cli.career.drafts import drafts_folder
from gwent_cli.ui.decks.card_lists import DECK
from gwent_cli.ui.decks.editor import Editor
from gwent_cli.ui.decks.sample_hand import sample_hand
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Click
from gwent_cli.ui.terminal.running import feed, paint
from tests.seat import Window
from tests.terminal import GWENT, Terminal

ADD_GERALT = ["/", *"geralt", "enter", "enter"]
GERALT = load_cards().card("geralt_of_rivia")


def editing(name):
    return Editor(load_deck(name), find_deck(name))


def press(editor, *keys, size=(80, 24)):
    """The screen after these keys."""
    for key in keys:
        feed(editor, paint(editor, Canvas(*size)), key)
    return str(paint(editor, Canvas(*size)))


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
def test_legality_follows_each_change(size):
    editor = editing("starter")
    assert "✓ Legal" in press(editor, size=size)
    assert "It has 21 units" in press(editor, "right", "enter", "enter", size=size)
    assert "✓ Legal" in press(editor, "u", size=size)


def test_search_and_filters_narrow_the_collection():
    editor = Editor.blank(load_cards())
    spies = press(editor, "enter", "enter", "/", *"spy", "enter")
    assert ("Thaler" in spies, "Stennis" in spies, "Catapult" in spies) == (True, True, False)
    siege_spies = press(editor, "f", "f", "f")
    assert ("Thaler" in siege_spies, "Stennis" in siege_spies) == (True, False)
    assert "No card matches" in press(editor, "/", *"qqq", "enter", "enter", "-")


def test_no_more_copies_can_be_added_than_are_allowed():
    editor = editing("starter")
    assert "may hold only 1 Geralt of Rivia" in press(editor, *ADD_GERALT, "enter")
    assert editor.builder.deck.cards.count(GERALT) == 1


def test_a_click_selects_and_a_second_adds():
    editor = editing("starter")
    line = next(y for y, text in enumerate(press(editor).splitlines()) if "Geralt" in text)
    press(editor, Click(8, line))
    assert not editor.builder.changed
    press(editor, Click(8, line))
    assert GERALT in editor.builder.deck.cards


def test_a_leader_of_another_faction_leaves_only_the_neutral_cards():
    editor = editing("starter")
    assert "cards have left the deck" in press(editor, "L", "end", "enter")
    assert {card.faction for card in editor.builder.deck.cards} == {"neutral"}


def test_a_shipped_deck_is_saved_as_a_copy_and_then_in_place():
    editor = editing("starter")
    assert "Saved as my_starter" in press(editor, *ADD_GERALT, "c-s", "enter")
    assert GERALT in load_deck("my_starter").cards
    assert GERALT not in load_deck("starter").cards
    press(editor, "-", "c-s")
    assert GERALT not in load_deck("my_starter").cards


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("MINE!", "already have a deck"), ("old maud", "one of the shipped"), ("File", "holds your deck Mine")],
)
def test_another_decks_name_is_refused(name, refusal):
    save_deck(replace(load_deck("monsters"), name="Mine"), saved_path("file"))
    editor = editing("starter")
    assert refusal in press(editor, "c-s", *name, "enter")
    press(editor, "c-u", *"Other", "enter")
    assert (load_deck("mine").faction, load_deck("other").faction) == ("monsters", "northern_realms")


def test_a_name_that_was_taken_meanwhile_is_asked_for_again():
    window = Window(editing("starter")).press("f2", "X", "enter")
    save_deck(load_deck("monsters"), saved_path("x"))
    window.press("c-s", "enter")
    assert (load_deck("x").faction, load_deck("x_2").faction) == ("monsters", "northern_realms")


def test_a_new_deck_is_asked_its_name_and_offered_a_free_one():
    save_deck(replace(load_deck("skellige"), name="My Skellige"), saved_path("My Skellige"))
    window = Window(Editor.blank(load_cards())).press("end", "enter")
    assert "Name your Skellige deck" in window.text
    assert "Saved as my_skellige_2" in window.press("enter", "enter", "c-s").text


@pytest.mark.parametrize("source", ["northern_realms", "spies"])
def test_a_deck_that_changes_faction_does_not_keep_its_name(source):
    save_deck(replace(load_deck("starter"), name="Spies"), saved_path("Spies"))
    before = load_deck(source)
    Window(editing(source)).press("L", "end", "enter", "c-s", "enter")
    assert (load_deck("my_skellige").name, load_deck(source)) == ("My Skellige", before)


def test_the_player_may_keep_the_name_for_another_faction():
    save_deck(replace(load_deck("starter"), name="Spies"), saved_path("Spies"))
    Window(editing("spies")).press("L", "end", "enter", "c-s", *"Spies", "enter")
    assert load_deck("spies").faction == "skellige"


def test_a_hand_is_dealt_again_and_the_rows_are_weighed():
    window = Window(editing("northern_realms"))
    assert re.search(r"siege +5 ■+·+ +27", window.text)
    first = window.press("r").text
    assert "Sample hand" in first
    assert window.press("r").text != first


def test_a_sample_hand_comes_from_the_deck_and_barely_moves_when_a_card_is_added():
    deck = load_deck("starter")
    hand, later = (Counter(sample_hand(one, 3)) for one in (deck, replace(deck, cards=(*deck.cards, GERALT))))
    assert (hand.total(), hand <= Counter(deck.cards)) == (10, True)
    assert set(later - hand) <= {GERALT}


def test_the_arrows_cross_the_pictures_and_then_reach_the_deck():
    editor = editing("starter")
    for key in ["right", "down"]:
        feed(editor, paint(editor, Canvas(120, 30, pictures=True)), key)
    assert editor.lists.selected.name == "Vernon Roche"
    for key in ["right"] * 3:
        feed(editor, paint(editor, Canvas(120, 30, pictures=True)), key)
    assert editor.lists.side == DECK


def test_a_file_with_comments_is_rewritten_only_with_leave(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("# Precious\nKing Bran\n")
    editor = editing(path)
    assert "Rewrite the file?" in press(editor, *ADD_GERALT, "c-s")
    assert "Precious" in path.read_text()
    press(editor, "y")
    assert load_deck(path).cards == (GERALT,)


def test_quitting_asks_about_changes_and_a_failed_save_stays_open(home):
    home.write_text("a file where the folder should be")
    editor = editing("starter")
    assert "Save before leaving?" in press(editor, *ADD_GERALT, "q")
    assert "cannot be written" in press(editor, "y", "enter")
    assert not editor.done
    press(editor, "q", "x")
    assert editor.done


def test_a_name_is_shown_as_typed():
    editor = Editor(replace(load_deck("starter"), name="[/x] :skull: \x1b[2J"))
    assert "[/x] :skull: ?[2J" in press(editor)


def abandoned(name="starter"):
    """An editor with a change, whose process has ended."""
    window = Window(editing(name)).press(*ADD_GERALT)
    window.page.builder.draft_file._claim.release()
    return window.page


def test_a_draft_is_offered_back_and_is_gone_once_it_is_saved():
    left = abandoned()
    window = Window(Editor.blank(load_cards()))
    assert "Go on with your draft?" in window.text
    assert "Starter *" in window.press("y").text
    window.press("c-s", "enter")
    assert load_deck("my_starter") == replace(left.builder.deck, name="My Starter")
    assert "draft" not in Window(editing("starter")).text


def test_a_draft_waits_until_it_is_discarded():
    abandoned()
    assert "Foltest" in Window(Editor.blank(load_cards())).press("escape").text
    assert "your draft" not in Window(editing("monsters")).press("x").text
    assert "your draft" not in Window(editing("monsters")).text


def test_a_draft_is_not_offered_while_its_editor_is_open_nor_after_a_discard():
    window = Window(editing("starter")).press(*ADD_GERALT)
    assert "your draft" not in Window(editing("starter")).text
    window.press("q", "x")
    assert list(drafts_folder().glob("*.json")) == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_a_draft_outlives_its_process(ending):
    with Terminal([*GWENT, "deck", "edit", "starter"]) as terminal:
        terminal.until("Collection").send("/geralt\r\r").until("Starter *")
        terminal.child.kill(ending)
        terminal.finish()
    assert GERALT in Window(editing("monsters")).press("y").page.builder.deck.cards
