import io
from collections import Counter
from random import Random

import pytest
from msgspec import structs

from gwent_cli import GwentError, load_cards
from gwent_cli.cards.random_decks import collection
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.loading import load_journey
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.drafts import drafts_folder
from gwent_cli.ui.campaign.editor import CollectionEditor
from gwent_cli.ui.campaign.plain_editor import edit_deck
from gwent_cli.ui.plain.questions import QuitError
from gwent_cli.ui.terminal.keys import Click, Hover
from tests.seat import Window
from tests.ui.campaign.test_album import SMALL_CAMPAIGN

CARDS = load_cards()
CATAPULT = CARDS.card("catapult")
ADD_CATAPULT = ["/", *"catapult", "enter", "enter"]
MONSTERS = [
    "eredin_bringer_of_death",
    *(card.id for card in collection(CARDS, "monsters") if card.faction == "monsters"),
]


@pytest.fixture
def game(tmp_path):
    file = tmp_path / "two_inns.toml"
    file.write_text(SMALL_CAMPAIGN, encoding="utf-8")
    with Playthrough.begin("Test", "normal", 1, file) as playthrough:
        yield playthrough


def give(game, *cards):
    owned = dict(Counter(game.journey.progress.cards) + Counter(cards))
    game.change(lambda journey: Journey(journey.campaign, structs.replace(journey.progress, cards=owned)))
    return game


def stored(game):
    return load_journey(game.path)


def break_the_disk(monkeypatch):
    def refuse(path, progress):
        raise GwentError("cannot be written: the disk is full.", path)

    monkeypatch.setattr("gwent_cli.career.campaign.playthrough.write_progress", refuse)


def typed(game, monkeypatch, capsys, *lines):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    edit_deck(game)
    return capsys.readouterr().out


def test_only_owned_copies_go_in_and_each_is_stored_at_once(game):
    assert "No card matches" in Window(CollectionEditor(game)).press(*ADD_CATAPULT).text
    window = Window(CollectionEditor(give(game, "catapult"))).press(*ADD_CATAPULT)
    assert stored(game).deck.cards.count(CATAPULT) == 1
    assert "You own only 1 Catapult" in window.press("enter").text
    window.press("u")
    assert CATAPULT not in stored(game).deck.cards
    assert not drafts_folder().exists()


def test_a_deck_holds_no_more_copies_than_the_rules_allow(game):
    window = Window(CollectionEditor(give(game, *["catapult"] * 5))).press(*ADD_CATAPULT, *["enter"] * 4)
    assert stored(game).deck.cards.count(CATAPULT) == CATAPULT.copies
    assert "A deck may hold only" in window.text


def test_only_the_factions_owned_leaders_are_offered(game):
    give(game, "foltest_the_siegemaster", "eredin_bringer_of_death")
    window = Window(CollectionEditor(game)).press("L")
    assert ("Eredin" in window.text, "Steel-Forged" in window.text) == (False, False)
    window.press("down", "enter")
    assert stored(game).deck.leader.id == "foltest_the_siegemaster"


@pytest.mark.parametrize("pictures", [False, True])
def test_the_suggestion_shows_its_changes_and_can_be_undone(game, pictures):
    before = give(game, "geralt_of_rivia").journey.deck
    window = Window(CollectionEditor(game), pictures=pictures).press("b")
    assert stored(game).deck == game.journey.suggested_deck("northern_realms") != before
    assert all(words in window.text for words in ("In  1 card", "Geralt", "Frost"))
    window.press("u")
    assert stored(game).deck == before
    assert "suggested deck already" in window.press("b", "enter", "b").text
    window.press("u")
    assert stored(game).deck == before


def test_a_faction_without_a_deck_says_what_it_lacks(game):
    window = Window(CollectionEditor(give(game, "ghoul", "geralt_of_rivia"), "monsters"))
    assert "Units short: Monsters 20" in window.text
    assert "Nilfgaard" not in window.text
    assert "A Monsters deck needs 20 more units and a leader." in window.press("]").text


