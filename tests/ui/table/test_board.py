"""What the board shows. All of it is checked as bare text, so none of it rests on colour."""

from dataclasses import replace

import pytest

from gwent_cli import load_cards
from gwent_cli.cards.card_set import CardSet
from gwent_cli.ui.words.signs import label_of
from tests.seat import seated

CARDS = load_cards().cards
SIZES = [(80, 24), (120, 40), (200, 55)]
FIFTEEN = [
    card for card in CARDS.values() if card.is_plain and card.rows == ("close",) and not card.abilities
][:15]
TWENTY = [card for card in CARDS.values() if card.is_unit and card.faction == "nilfgaard"][:20]


@pytest.mark.parametrize("size", SIZES)
def test_how_the_match_stands_is_always_in_sight(size):
    text = seated(
        size,
        round=2,
        mine=["geralt_of_rivia", "ves", "catapult", "commanders_horn siege"],
        theirs=["fiend"],
        weather=["biting_frost"],
        hand=["dethmold"] * 3,
        deck=["thaler"] * 7,
        graveyard=["keira_metz"] * 4,
        leader="horn_siege",
        leader_used=True,
        their_passed=True,
        their_lives=1,
    ).text
    shown = ["15★", "1▼", "16▲", "frost", "horn", "◆◆", "◆◇", "hand 3  deck 7  grave 4", "PASSED", "Round 2"]
    shown += [" ○ spent", " ● ready", "Foltest", "32", "▲31", "your turn", "×3"]
    assert [words for words in shown if words not in text] == []


def test_a_finished_round_stays_in_sight():
    seat = seated(mine=["ves"], their_passed=True).press("p", "enter")
    assert "5–0" in seat.text
    assert "You won round 1, 5 to 0." in seat.press("m").text


@pytest.mark.parametrize("size", SIZES)
def test_every_card_of_a_hand_of_twenty_can_be_reached(size):
    seat = seated(size, hand=[card.id for card in TWENTY])
    reached = set()
    for _ in TWENTY:
        card = CARDS[seat.page.human.choice.card]
        assert label_of(card) in seat.text
        reached.add(card)
        seat.press("right")
    assert reached == set(TWENTY)


def test_a_hand_that_scrolls_counts_what_is_out_of_sight():
    seat = seated(hand=[card.id for card in TWENTY])
    assert f"{sum(label_of(card) not in seat.text for card in TWENTY)}›" in seat.text
    text = seat.press("left", "left").text
    assert f"‹{sum(label_of(card) not in text for card in TWENTY)}" in text


def test_an_opening_hand_of_eleven_fits_eighty_columns():
    text = seated(hand=[card.id for card in TWENTY[:11]]).text
    assert "›" not in text
    assert all(label_of(card) in text for card in TWENTY[:11])


@pytest.mark.parametrize("size", SIZES)
def test_a_row_of_fifteen_is_all_in_sight_and_can_be_inspected(size):
    seat = seated(size, mine=[card.id for card in FIFTEEN]).press("up", "up")
    assert "›" not in seat.text
    for card in FIFTEEN:
        assert f"It counts {card.power} now" in seat.text
        assert seat.page.inspected.card is card
        seat.press("right")


def test_copies_are_grouped_once_a_row_is_full():
    assert "×" not in seated(theirs=["nekker"] * 3).text
    assert "×9" in seated(theirs=["nekker"] * 9).text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Geralt [hero]", "[/x]", ":skull:", "Bad\x1b[2Jname"])
def test_a_name_is_shown_as_typed(size, name):
    odd = replace(CARDS["ves"], id="odd", name=name, short_name=name)
    cards = CardSet([*CARDS.values(), odd], load_cards().leaders.values())
    seat = seated(size, cards=cards, hand=["odd", "catapult"])
    for text in (seat.text, seat.press("1", "enter", "m").text):
        assert name.replace("\x1b", "?") in text
        assert "\x1b" not in text


def test_a_small_window_gets_a_message_and_takes_no_moves():
    seat = seated((79, 24)).press("enter", "enter")
    assert "too small" in seat.text
    assert seat.state.history == ()
    assert seat.press("q").page.done
