import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest

from gwent_cli import GwentError, load_cards, load_deck
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.gwent_classic import classic_json
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import known_decks, read_decks
from gwent_cli.cards.saving import save_deck, saved_path
from gwent_cli.cards.strength import deck_strength

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("name", [*FACTIONS, "starter", "skellige_starter"])
def test_the_players_decks_are_legal(name):
    assert problems(load_deck(name)) == []


def test_deck_strength_is_the_originals():
    strengths = {"starter": 139, "tutorial": 126, "prologue": 69, "baron": 152, "skellige_tournament": 216}
    assert {name: deck_strength(load_deck(name)) for name in strengths} == strengths


def test_every_problem_of_an_illegal_deck_is_listed():
    card = load_cards().card
    cards = (*[card("decoy")] * 11, card("olaf"), card("bovine_defense_force"))
    assert problems(replace(load_deck("starter"), cards=cards, top=(card("ves"),))) == [
        "It has 3 units and needs at least 22.",
        "It has 11 special cards and may have at most 10.",
        "Bovine Defense Force is a token: only another card can bring it into play.",
        "It has 11 copies of Decoy and may have at most 3.",
        "Olaf belongs to Skellige, not to Northern Realms.",
        "It fixes cards in the opening hand (top:), as only an opponent's deck may.",
    ]


def test_a_deck_goes_by_its_file_or_its_title():
    assert load_deck("Scoia’tael") == load_deck("scoiatael")
    assert load_deck("the bloody baron") == load_deck("baron")


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(GwentError, match="Did you mean monsters"):
        load_deck("monstres")


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
def test_every_shipped_deck_reads_back_the_same_with_no_note(tmp_path, suffix, caplog):
    for name in known_decks():
        save_deck(load_deck(name), tmp_path / f"{name}{suffix}")
        assert load_deck(tmp_path / f"{name}{suffix}") == load_deck(name)
    assert caplog.messages == []


@pytest.mark.parametrize("name", ["deck_1.txt", "deck_1.csv", "deck_1.json"])
def test_a_deck_saved_by_the_first_release_opens(name):
    deck, starter = load_deck(SAMPLES / name), load_deck("starter")
    assert (deck.leader, deck.cards) == (starter.leader, starter.cards)


def test_gwent_classic_gets_one_copy_of_each_art_variant(tmp_path):
    card = load_cards().card
    deck = replace(load_deck("starter"), cards=(card("trebuchet"),) * 2 + (card("catapult"),) * 2)
    save_deck(deck, tmp_path / "a.json")
    written = json.loads((tmp_path / "a.json").read_text())
    assert written == {"faction": "realms", "leader": 22, "cards": [[29, 2], [54, 1], [55, 1]]}
    assert load_deck(tmp_path / "a.json").cards == deck.cards


