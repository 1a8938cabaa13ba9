from pathlib import Path

import pytest

from gwent_cli import GwentError, load_cards
from gwent_cli.ai.ladder.opponents_file import parse_opponents
from gwent_cli.cards.stored import restore_cards, store_cards
from gwent_cli.ui.art.lookup import flavour_of, picture_of

SAMPLE = Path(__file__).parents[1] / "samples" / "cards_1_with_picture.xml"
TEXT = SAMPLE.read_text(encoding="utf-8")
LINES = TEXT.partition("<picture>")[2].partition("</picture>")[0]
PIXELS = " ".join(LINES.split())


def loaded(tmp_path, text):
    (tmp_path / "mine.xml").write_bytes(text.encode())
    return load_cards(tmp_path / "mine.xml")


def test_a_card_brings_its_picture_and_flavour():
    card = load_cards(SAMPLE).card("toadstool")
    assert (picture_of(card).pixels, flavour_of(card)) == (PIXELS, "It has held this ground since Tuesday.")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [("\n", "\r\n"), ("\n      ", "\n\n\t"), ("rrwwrrrww", "r r w w r r r w w "), ("...", "…")],
)
def test_a_picture_reads_the_same_however_it_was_typed(tmp_path, clean, typed):
    assert loaded(tmp_path, TEXT.replace(clean, typed)).card("toadstool").picture == PIXELS


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("TkTTkt", "TxTTkt", "line 15: 'x' is no colour"),
        ("TkTTkt", "TkTkt", "line 15: a picture's line needs 16 pixels, not 15"),
        ("EEEEEEEEEEEEEEEE", "", "line 5: a picture needs 16 lines of pixels, not 15"),
    ],
)
def test_a_slip_in_a_picture_is_named_with_its_line(tmp_path, right, wrong, error):
    with pytest.raises(GwentError, match=f"mine.xml, {error}"):
        loaded(tmp_path, TEXT.replace(right, wrong))


def test_a_standard_card_takes_a_new_picture_and_keeps_the_rest(tmp_path):
    ves = loaded(tmp_path, f'<redxml><card id="ves"><picture>{LINES}</picture></card></redxml>').card("ves")
    assert (picture_of(ves).pixels, ves.power) == (PIXELS, 5)
    assert flavour_of(ves) == flavour_of(load_cards().card("ves"))


def test_a_picture_is_stored_with_its_card():
    cards = load_cards(SAMPLE)
    card = restore_cards(store_cards(cards)).card("toadstool")
    assert (card.picture, card.flavour) == (PIXELS, cards.card("toadstool").flavour)


def test_an_opponent_brings_a_picture_and_a_slip_is_named_with_its_line():
    text = f"[toad]\ngreeting = 'Croak.'\npicture = '''{LINES}'''\n"
    toad = parse_opponents(text, "mine.toml")["toad"]
    assert (toad.picture, toad.greeting) == (PIXELS, "Croak.")
    with pytest.raises(
        GwentError, match=r"mine.toml, line 3: toad.picture: on its line 10, 'x' is no colour"
    ):
        parse_opponents(text.replace("TkTTkt", "TxTTkt"), "mine.toml")
