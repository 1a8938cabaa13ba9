import pytest

from gwent_cli import load_cards
from gwent_cli.cards.factions import FACTIONS, find_faction
from gwent_cli.cards.lookup import lookup
from gwent_cli.cards.other_names import _entries, other_names
from gwent_cli.cards.search import search
from gwent_cli.files import shipped

CARDS = load_cards()
EVERY = CARDS.cards | CARDS.leaders


def test_every_other_name_finds_its_card_in_a_list_and_in_a_search():
    assert _entries().keys() <= EVERY.keys() | FACTIONS.keys()
    for card in EVERY.values():
        for name in other_names(card.id):
            assert lookup(CARDS).find(name) is card, name
            assert card in search(name, EVERY.values()), name


@pytest.mark.parametrize(
    ("typed", "faction"), [("Nilfgaardian Empire", "nilfgaard"), ("northern kingdoms", "northern_realms")]
)
def test_a_faction_goes_by_its_long_name(typed, faction):
    assert find_faction(typed, CARDS) == faction
    assert {card.faction for card in search(typed, CARDS.cards.values())} == {faction}


def test_a_name_of_a_users_own_outranks_our_other_names(tmp_path):
    (tmp_path / "a.xml").write_text('<redxml><card id="ves" title="Yen the Younger"/></redxml>')
    assert lookup(load_cards(tmp_path / "a.xml")).find("Yen").id == "ves"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Avalach", ["mysterious_elf"]),
        ("Jaskeir", ["dandelion"]),
        ("Blue Strips Comando", ["blue_stripes_commando"]),
        ("Crinfrid Revers", ["crinfrid_reavers_dragon_hunter"]),
        ("Katapult", ["catapult"]),
        *((stranger, []) for stranger in ("Lambert", "Eskel", "Shani", "Radovid", "Ice Troll", "Wild Boar")),
    ],
)
def test_only_a_near_name_is_suggested(typed, meant):
    assert [card.id for card in lookup(CARDS).nearest(typed)] == meant


def test_custom_finds_whatever_a_file_adds_or_changes():
    cards = load_cards(shipped("xml") / "example_pack.xml")
    assert {
        card.id for card in search("custom", cards.cards.values())
    } == cards.cards.keys() - CARDS.cards.keys()