@pytest.mark.parametrize(
    ("value", "complaint"),
    [
        ({"leader": 24, "cards": [[216, 1]]}, "no number 216"),
        ({"leader": 24, "cards": [["spe_decoy", 1]]}, "'spe_decoy' is a text key, as a fork"),
        ({"leader": 24, "cards": [[-1, 1]]}, r"cards\[0\]\[0\]: should be a whole number, 0 or more, not -1"),
        ({"leader": 24, "cards": [[1, -1]]}, r"cards\[0\]\[1\]: should be a whole number, 0 or more"),
        ({"leader": 24, "cards": [[1]]}, "should be a pair of a card's number and its count"),
        ({"leader": 24, "cards": [[1, 10**9]]}, "past the limit"),
        ({"leader": 1, "cards": []}, "no leader 'decoy'"),
        ({"faction": "monsters", "leader": 24, "cards": []}, "must be 'realms'"),
    ],
)
def test_a_bad_gwent_classic_deck_is_refused(tmp_path, value, complaint):
    (tmp_path / "a.json").write_text(json.dumps(value))
    with pytest.raises(GwentError, match=f"a.json.*{complaint}"):
        load_deck(tmp_path / "a.json")


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2", "@SUM(A1)", "a,=1+1", "a;=1", "\t=1"])
def test_no_name_in_a_csv_can_become_a_formula(tmp_path, name):
    starter = load_deck("starter")
    card = replace(starter.cards[0], name=name)
    save_deck(replace(starter, name=name, cards=(card,)), tmp_path / "a.csv")
    lines = (tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()
    cells = [cell for separator in ",;" for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize("name", ["../../evil", "/etc/passwd", "..", "a\\b", "C:x", "CON", "\0", "ж" * 300])
def test_a_name_cannot_choose_where_its_deck_is_written(home, name):
    save_deck(replace(load_deck("starter"), name=name), saved_path(name))
    [written] = [path for path in home.parent.rglob("*") if path.is_file()]
    assert written.parent == home / "decks"
    assert load_deck(written.stem).cards == load_deck("starter").cards


def test_saving_replaces_neither_a_saved_deck_nor_a_shipped_one():
    save_deck(load_deck("starter"), saved_path("monsters"))
    with pytest.raises(GwentError, match="already exists"):
        save_deck(load_deck("skellige"), saved_path("Monsters!"))
    assert load_deck("my_monsters") == load_deck("starter")
    assert load_deck("monsters").faction == "monsters"


def test_the_games_deck_file_is_read_through_its_card_files(tmp_path):
    (tmp_path / "cards.xml").write_text(
        '<redxml><card index="141" name="catapult2"/><card index="100" name="vernon"/>'
        '<card index="4" name="fog" item="gwint_card_mist"/><card index="1001" name="foltest_copper"/>'
        "</redxml>"
    )
    (tmp_path / "decks.xml").write_text(
        '<redxml><definitions><gwint_decks><deck_collection name="Smith">'
        '<deck difficulty="3" leaderCard="foltest_copper" specialCard="vernon">'
        '<card name="catapult2"/><card name="fog"/><card name="gwint_card_mist"/></deck>'
        '<dynamicCards><card name="scorch" difficulty="5"/></dynamicCards>'
        "</deck_collection></gwint_decks></definitions></redxml>"
    )
    cards = load_cards(tmp_path / "cards.xml", tmp_path / "decks.xml")
    [deck] = [reading.deck() for reading in read_decks(tmp_path / "decks.xml", cards)]
    assert (deck.name, deck.leader.id) == ("Smith hard", "foltest_king_of_temeria")
    assert [card.id for card in deck.top + deck.cards] == [
        "vernon_roche",
        "catapult",
        *["impenetrable_fog"] * 2,
    ]


def test_gwent_classics_newest_numbers_are_read_and_written(tmp_path, caplog):
    (tmp_path / "a.json").write_text('{"faction":"realms","leader":22,"cards":[[27,1],[214,1],[215,1]]}')
    deck = load_deck(tmp_path / "a.json")
    assert [card.id for card in deck.cards] == ["ballista"] * 2
    assert "dropped number 214: Roach" in caplog.text
    assert json.loads(classic_json(deck))["cards"] == [[27, 1], [215, 1]]


def test_roach_is_read_where_the_set_has_one(tmp_path):
    (tmp_path / "a.json").write_text('{"leader":22,"cards":[[214,1]]}')
    flags = '<type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>'
    (tmp_path / "a.xml").write_text(
        f'<redxml><card index="28" title="map_location_horse">{flags}</card></redxml>'
    )
    assert [
        card.name for card in load_deck(tmp_path / "a.json", cards=load_cards(tmp_path / "a.xml")).cards
    ] == ["Roach"]


def test_an_export_warns_of_counts_that_the_upload_would_reject(caplog):
    card = load_cards().card
    cards = (card("clan_brokvar_archer"),) * 3 + (card("light_longship"),) * 3
    classic_json(replace(load_deck("skellige"), cards=cards))
    assert caplog.messages == [
        "gwent-classic's upload will reject 3 Clan Brokvar Archer: it takes at most 2."
    ]


def test_a_deck_may_hold_four_poor_infantry():
    starter = load_deck("starter")
    assert (
        problems(replace(starter, cards=starter.cards + (load_cards().card("poor_fucking_infantry"),) * 2))
        == []
    )
