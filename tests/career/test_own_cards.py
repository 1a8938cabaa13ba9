import pytest

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.own_cards import cards_folder, own_cards, read_own_cards


def keep(name, cards):
    path = cards_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"<redxml>\n{cards}\n</redxml>")
    return path


def test_without_files_it_is_the_standard_set():
    assert own_cards() is standard_cards()


def test_later_files_win_and_a_change_is_noticed():
    keep("a.xml", '<card id="catapult" power="9"/>')
    later = keep("B.XML", '<card id="catapult" power="10"/>')
    assert own_cards() is own_cards()
    assert own_cards().card("catapult").power == 10
    later.unlink()
    assert own_cards().card("catapult").power == 9


@pytest.mark.parametrize("fault", ['<card id="ves" powr="9"/>', '<card id="ves" power=9/>'])
def test_a_faulty_file_is_left_out_and_the_others_stay(fault):
    faulty, sound = keep("a.xml", fault), keep("b.xml", '<card id="catapult" power="9"/>')
    own = read_own_cards()
    assert (own.in_use, own.cards.card("catapult").power) == ((sound,), 9)
    assert (own.faults[faulty].file, own.faults[faulty].line) == (faulty, 2)