def test_another_deck_is_edited_apart_and_used_only_when_asked(game):
    window = Window(CollectionEditor(give(game, *MONSTERS))).press("tab", "enter", "]")
    assert "Play with this deck?" in window.text
    assert "nothing to undo" in window.press("u").text
    assert "It has 21 units" in window.press("enter").text
    assert stored(game).progress.faction == "northern_realms"
    assert "● Monsters" in window.press("y").text
    assert stored(game).deck == window.page.builder.deck
    assert "✓ Legal" in window.click("Northern Realms").press("u").text
    assert stored(game).progress.faction == "monsters"


def test_it_opens_at_the_faction_given_and_closes_without_a_question(game):
    window = Window(CollectionEditor(give(game, *MONSTERS), "monsters"))
    assert "Eredin" in window.text
    assert window.press("tab", "enter", "escape").page.done


@pytest.mark.parametrize("keys", [["tab", "enter"], ["b"], ["u"], ["L", "down", "enter"], ["]", "y", "]"]])
def test_a_change_that_cannot_be_stored_is_not_made(game, monkeypatch, keys):
    window = Window(CollectionEditor(give(game, "catapult", "foltest_the_siegemaster", *MONSTERS)))
    window.press(*ADD_CATAPULT)
    progress = game.journey.progress
    break_the_disk(monkeypatch)
    texts = [window.press(key).text for key in keys]
    assert any("Not saved: the file cannot be written" in text for text in texts)
    assert (game.journey.progress, window.page.builder.deck) == (progress, game.journey.deck)


@pytest.mark.parametrize(("size", "pictures"), [((80, 24), False), ((80, 24), True), ((135, 42), True)])
def test_after_random_keys_and_clicks_the_screen_and_the_file_agree(game, size, pictures):
    window, luck = Window(CollectionEditor(give(game, *MONSTERS)), size, pictures), Random(2)
    for _ in range(120):
        place = luck.randrange(size[0]), luck.randrange(size[1] - 1)
        keys = ["left", "right", "down", "end", "tab", "enter", *"-bdfhlpu", Click(*place), Hover(*place)]
        deck = window.press(luck.choice(keys)).page.builder.deck
        assert game.journey.deck_of(deck.faction) == deck
    assert stored(game).progress == game.journey.progress


def test_the_plain_editor_adds_removes_and_undoes(game, monkeypatch, capsys):
    give(game, "catapult")
    output = typed(game, monkeypatch, capsys, "spare", "add 2 catapult", "remove 2 ballista", "undo", "")
    assert "Not in the deck:\n  1 Catapult, siege 8, bond" in output
    assert "You own only 1 Catapult" in output
    assert "Out: Ballista x2.\n21 units" in output
    assert "Not legal. It has 21 units" in output
    assert Counter(card.id for card in stored(game).deck.cards) >= Counter(catapult=1, ballista=2)


def test_the_plain_editor_suggests_leads_and_changes_faction(game, monkeypatch, capsys):
    give(game, "geralt_of_rivia", "foltest_the_siegemaster", *MONSTERS)
    lines = "best", "leader 1", "leader siegemaster", "faction", "faction monsters", "use", "back"
    output = typed(game, monkeypatch, capsys, *lines)
    assert "In: Geralt of Rivia." in output
    assert "Northern Realms, in use" in output
    assert stored(game).progress.faction == "monsters"
    assert stored(game).deck_of("northern_realms").leader.id == "foltest_the_siegemaster"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("add geralt", "Geralt of Rivia is not among your cards"),
        ("remove scorch", "Scorch is not in the deck"),
        ("add", "Give a name"),
        ("add balista", "Did you mean Ballista?"),
        ("leader 7", "There is no leader 7"),
        ("leader ves", "Ves is not among your leaders"),
        ("faction monsters", "needs 22 more units and a leader"),
        ("faction elves and men", "There is no faction"),
        ("dance", "'dance' is not a command"),
    ],
)
def test_the_plain_editor_answers_a_slip_and_changes_nothing(game, monkeypatch, capsys, line, answer):
    before = game.journey.progress
    assert answer in typed(game, monkeypatch, capsys, line, "back")
    assert game.journey.progress == before


@pytest.mark.parametrize("lines", [["quit", "back"], []])
def test_the_plain_editor_quits(game, monkeypatch, capsys, lines):
    with pytest.raises(QuitError):
        typed(game, monkeypatch, capsys, *lines)
