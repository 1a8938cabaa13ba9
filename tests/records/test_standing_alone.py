"""A record replays the same whatever becomes of the shipped card files."""

import hashlib
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from gwent_cli import load_cards, load_deck
from gwent_cli.cards.stored import STANDARD_BASE
from gwent_cli.files import shipped
from gwent_cli.records.reader import parse_record, read_record
from tests.flow.matches import record_of
from tests.processes import run

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def other_cards(tmp_path):
    """Code that makes the program use a card file in which every unit has a power of 1."""
    folder = shutil.copytree(shipped("xml"), tmp_path / "xml")
    cards = (folder / "cards.xml").read_text(encoding="utf-8")
    (folder / "cards.xml").write_text(re.sub(r'power="[1-9]\d*"', 'power="1"', cards), encoding="utf-8")
    return (
        "import pathlib, gwent_cli.files as files\nusual = files.shipped\n"
        f"files.shipped = lambda name: pathlib.Path({str(folder)!r}) if name == 'xml' else usual(name)"
    )


def header_of(text):
    return json.loads(text.partition("\n")[0])


@pytest.mark.parametrize("sample", ["record_1.jsonl", "record_1_with_cards.jsonl"])
def test_a_record_replays_the_same_after_the_cards_have_changed(sample, other_cards):
    result = json.loads((SAMPLES / sample).read_text().splitlines()[-1])["result"]
    log = json.loads(run("log", SAMPLES / sample, "--json", first=other_cards).stdout)
    assert (log["winner"], log["round_scores"]) == (result["winner"], result["round_scores"])


def test_a_record_made_with_changed_cards_keeps_them(other_cards, tmp_path):
    run("simulate", "--games", 2, "--jobs", 1, "--record", tmp_path, first=other_cards)
    cards = read_record(next(tmp_path.glob("game-0001-*"))).last_view.card_set
    assert {card.power for card in cards.cards.values()} == {0, 1}


def test_a_record_carries_its_decks_and_all_that_they_can_bring_into_play():
    pack = load_cards(shipped("xml") / "example_pack.xml")
    maker = next(card for card in pack.cards.values() if "Create" in card.effect)
    deck = replace(
        load_deck("skellige", cards=pack), cards=(pack.card("kambi"), pack.card("berserker"), maker)
    )
    stored = header_of(record_of(decks=(deck, deck)))["cards"]
    made = re.search(r"Create\(.(\w+)", maker.effect)[1]
    carried = {card["id"] for card in stored["cards"]}
    assert carried >= {
        "kambi",
        "hemdall",
        "berserker",
        "transformed_vildkaarl",
        maker.id,
        made,
        "commanders_horn",
    }
    assert "fiend" not in carried
    assert [leader["id"] for leader in stored["leaders"]] == [deck.leader.id]


def test_a_resumed_opponent_still_knows_of_every_card_and_not_just_the_two_decks():
    assert parse_record(record_of(), Path("game")).last_view.card_set.cards == load_cards().cards


def test_the_base_that_records_rest_on_never_changes():
    digest = hashlib.sha256(STANDARD_BASE.read_text(encoding="utf-8").encode()).hexdigest()
    assert digest.startswith("0789c0601542a637")
