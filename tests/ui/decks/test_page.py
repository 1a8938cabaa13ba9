from dataclasses import replace

import pytest

from gwent_cli import GwentError, load_deck
from gwent_cli.cards.library import deck_files
from gwent_cli.cards.saving import save_deck, saved_folder, saved_path
from gwent_cli.career.deleted import deleted_folder
from gwent_cli.career.own_cards import add_card_file, cards_folder, own_card_files, own_cards
from gwent_cli.ui.decks.page import DecksPage
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.cells import PICTORIAL
from gwent_cli.ui.terminal.running import paint
from tests.seat import Window

STRONG_CATAPULT = '<redxml>\n<card id="catapult" power="9"/>\n</redxml>'


@pytest.fixture(autouse=True)
def few_shipped_decks(monkeypatch):
    """Reading the opponents' decks for every set of cards would take most of these tests' time."""
    kept = {
        "northern_realms",
        "nilfgaard",
        "scoiatael",
        "monsters",
        "skellige",
        "starter",
        "skellige_starter",
    }
    monkeypatch.setattr(
        "gwent_cli.career.shelf.deck_files",
        lambda folder: [
            path
            for path in deck_files(folder)
            if folder == saved_folder() or path.stem in {*kept, "tutorial", "zoltan"}
        ],
    )


def opened(current="northern_realms"):
    """The window, and the files of the decks that it has adopted."""
    adopted = []
    return Window(DecksPage(current, lambda deck, path: adopted.append(path.stem))), adopted


def save(name):
    save_deck(replace(load_deck("starter"), name=name), saved_path(name))
    return saved_path(name)


def test_a_deck_is_looked_through_and_chosen():
    window, adopted = opened()
    assert "Eredin" in window.click("Monsters").text
    assert "Hero" in window.press("right").text
    assert window.press("enter").page.done
    assert adopted == ["monsters"]


def test_an_illegal_deck_is_explained_and_not_chosen():
    window, adopted = opened()
    assert "This deck is not legal" in window.press("end", "enter").text
    assert adopted == []


@pytest.mark.parametrize(("key", "words"), [("f2", "cannot be renamed"), ("x", "cannot be deleted")])
def test_a_shipped_deck_stays_as_it_is(key, words):
    assert words in opened()[0].press(key).text


def test_copies_get_names_of_their_own():
    window, adopted = opened("starter")
    window.press("+", "2", "enter", "+", "2", "enter")
    assert [load_deck(path).name for path in deck_files(saved_folder())] == ["My Starter", "My Starter 2"]
    assert adopted == []


def test_a_rename_keeps_comments_and_the_preference_follows():
    path = save("Old")
    path.write_text("# Precious\n" + path.read_text())
    window, adopted = opened("old")
    assert "You play with New" in window.press("f2", *"New", "enter").text
    assert saved_path("New").read_text().startswith("# Precious\nname: New\n")
    assert (adopted, path.exists()) == (["new"], False)


def test_a_file_that_renaming_rewrites_is_kept():
    save_deck(load_deck("starter"), saved_folder() / "old.json")
    opened("old")[0].press("f2", *"New", "enter")
    assert load_deck("new").cards == load_deck(deleted_folder() / "old.json").cards


def test_deleting_asks_first_and_can_be_undone():
    path = save("Mine")
    window, adopted = opened("mine")
    window.press("x", "x", "enter", "escape")
    assert path.exists()
    window.press("x", "y")
    assert (path.exists(), adopted) == (False, ["northern_realms"])
    window.press("u")
    assert (path.exists(), adopted[-1]) == (True, "mine")


def test_two_decks_of_one_name_are_pointed_out():
    save("Starter")
    assert "Another deck has this name" in opened("my_starter")[0].text


def test_an_unreadable_deck_is_explained_and_can_be_deleted():
    path = save("Broken")
    path.write_text("name: Broken\nleader: Nobody At All\n")
    window, adopted = opened("broken")
    assert ("broken.txt, line 2" in window.text, "--cards" in window.text) == (True, False)
    window.press("enter", "escape", "e", "escape", "+", "2", "escape", "f2", "escape", "right", "x", "y")
    assert (path.exists(), adopted) == (False, ["northern_realms"])


def test_the_example_pack_reaches_the_editor_and_is_missed_when_removed():
    window, adopted = opened()
    assert "Recruiting Sergeant" in window.press("a").text
    window.press("enter", "escape", "e", "/", *"doppler", "enter", "enter", "c-s", "D", "enter", "q")
    assert own_cards().card("doppler") in load_deck("d", cards=own_cards()).cards
    assert "D cannot be played" in " ".join(window.press("a", "x").text.replace("│", "").split())
    window.press("y")
    assert (own_card_files(), adopted) == ((), ["d", "northern_realms"])


def test_a_file_is_checked_before_it_is_added(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "my cards.xml"
    file.write_text(STRONG_CATAPULT.replace("power", "powr"))
    window = opened()[0].press("a", "+", "m", "tab", "enter")
    assert ("my cards.xml, line 2" in window.text, own_card_files()) == (True, ())
    file.write_text(STRONG_CATAPULT)
    assert "changed" in window.press("enter").text
    assert own_cards().card("catapult").power == 9


def test_a_faulty_card_file_is_explained():
    cards_folder().mkdir(parents=True)
    (cards_folder() / "bad.xml").write_text(STRONG_CATAPULT.replace('"9"', '"nine"'))
    window, _ = opened()
    assert "why bad.xml is left out" in window.text
    assert "bad.xml, line 2: power must be a whole number" in window.press("a").text


@pytest.mark.parametrize("size", [(80, 24), (132, 50), (200, 55)])
def test_the_leader_and_the_cards_are_pictured(size):
    canvas = paint(opened()[0].page, Canvas(*size, pictures=True))
    assert all(name in str(canvas) for name in ("Foltest", "Geralt", "strength 238"))
    assert any(cell[3] & PICTORIAL for cell in canvas.cells[4])


def test_a_card_file_stays_in_use_until_its_new_version_is_written(tmp_path, monkeypatch):
    def failing(path, data):
        raise GwentError("cannot be written.")

    (file := tmp_path / "mine.xml").write_text(STRONG_CATAPULT)
    add_card_file(file)
    file.write_text(STRONG_CATAPULT.replace("9", "10"))
    with monkeypatch.context() as patch, pytest.raises(GwentError):  # noqa: PT012
        patch.setattr("gwent_cli.career.own_cards.write_atomically", failing)
        add_card_file(file)
    assert own_cards().card("catapult").power == 9
    add_card_file(file)
    assert own_cards().card("catapult").power == 10
    assert (deleted_folder() / "mine.xml").read_text() == STRONG_CATAPULT


def test_a_deck_without_a_name_line_is_renamed_in_its_own_file():
    path = save("Old")
    path.write_text(path.read_text().replace("name: Old\n", ""))
    opened("old")[0].press("f2", *"OLD!", "enter")
    assert (load_deck(path).name, load_deck(deleted_folder() / "old.txt").cards) == (
        "OLD!",
        load_deck(path).cards,
    )
