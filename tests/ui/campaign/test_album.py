import io
from random import Random

import pytest
from msgspec import structs

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.progress import Played, Progress
from gwent_cli.career.campaign.reader import parse_campaign, shipped_campaign
from gwent_cli.career.campaign.sources import sources
from gwent_cli.ui.campaign.album import Album
from gwent_cli.ui.campaign.plain_album import show_album
from gwent_cli.ui.campaign.source_words import is_reached, where_found
from gwent_cli.ui.plain.questions import QuitError
from gwent_cli.ui.terminal.keys import Click, Hover
from tests.seat import Window

SMALL_CAMPAIGN = """
format = 1
name = "Two inns"
crowns = 50
final = "cup"
cards = [
    "Foltest: King of Temeria", "2x Ballista", "2x Trebuchet", "3x Blue Stripes Commando",
    "3x Kaedweni Siege Expert", "3x Poor Fucking Infantry", "2x Redanian Foot Soldier", "Ves", "Dethmold",
    "Keira Metz", "Prince Stennis", "Sabrina Glevissig", "Sheldon Skaggs", "Yarpen Zigrin", "Decoy",
    "Biting Frost",
]
pools = { traders = ["2x Ghoul"], own = ["Fiend"] }

[places]
ford = { name = "Ford" }
keep = { name = "The Keep", needs = { wins = { ford = 1 } }, gift = ["Eredin: Bringer of Death"] }

[players]
miller = { name = "The miller", at = "ford", deck = "plain", prize = ["Vernon Roche"], pool = "traders" }
guard = { name = "[b]Guard[/b]", at = "keep", deck = "plain", prize = ["Thaler"], pool = "traders" }
lord = { name = "Lord Ash", deck = "plain", prize = ["Geralt of Rivia"], pool = "own" }

[sellers]
elsa = { name = "Elsa", at = "ford", sells = [["Decoy", 20]] }
cook = { name = "The cook", at = "keep", sells = [["Decoy", 1]] }

[quests]
both = { name = "Both Banks", beat = ["miller", "guard"], prize = ["Scorch"] }

[tournaments]
cup = { name = "The Cup", at = "keep", rounds = ["lord"] }

[decks.plain.normal]
leader = "Foltest: King of Temeria"
cards = ["3x Ballista", "3x Trebuchet", "3x Ves", "3x Dethmold"]
"""


def begun(campaign):
    return rules.begin(campaign, Progress(name="Test", difficulty="normal", seed=1, crowns=campaign.crowns))


@pytest.fixture
def journey():
    return begun(parse_campaign(SMALL_CAMPAIGN, "two_inns.toml"))


def looking_at(journey, name, **window):
    return Window(Album(journey), **window).press("/", *name, "enter")


def detail(window):
    """The words of the panel at 80 columns, as if they were on one line."""
    return " ".join(word for line in window.text.splitlines()[3:-2] for word in line[41:-1].split())


def typed(journey, monkeypatch, capsys, *lines):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    show_album(journey)
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("card", "words", "reached"),
    [
        ("ves", "Yours from the start", True),
        ("vernon_roche", "Won from the miller in Ford", True),
        ("geralt_of_rivia", "Won from Lord Ash at the Cup", False),
        ("decoy", "Sold by the cook in the Keep, 1 crown", False),
        ("eredin_bringer_of_death", "Given on reaching the Keep", False),
        ("scorch", "For completing Both Banks: beat the miller and [b]Guard[/b]", False),
        ("ghoul", "Offered as a prize in Ford and the Keep", True),
        ("fiend", "Offered as a prize by Lord Ash at the Cup", False),
    ],
)
def test_each_kind_of_source_has_its_phrase(journey, card, words, reached):
    source = sources(journey)[card][-1]
    assert (where_found(journey, source), is_reached(journey, source)) == (words, reached)


