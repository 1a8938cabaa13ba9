from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import GwentError, load_cards, load_deck
from gwent_cli.cards import limits
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.library import faction_decks
from gwent_cli.cards.stored import StoredCardSet, restore_deck, store_cards, store_deck
from gwent_cli.engine import restore_checked_cards
from gwent_cli.files import shipped
from gwent_cli.formats import convert, to_values
from tests.table import random_game

PACK = shipped("xml") / "example_pack.xml"
UNIT = "TYPE_CREATURE TYPE_MELEE"


def card(attributes, types=UNIT, effects="", more=""):
    def flags(names):
        return "".join(f'<flag name="{name}"/>' for name in names.split())

    inside = f"<type_flags>{flags(types)}</type_flags><effect_flags>{flags(effects)}</effect_flags>{more}"
    return f"<card {attributes}>{inside}</card>\n"


@pytest.fixture
def load(tmp_path):
    def load(body, around="<redxml><custom>\n{}</custom></redxml>", encoding="utf-8"):
        (tmp_path / "set.xml").write_bytes(around.format(body).encode(encoding))
        return load_cards(tmp_path / "set.xml")

    return load


def test_the_standard_set_is_whole_and_its_tiles_are_distinct():
    cards = load_cards()
    assert (len(cards.cards), len(cards.leaders)) == (162, 22)
    for faction in FACTIONS:
        tiles = Counter(one.short_name for one in cards.cards.values() if one.faction in (faction, "neutral"))
        assert max(tiles.values()) == 1


@pytest.mark.parametrize("encoding", ["utf-16", "ascii"])
@pytest.mark.parametrize(
    "path", ["redxml/custom/card_definitions", "card_definitions", "redxml/definitions/x"]
)
def test_the_games_cards_are_matched_by_index_whatever_the_declared_encoding(load, path, encoding):
    tags = path.split("/")
    around = "".join(f"<{tag}>" for tag in tags) + "{}" + "".join(f"</{tag}>" for tag in reversed(tags))
    body = card('index="106" title="gwint_name_ves" power="9"', effects="EFFECT_FROM_THE_FUTURE")
    cards = load(
        body + '<!-- <card index="7"/> -->', '<?xml version="1.0" encoding="UTF-16"?>' + around, encoding
    )
    assert (cards.card("ves").name, cards.card("ves").power, len(cards.cards)) == ("Ves", 9, 162)


def test_the_newest_generation_links_by_name_and_marks_its_leaders(load):
    links = '<summonFlags><flag name="arachas2"/><flag name="big"/></summonFlags>'
    cards = load(
        card(
            'index="452" name="arachas2" title="gwint_name_arachas"',
            effects="EFFECT_SUMMON_CLONES",
            more=links,
        )
        + '<card index="450" name="big" title="gwint_name_b"/>'
        + card('index="5002" title="Crach_an_Craite"', "TYPE_KING", "CP_COUNTER_KING_ABILITY")
    )
    assert cards.card("arachas").links == ("arachas", "arachas_behemoth")
    crach = cards.leader("crach_an_craite")
    assert (crach.name, crach.ability) == ("Crach an Craite", "cancel_leader")


def test_a_rethemed_set_stands_alone_and_can_be_played(load):
    cards = load(
        "".join(
            card(
                f'index="{side}00{1}" title="cards_name_chief_{side}" faction_index="F_SIDE{side}"',
                "",
                "CP_MELEE_HORN",
            )
            + "".join(
                card(f'index="{side}{n:02}" title="Ace {n}" power="3" faction_index="F_SIDE{side}"')
                for n in range(22)
            )
            for side in (1, 2)
        )
    )
    assert len(cards.cards) == 44
    assert (cards.card("ace_0_side2").name, cards.leader("chief_1").name) == ("Ace 0", "Chief 1")
    decks = faction_decks(cards)
    assert [deck.faction for deck in decks] == ["side1", "side2"]
    assert list(random_game(1, decks))[-1].is_over
    assert restore_checked_cards(store_cards(cards)).cards == cards.cards


