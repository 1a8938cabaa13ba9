import codecs
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import GwentError, load_deck
from gwent_cli.cards import limits

LEADER = "leader: Foltest: The Siegemaster\n"
CLEAN = LEADER + "2 Catapult\nGeralt of Rivia\nSíle de Tansarville\nCommander's Horn\n"
CARDS = {"catapult": 2, "geralt_of_rivia": 1, "sile_de_tansarville": 1, "commanders_horn": 1}
REST = "Geralt;Sile;Horn\n"


@pytest.fixture
def read(tmp_path):
    def read(contents):
        path = tmp_path / "deck.txt"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return load_deck(path)

    return read


def is_the_clean_deck(deck):
    return deck.leader.id == "foltest_the_siegemaster" and Counter(card.id for card in deck.cards) == CARDS


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "2x Catapult",
            "2 x Catapult",
            "2× Catapult",
            "x2 Catapult",
            "2xCatapult",
            "2 Catapults",
            "2 catapult,",
        ),
        *("Catapult x2", "Catapult X 2", "Catapult (2)", "Catapult (x2)", "Catapult: 2", "Catapult - 2"),
        *("Catapult\nCatapult", "- Catapult\n* catapult", "• 2 CATAPULT", "1. Catapult\n2. Catapult"),
        *("- [x] 2 Catapult", "**Catapult** x2", "2 Catapult  # for the horn", "2\xa0Catapult (siege)"),
        *("2,Catapult", "Catapult;2", "Catapult\t2.0", '"2","Catapult","my best"', "2 Catapult\n0 Ves"),
    ],
)
def test_a_count_may_be_typed_in_many_ways(read, typed):
    assert is_the_clean_deck(read(f"{LEADER}{typed}\n{REST}"))


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace("'", "’").encode("cp1252"),
        CLEAN.replace("í", "i\u0301"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.removeprefix("leader: "),
        "Northern Realms\n\nLeader:\nSiegemaster\n\n[Siege]\n2 Catapult\n== The rest ==\nUnits (3)\n" + REST,
        "count,name\n1,Siegemaster\n2,Catapult\n,,\n1,Geralt\n,Sile\n1,Horn",
        'sep=;\nPower;Card;Qty;Notes\n;Siegemaster;;\n8;Catapult;2;"a\nb"\n15;Geralt;1\n5;Sile;1\n;Horn;1',
        f"```text\n{CLEAN}```",
        "leader,Foltest: The Siegemaster\n2,Catapult\n" + REST,
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, contents):
    assert is_the_clean_deck(read(contents))


@pytest.mark.parametrize("title", ["Siege engines", "Attempt 2", "Tall, wide", "Crones", "Catapults"])
def test_a_title_line_names_the_deck(read, title):
    deck = read(f"{title}\n\n{CLEAN.removeprefix('leader: ')}")
    assert (deck.name, is_the_clean_deck(deck)) == (title, True)


@pytest.mark.parametrize("first", ["Gerlat of Rivia", "2 Xyzzy", "- Xyzzy", "Catapolt x2"])
def test_a_slip_on_the_first_line_is_not_taken_for_a_title(read, first):
    with pytest.raises(GwentError, match="line 1: there is no card"):
        read(f"{first}\n{LEADER}Ves")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("2 Catapolt", "there is no card 'Catapolt'. Did you mean Catapult"),
        ("Gerlat", "Did you mean Geralt of Rivia"),
        ("Crone", "could be Crone: Brewess, Crone: Weavess or Crone: Whispess"),
        ("2 Siege", "could be Kaedweni Siege Expert"),
        ("-2 Catapult", "'-2' is no count"),
        ("1.5 Catapult", "'1.5' is no count"),
        ("Catapult,2,3", "could be in column 2 or column 3"),
        ("King Bran", "names both Foltest: The Siegemaster and King Bran"),
        ("faction: Monsters", "the leader is of Northern Realms"),
        ("#REF!,Catapult", "there is no card '#REF!'"),
        ("???", "there is no card"),
        ("99999999999999999999 Catapult", "limit of 1,000 cards"),
        ("x" * 501, "limit of 500 letters"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(read, line, complaint):
    with pytest.raises(GwentError, match=f"deck.txt, line 3: .*{complaint}"):
        read(f"{LEADER}Ves\n{line}\n")


def test_every_bad_line_is_reported_at_once(read):
    with pytest.raises(GwentError, match=r"line 2: .*Vess.* Line 4: .*Thalor"):
        read(f"{LEADER}Vess\nDecoy\nThalor")


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        ("", "names no leader"),
        ("2 Catapult", "names no leader"),
        (b"PK\x03\x04\x00\x00", "is not text"),
        (f'{LEADER}count,name\n1,"Ves\n1,Thaler', "line 3: a quotation mark"),
        ("\n" * (limits.DECK_LINES + 1), "limit of 5,000 lines"),
        ("#" * (limits.DECK_FILE_BYTES + 1), "larger than the limit"),
        (LEADER + "Mine:\n" * 300, "200 that are no card"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_deck_is_refused(read, contents, complaint):
    with pytest.raises(GwentError, match=complaint):
        read(contents)


def test_a_top_card_is_dealt_beside_the_list(read):
    deck = read(f"{LEADER}top: Thaler\nVes")
    assert [[card.id for card in pile] for pile in (deck.top, deck.cards)] == [["thaler"], ["ves"]]


SAMPLES = [
    CLEAN,
    "count;name\n1;King Bran\n2;Olaf\n",
    '{"faction":"realms","leader":24,"cards":[[5,1],[1,3]]}',
]
DAMAGE = st.binary(max_size=4) | st.text('\n\t,;:"#-x 019[]{}()<²', max_size=6).map(str.encode)


@settings(max_examples=200)
@given(sample=st.sampled_from(SAMPLES), start=st.integers(0, 100), length=st.integers(0, 9), damage=DAMAGE)
def test_a_damaged_deck_loads_or_is_refused_by_name(read, sample, start, length, damage):
    data = sample.encode()
    try:
        outcome = read(data[:start] + damage + data[start + length :]).leader.id
    except GwentError as error:
        outcome = error.file
    assert outcome