@pytest.mark.parametrize("pictures", [False, True])
def test_a_card_shows_its_count_and_each_copy(journey, pictures):
    window = looking_at(journey, "decoy", pictures=pictures)
    assert "25 of 35 cards" in window.text
    assert "You have 1 of 3" in window.text
    assert (
        "► Sold by Elsa in Ford, 20 crowns ○ Sold by the cook in the Keep, 1 crown (not reached yet) "
        "✓ Yours from the start"
    ) in detail(window)


def test_a_win_fills_its_gap(journey):
    assert "► Won from the miller" in looking_at(journey, "roche").text
    won = Journey(journey.campaign, structs.replace(journey.progress, played=[Played("miller", 1, 0)]))
    assert "✓ Won from the miller" in looking_at(won, "roche").text


def test_only_the_campaigns_cards_and_factions_are_there(journey):
    window = Window(Album(journey), (132, 50))
    assert "Monsters 0/4" in window.text
    assert "Nilfgaard" not in window.text
    assert "No card matches" in window.press("/", *"catapult", "enter").text


def test_the_filter_leaves_the_gaps_and_keeps_the_cursor_on_its_card(journey):
    window = Window(Album(journey)).press("right", "f")
    assert [card.name for card in window.page.cards] == ["Vernon Roche", "Thaler"]
    assert "Won from [b]Guard[/b]" in window.press("right").text
    assert "Won from [b]Guard[/b]" in window.click("All").text
    assert len(window.page.cards) > 2


def test_a_page_with_no_gaps_says_so_and_takes_every_key(journey):
    window = looking_at(journey, "dethmold").press("f", "enter", "down", "end")
    assert "No gaps here" in window.text
    assert "You have 1 of 1" in window.press("f").text
    assert window.press("escape").page.done


def test_every_source_of_the_shipped_campaign_fits_the_smallest_window():
    window = Window(Album(begun(shipped_campaign())))
    for shelf in window.page.shelves.values():
        for _ in shelf:
            assert "│ …" not in window.text, window.text
            window.press("right")
        window.press("tab")


@pytest.mark.parametrize(("size", "pictures"), [((80, 24), False), ((80, 24), True), ((150, 45), True)])
def test_random_keys_and_clicks_leave_an_album_on_the_screen(journey, size, pictures):
    window, luck = Window(Album(journey), size, pictures), Random(1)
    keys = ["left", "right", "up", "down", "end", "pagedown", "tab", "f", "enter", "/", "e"]
    for _ in range(120):
        place = luck.randrange(size[0]), luck.randrange(size[1] - 1)
        window.press(luck.choice([*keys, Click(*place), Hover(*place)]))
        assert "Album" in window.text


def test_the_plain_album_lists_factions_and_tells_of_a_card(journey, monkeypatch, capsys):
    output = typed(journey, monkeypatch, capsys, "1", "monsters", "decoy", "back")
    assert "Your album: 25 of 35 cards.\n1. Northern Realms: 23 of 25" in output
    assert "Vernon Roche, close hero 10: 0 of 1" in output
    assert "Ghoul, close 1: 0 of 2" in output
    assert "You have 1 of 3.\n    Sold by Elsa in Ford, 20 crowns (within reach)." in output


def test_the_plain_album_lists_the_gaps(journey, monkeypatch, capsys):
    near = typed(journey, monkeypatch, capsys, "gaps", "")
    assert ("Won from the miller in Ford: Vernon Roche." in near, "Thaler" in near) == (True, False)
    northern = typed(journey, monkeypatch, capsys, "gaps 1", "")
    assert ("[b]Guard[/b] in the Keep (not reached yet)" in northern, "Ves" in northern) == (True, False)


def test_the_plain_album_answers_a_slip_and_quits(journey, monkeypatch, capsys):
    with pytest.raises(QuitError):
        typed(journey, monkeypatch, capsys, "9", "gaps x", "catapult", "gerlat", "card", "quit", "back")
    output = capsys.readouterr().out
    assert output.count("numbered from 1 to 3") == 2
    assert "Catapult is not in this campaign" in output
    assert "Did you mean Geralt of Rivia?" in output
