import json
import shlex

import pytest
from typer.testing import CliRunner

from gwent_cli import GwentError, load_deck
from gwent_cli.cards.saving import saved_folder
from gwent_cli.cli.family import family
from gwent_cli.files import shipped

PACK = shipped("xml") / "example_pack.xml"


def gwent(*words, status=0):
    result = CliRunner().invoke(family(), [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout


def test_show_gives_rows_abilities_and_strength():
    shown = gwent("deck", "show", "starter")
    assert all(words in shown for words in ("strength 139", "Close combat", "bond", "Legal."))
    value = json.loads(gwent("deck", "show", "starter", "--json"))
    assert (value["leader"], value["cards"]["ballista"], value["strength"]) == (
        "foltest_king_of_temeria",
        2,
        139,
    )


def test_check_gives_typos_and_broken_limits_at_once(tmp_path):
    (tmp_path / "a.txt").write_text("King Bran\nOlav\n4 Decoy\nVes")
    report = gwent("deck", "check", tmp_path / "a.txt", "starter", status=1)
    for words in (
        "4 problems",
        "Line 2",
        "at least 22",
        "4 copies of Decoy",
        "Ves belongs",
        "starter is legal",
    ):
        assert words in report


def test_list_survives_a_broken_deck():
    saved_folder().mkdir(parents=True)
    (saved_folder() / "broken.txt").write_text("2 Nonsense")
    assert "unreadable" in gwent("deck", "list")
    assert {"broken", "baron"} <= {deck["id"] for deck in json.loads(gwent("deck", "list", "--json"))}


def test_a_deck_goes_to_gwent_classic_and_back(tmp_path):
    (tmp_path / "GwentDeck.json").write_text(gwent("deck", "export", "monsters"))
    gwent("deck", "import", tmp_path / "GwentDeck.json", "--save", "Wild Hunt")
    assert load_deck("Wild Hunt").cards == load_deck("monsters").cards
    with pytest.raises(GwentError, match="already exists"):
        gwent("deck", "import", "starter", "--save", "wild hunt")
    gwent("deck", "import", "starter", "--save", "wild hunt", "--force")
    assert load_deck("wild_hunt").faction == "northern_realms"


@pytest.mark.parametrize(
    "command", [["generate"], ["generate", "--match", "starter"], ["counter", "monsters"]]
)
def test_a_drafted_deck_prints_as_a_deck_file(tmp_path, command):
    (tmp_path / "a.txt").write_text(
        gwent("deck", *command, "--faction", "Scoia'tael", "--seed", 1, "--save", "b")
    )
    assert load_deck(tmp_path / "a.txt") == load_deck("b")
    assert load_deck("b").faction == "scoiatael"


def test_tune_reports_its_swaps_and_gain():
    report = gwent("deck", "tune", "prologue", "--games", 40, "--seed", 1, "--jobs", 1)
    assert all(words in report for words in ("# Out", "# Score: ", "fresh games"))


def test_cards_are_found_by_name_and_by_what_they_are():
    def found(*query):
        return [card["id"] for card in json.loads(gwent("cards", *query, "--json"))]

    assert found("SILE") == ["sile_de_tansarville"]
    assert found("northern", "siege", "spy") == ["thaler"]
    assert len(found()) == 184
    assert "162 cards and 22 leaders" in gwent("cards")
    assert "Mimic" in gwent("cards", "doppler", "--cards", PACK)
    with pytest.raises(GwentError, match="Did you mean Geralt of Rivia"):
        gwent("cards", "gerlat")


def test_names_are_printed_as_typed(tmp_path):
    (tmp_path / "a.txt").write_text("name: [/x] :skull: \x1b[2J\nKing Bran")
    assert "[/x] :skull: ?[2J" in gwent("deck", "show", tmp_path / "a.txt")


def test_the_command_offered_for_a_saved_deck_names_its_card_files():
    result = CliRunner().invoke(family(), ["deck", "generate", "--save", "mine", "--cards", str(PACK)])
    assert shlex.split(result.stderr.partition("with: ")[2])[2:] == ["--deck", "mine", "--cards", str(PACK)]


def test_an_unheard_of_card_points_to_the_cards_flag(tmp_path):
    (tmp_path / "deck.txt").write_text("leader: King Bran\n2 Court Scribe\n")
    with pytest.raises(GwentError, match=r"line 2: there is no card 'Court Scribe'.*--cards"):
        load_deck(tmp_path / "deck.txt")


def run(*words):
    return CliRunner().invoke(family(), [str(word) for word in words], catch_exceptions=False, input="quit\n")


def test_import_shows_what_it_read_and_tells_what_it_guessed(tmp_path):
    (tmp_path / "a.txt").write_text("Raiders\nleader: King Bran\nDecoy (1)\nDecoy (2)")
    result = run("deck", "import", tmp_path / "a.txt")
    assert "2 Decoy" in result.stdout
    assert f"note: {tmp_path / 'a.txt'}, line 1: took 'Raiders' for the deck's name." in result.stderr


def test_an_imported_deck_does_not_take_a_shipped_decks_name():
    assert "another deck's name" in run("deck", "import", "monsters").stderr
    assert load_deck("my_monsters").name == "My Monsters"
    assert "count them as one" in run("deck", "import", "maud").stderr
    assert load_deck("old_maud").name == "Old Maud"
    assert "Saved as old_maud." in run("deck", "import", "maud", "--force").stderr


def test_the_games_decks_are_imported_past_a_bad_or_empty_one(tmp_path):
    (tmp_path / "cards.xml").write_text('<redxml><card index="7" name="geraltGOG"/></redxml>')
    decks = ['<card name="nobody"/>', "", '<card name="GERALTgog"/>', '<card name="gwint_card_Scorch"/>']
    (tmp_path / "decks.xml").write_text(
        '<gwint_decks><deck_collection name="Smith">'
        + "".join(f'\n<deck difficulty="1" leaderCard="King_Bran">{cards}</deck>' for cards in decks)
        + "</deck_collection></gwint_decks>"
    )
    told = run("deck", "import", tmp_path / "decks.xml", "--cards", tmp_path / "cards.xml").stderr
    assert "line 2: skipped 'Smith easy': no card is called 'nobody'" in told
    assert "line 3: skipped 'Smith easy': it has no cards" in told
    assert [load_deck(name).cards[0].id for name in ("smith_easy", "smith_easy_2")] == [
        "geralt_of_rivia",
        "scorch",
    ]
    assert run(*shlex.split(told.partition("against it with: gwent")[2])).exit_code == 0


@pytest.mark.parametrize("name", ["x.xlsx", "x.ODS", "x.pdf", "x.xml"])
def test_a_format_that_we_do_not_write_is_refused(tmp_path, name):
    with pytest.raises(GwentError, match="cannot be written as"):
        gwent("deck", "export", "starter", "-o", tmp_path / name)
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize(
    "command", [["counter", "monsters"], ["tune", "prologue", "--games", 40, "--jobs", 1]]
)
def test_the_comments_that_we_write_need_no_note(tmp_path, command):
    (tmp_path / "a.txt").write_text(gwent("deck", *command, "--seed", 1))
    assert run("deck", "show", tmp_path / "a.txt").stderr == ""