def test_an_override_keeps_what_it_leaves_out(load):
    catapult = load('<card id="catapult" power="9"/>').card("catapult")
    assert (catapult.power, catapult.abilities, catapult.copies) == (9, ("bond",), 2)
    assert load_cards().card("catapult").power == 8


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (card('id="a" power="lots"'), "power must be a whole number"),
        (card('id="a" power="1000"'), "power from 0 to 999"),
        (card('id="a" powr="1"'), "no attribute 'powr'. Did you mean power"),
        (card('id="a"', effects="EFFECT_NURS"), "Did you mean EFFECT_NURSE"),
        (card('id="a"', effects="CP_11TH_CARD"), "CP_11TH_CARD is for leaders"),
        (card('id="a"', "TYPE_CREATURE"), "needs a row"),
        (card('id="a"', ""), "needs a type flag"),
        (card('id="a"', "TYPE_SPELL"), "does nothing"),
        (card('id="A b"'), "cannot be an id"),
        (card('title="A"'), "needs an id or an index"),
        (card('id="a" faction_index="F_NILFGARD"'), "no leader.*Did you mean nilfgaard"),
        (card('id="a"', effects="EFFECT_MORPH"), "needs <summonFlags>"),
        (card('id="a"', more='<summonFlags><card id="vess"/></summonFlags>'), "Did you mean ves"),
        (card('id="a"', more="<effect>Drew(1)</effect>"), "Did you mean Draw"),
        (card('id="a"', more="<effect>Give(BOARD & PLAIN)</effect>"), "must be written &amp;"),
        (card('id="a" faction_index="F_SKELLIGE"', "TYPE_KING"), "needs one leader's effect flag"),
        ('<card id="ves"/><card id="ves"/>', "already used on line 2"),
        ("<card></cart>", "<card> of line 2 is still open at </cart>"),
        ("<card id=a/>", 'an attribute must look like power="5"'),
        ("<card id=“a”/>", "straight quotation marks"),
        ('<card id="a" id="b"/>', "the same attribute twice"),
        ('<crad id="ves" power="9"/>', "no element <crad>. Did you mean <card>"),
        (card('id="a"').replace("card", "Card"), "no element <Card>"),
        ('<card id="ves"/><effect>Draw(1)</effect>', "<effect> lies outside any <card>"),
        ('<card id="ves"><effect_flags>EFFECT_NURSE</effect_flags></card>', '<flag name="EFFECT_NURSE"/>'),
        ('<card id="ves"><type_flags><flag>TYPE_SPY</flag></type_flags></card>', '<flag name="TYPE_SPY"/>'),
        ('<card id="ves"><effect_flags name="EFFECT_HORN"/></card>', '<flag name="EFFECT_HORN"/>'),
        ('<card id="ves"><summonFlags>thaler</summonFlags></card>', '<card id="thaler"/>'),
        ('<card id="ves"><effect do="Draw(1)"/></card>', "takes no attributes"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_card_is_named_with_its_line_and_cause(load, body, complaint):
    with pytest.raises(GwentError, match=f"set.xml, line 2: .*{complaint}"):
        load(body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_doctype_is_refused_before_any_entity_is_read(load, tmp_path, encoding):
    (tmp_path / "secret").write_text("Secret")
    doctype = f'<!-- hello -->\n<!DOCTYPE r [<!ENTITY e SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    with pytest.raises(GwentError, match="line 2: XML with a DOCTYPE"):
        load('<card id="ves"><text>&e;</text></card>', doctype + "<redxml>{}</redxml>", encoding)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (" " * limits.CARD_FILE_BYTES, "larger than the limit"),
        ("<card/>" * (limits.CARDS_IN_A_SET + 1), "limit of 5,000 cards"),
        ("<a>" * 300 + "</a>" * 300, "not well-formed"),
    ],
    ids=["bytes", "cards", "depth"],
)
def test_a_file_past_a_limit_is_refused(load, body, complaint):
    with pytest.raises(GwentError, match=complaint):
        load(body)


DAMAGE = st.binary(max_size=3) | st.text('<>/"=&; a0_(', max_size=3).map(str.encode)


@settings(max_examples=200)
@given(start=st.integers(0, len(PACK.read_bytes())), length=st.integers(0, 12), damage=DAMAGE)
def test_a_damaged_card_file_loads_or_is_refused_by_name(tmp_path, start, length, damage):
    data, path = PACK.read_bytes(), tmp_path / "set.xml"
    path.write_bytes(data[:start] + damage + data[start + length :])
    try:
        outcome = "ves" in load_cards(path).cards
    except GwentError as error:
        outcome = error.file == path
    assert outcome


