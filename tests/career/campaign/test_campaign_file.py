import re
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import GwentError
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.reader import parse_campaign
from gwent_cli.toml_text import line_of
from tests.campaign import INNS_TEXT, begun, guided

LINES = INNS_TEXT.splitlines()


def test_the_sample_campaign_1_toml_opens():
    campaign = parse_campaign(INNS_TEXT, "campaign_1.toml")
    assert (len(campaign.cards), campaign.players["lady"].prize) == (23, ["geralt_of_rivia"])
    assert campaign.sellers["tinker"].sells == [("catapult", 25), ("catapult", 25), ("decoy", 10)]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("format = 1", "format = 2", "format 2"),
        ("crowns = 20", "crowns = -1", "crowns: should be from 0 to 100,000"),
        ("crowns = 20", "crowns = 2,5", "not valid TOML"),
        ('final = "cup"', 'final = "cupp"', "no tournament 'cupp'. Did you mean cup"),
        ('"Keira Metz"', '"Kiera Mets of Carreras"', "Kiera"),
        ('"2x Catapult"', '"21x Catapult"', "from 1 to 20"),
        ('"Thaler"', '"Hemdall"', "is a token"),
        ("purse = 30", "pursse = 30", "no key 'pursse' here. Did you mean purse"),
        ('agent = "veteran"', 'agent = "bot.py:Bot"', "no built-in agent"),
        ('agent = "veteran"', 'agent = "master:weights=mine.npz"', "no built-in agent"),
        ('deck = "geese"', 'deck = "../geese.txt"', "no deck"),
        ('portrait = "common_room"', 'portrait = "comon_room"', "Did you mean common_room"),
        ("on_map = [7, 1]", "on_map = [9, 1]", "off the map, which has 8 columns and 3 lines"),
        ("needs.wins.ford = 2", "needs.wins.ford = 3", "only 2 of the 3 wins at ford"),
        ("needs.wins.ford = 2", 'needs.won = ["cup"]', "cup cannot be won before it"),
        ("fee = 15", 'faction = "skellige"', "no skellige deck"),
        ('rounds = ["steward", "lady"]', 'rounds = ["miller", "lady"]', "has another seat too"),
        ('agent = "veteran"', "every_win = true", "a player who sits at a place"),
        ("on_map = [3, 2]", "on_map = [7, 1]", "another place's spot"),
        ('"2x Catapult"', '"2x Foltest: King of Temeria"', "one of each leader"),
        ('"Mind the flour."', '"Mind "the" flour."', "a quotation mark in text"),
        ('top = ["Griffin"]', 'top = ["Eredin: Bringer of Death"]', "is a leader"),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, cause):
    with pytest.raises(GwentError, match=re.escape(cause)) as caught:
        parse_campaign(INNS_TEXT.replace(right, wrong), "inns.toml")
    line = next(number for number, text in enumerate(LINES, 1) if right in text)
    assert str(caught.value).startswith(f"inns.toml, line {line}:")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("every_win = true", "", "some could not be won"),
        ('at = "ford"\ndeck', 'wager = 0\nat = "ford"\ndeck', "a player who takes a wager"),
        ('"Ves", ', "", "a leader and 22 units"),
        ("~...TT^*", "~...TT^", "its line 2 has 7 signs"),
        ("~...TT^*", "~...TT^#", "'#' is no ground"),
    ],
)
def test_a_campaign_that_could_not_be_played_through_is_refused(right, wrong, cause):
    with pytest.raises(GwentError, match=re.escape(cause)):
        parse_campaign(INNS_TEXT.replace(right, wrong), "inns.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = INNS_TEXT.replace("Lady Ash", "Lady Éloïse")
    (path := tmp_path / "inns.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    with Playthrough.begin("Inns", "normal", 1, path) as playthrough:
        assert playthrough.journey.campaign == parse_campaign(text, path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "inns.toml").write_text(INNS_TEXT + "#" * 300_000, encoding="utf-8")
    with pytest.raises(GwentError, match="limit"):
        Playthrough.begin("Inns", "normal", 1, path)


VALUES = [
    "0",
    "-1",
    "3",
    "1.5",
    "true",
    '""',
    '"x"',
    '"ford"',
    '"keep"',
    '"cup"',
    "[]",
    '["lady"]',
    "[[]]",
    "{}",
]


@settings(max_examples=120)
@given(st.integers(0, len(LINES) - 1), st.sampled_from([None, *VALUES]))
def test_a_changed_line_gives_an_error_of_ours_or_a_campaign_that_can_be_won(number, value):
    lines = list(LINES)
    lines[number] = f"{lines[number].partition('=')[0]}= {value}" if value else ""
    with suppress(GwentError):
        campaign = parse_campaign("\n".join(lines), "inns.toml")
        try:
            assert guided(begun(campaign)).is_finished
        except GwentError as error:
            raise AssertionError(error) from error


def test_every_value_is_found_on_its_line():
    def leaves(value, keys):
        if not isinstance(value, dict | list):
            yield keys, value
        for key, part in (
            value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        ):
            yield from leaves(part, (*keys, key))

    found = [
        (value, LINES[line_of(INNS_TEXT, keys) - 1]) for keys, value in leaves(tomllib.loads(INNS_TEXT), ())
    ]
    assert [line for value, line in found if str(value).lower() not in line.lower()] == ['map = """']


@pytest.mark.parametrize("name", ["Eredin: King of the Wild Hunt", "Vernon Roche"])
def test_an_unknown_name_brings_no_advice_about_card_files(name):
    with pytest.raises(GwentError, match=r"'Zzyzx'\.$"):
        parse_campaign(INNS_TEXT.replace(name, "Zzyzx"), "inns.toml")
