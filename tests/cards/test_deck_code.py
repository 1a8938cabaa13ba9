import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gwent_cli import Deck, GwentError, load_cards, load_deck
from gwent_cli.cards.deck_code import DIGITS, deck_code, read_code
from gwent_cli.cards.library import known_decks
from tests.command import gwent, simulate

CARDS = load_cards()
SAMPLES = Path(__file__).parent.parent / "samples"
CODE = (SAMPLES / "deck_code_1.txt").read_text().strip()
piles = st.lists(st.sampled_from(list(CARDS.cards.values())), max_size=60).map(tuple)


def unnamed(deck):
    return replace(deck, name="")


def test_the_sample_is_the_deck_that_it_was():
    deck = load_deck(SAMPLES / "deck_code_1.txt")
    assert unnamed(deck) == unnamed(load_deck(SAMPLES / "deck_1.txt"))
    assert deck_code(deck) == CODE


def test_every_shipped_deck_comes_back_from_a_short_line():
    for deck in map(load_deck, known_decks()):
        assert unnamed(load_deck(code := deck_code(deck))) == unnamed(deck)
        assert len(code) < 80


@given(piles, st.sampled_from(list(CARDS.leaders.values())), piles)
def test_any_deck_comes_back(cards, leader, top):
    deck = Deck("", leader, cards, CARDS, top)
    assert unnamed(read_code(deck_code(deck), CARDS).deck()) == deck


def test_every_single_slip_is_found():
    slips = set()
    for at in range(len("gw1-"), len(CODE)):
        before, sign, after = CODE[:at], CODE[at], CODE[at + 1 :]
        slips |= {before + other + rest for other in DIGITS for rest in (after, sign + after)}
        slips |= {before, before + after, before + after[:1] + sign + after[1:]}
    for slip in slips - {CODE}:
        with pytest.raises(GwentError, match="typing error"):
            read_code(slip, CARDS)


@pytest.mark.parametrize(
    "typed",
    [
        CODE.upper(),
        CODE.replace("-", ""),
        f" `{CODE}` ",
        f"“{CODE}”.",
        f"{CODE[:20]}\n{CODE[20:]}",
        CODE.replace("-", " – "),
        CODE.replace("0", "O").replace("1", "l"),
    ],
)
def test_it_may_be_typed_or_pasted_as_people_do(typed):
    assert load_deck(typed) == load_deck(CODE)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (CODE.replace("gw1", "gw2"), "begins with gw2; this version"),
        (CODE + "?", "no code holds '\\?'"),
        ("gw1-" + "0" * 10_000, "longer than the limit"),
    ],
)
def test_a_fault_is_named(typed, words):
    with pytest.raises(GwentError, match=words):
        load_deck(typed)


def test_a_fault_in_a_file_names_it(tmp_path):
    (path := tmp_path / "code.txt").write_text(CODE[:-1])
    with pytest.raises(GwentError, match=r"code\.txt, line 1: the deck code has a typing error"):
        load_deck(path)


def test_a_custom_card_is_refused_by_name():
    cards = load_cards(SAMPLES / "cards_1.xml")
    with pytest.raises(GwentError, match="Doppler is not one"):
        deck_code(replace(load_deck("monsters", cards=cards), cards=(cards.card("doppler"),)))


def test_it_works_wherever_a_deck_does():
    code = gwent("deck", "export", "monsters", "--format", "code").stdout.strip()
    shown, usual = (json.loads(gwent("deck", "show", name, "--json").stdout) for name in (code, "monsters"))
    assert shown["cards"] == usual["cards"]
    assert simulate(f"classic:repaired=true@{code}", "random", games=2)["games"] == 2
    assert "led by Eredin" in gwent("play", "--deck", code, "--opponent-deck", code, typing="quit\n").stdout
    gwent("deck", "import", code, "--save", "gift")
    assert load_deck("gift").cards == load_deck("monsters").cards