def test_a_stored_set_holds_only_what_differs_and_restores_the_same_cards():
    base = restore_checked_cards(StoredCardSet("standard"))
    assert to_values(store_cards(base)) == {"base": "standard"}
    stored = to_values(store_cards(load_cards(PACK)))
    assert len(stored["cards"]) == 6 + len(store_cards(load_cards()).cards)
    assert restore_checked_cards(convert(stored, StoredCardSet)).cards == load_cards(PACK).cards
    assert restore_deck(store_deck(load_deck("tutorial")), load_cards()) == load_deck("tutorial")


@pytest.mark.parametrize(
    "change",
    [
        {"power": "3"},
        {"power": True},
        {"rows": []},
        {"rows": [1]},
        {"kind": "x"},
        {"links": ["x"]},
        {"effect": "x"},
    ],
)
def test_a_damaged_stored_card_is_refused(change):
    stored = to_values(store_cards(load_cards(PACK)))
    stored["cards"][0] |= change
    with pytest.raises(GwentError):
        restore_checked_cards(convert(stored, StoredCardSet))


def test_a_mod_that_gives_an_index_to_another_card_gets_that_card(load):
    avenges = '<summonFlags><card id="26"/></summonFlags>'
    cards = load(
        card(
            'index="106" title="gwint_name_ice_troll" power="7"',
            effects="EFFECT_SUICIDE_SUMMON",
            more=avenges,
        )
        + card('index="26" title="gwint_name_troll_ghost" power="2"')
        + card('index="8" title="Old Hag" power="1"')
    )
    assert [cards.card(name) for name in ("ves", "vesemir")] == [
        load_cards().card(name) for name in ("ves", "vesemir")
    ]
    assert (cards.card("ice_troll").links, cards.card("old_hag").power) == (("troll_ghost",), 1)
    assert cards.card("troll_ghost").copies == 0


def test_a_translated_title_only_renames_the_card(load):
    cards = load(card('index="8" title="Весемир" power="6"'))
    assert (cards.card("vesemir").name, len(cards.cards)) == ("Весемир", 162)


def test_each_further_copy_in_a_mod_raises_the_limit(load):
    spy = 'title="gwint_name_dijkstra" power="4" faction_index="F_NORTHERN_KINGDOM"'
    cards = load(
        "".join(card(f'index="{index}" {spy}', f"{UNIT} TYPE_SPY", "EFFECT_DRAW_X2") for index in (190, 191))
        + card('index="192" title="gwint_name_ves" power="9"')
    )
    assert [cards.card(name).copies for name in ("sigismund_dijkstra", "ves")] == [3, 1]
    assert [cards.card(name).power for name in ("ves", "ves_192")] == [5, 9]


@pytest.mark.parametrize(
    ("declared", "saved", "title"),
    [
        ("windows-1250", "cp1250", "Łucznik Żółty"),
        ("ISO-8859-2", "iso8859_2", "Łucznik Żółty"),
        ("windows-1251", "cp1251", "Лучник"),
        ("Shift_JIS", "shift_jis", "弓兵"),
        ("windows-1250", "utf-8", "Łucznik Żółty"),
        ("UTF-8", "cp1252", "Archère"),
    ],
)
def test_a_declared_code_page_is_honoured_unless_the_file_was_saved_again(load, declared, saved, title):
    around = f'<?xml version="1.0" encoding="{declared}"?><redxml>{{}}</redxml>'
    assert load(card(f'id="archer" title="{title}"'), around, saved).card("archer").name == title


def test_an_unknown_encoding_is_named(load):
    with pytest.raises(GwentError, match=r"line 1: .*declared encoding, 'klingon'"):
        load("", '<?xml version="1.0" encoding="klingon"?><redxml>{}</redxml>')


@pytest.mark.parametrize("marks", range(4))
def test_no_number_of_byte_order_marks_gets_a_doctype_past(load, marks):
    with pytest.raises(GwentError, match="DOCTYPE"):
        load("", "\ufeff" * marks + "<!DOCTYPE redxml><redxml>{}</redxml>")


def test_a_doctype_in_a_comment_is_no_doctype(load):
    assert load('<!-- <!DOCTYPE x> --><card id="ves" power="1"/>').card("ves").power == 1


def test_what_the_game_would_skip_in_its_own_card_gets_a_note(load, caplog):
    load(card('index="106" title="gwint_name_ves" power="5"', effects="EFFECT_NURS"))
    assert "line 2: there is no flag 'EFFECT_NURS'. Did you mean EFFECT_NURSE? It is skipped" in caplog.text
