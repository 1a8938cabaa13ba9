"""The table with pictures, at the four sizes that it is designed for."""

import pytest

from gwent_cli import load_cards
from gwent_cli.ui.art.lookup import picture_of
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.cells import pixels_in
from gwent_cli.ui.terminal.keys import Hover
from tests.seat import Seat, seated, session

each_size = pytest.mark.parametrize("size", [(80, 24), (120, 30), (132, 50), (200, 55)])
HAND = ["vampire_katakan", "vampire_garkain", "dun_banner_medic", "ves", "catapult", "thaler", "fiend"]


def shows(canvas, card_id):
    """Whether the line of the card's eyes is on the screen, at either scale."""
    card = load_cards().card(card_id)
    lines = [
        "".join(f"{pixels_in(cell)[half]:06x}," for cell in line) for line in canvas.cells for half in (0, 1)
    ]
    crops = (painted(picture_of(card), card.faction, 14 * scale, 2, scale) for scale in (1, 2))
    return any("".join(f"{colour:06x}," for colour in crop[0]) in line for crop in crops for line in lines)


@each_size
def test_the_card_in_focus_shows_its_picture(size):
    canvas = seated(size, pictures=True, hand=["geralt_of_rivia"]).canvas
    assert shows(canvas, "geralt_of_rivia")
    assert not shows(canvas, "triss_merigold")


@each_size
def test_the_numbers_come_first(size):
    board = {"mine": ["geralt_of_rivia", "ves", "catapult", "commanders_horn siege"], "theirs": ["thaler"]}
    text = seated(size, pictures=True, weather=["biting_frost"], their_passed=True, **board).text
    shown = ["15★", "1▼", "16▲", "◉", "PASSED", "Round 1", "32", "▲31", "your turn"]
    assert [words for words in shown if words not in text] == []


@each_size
def test_a_card_keeps_its_name_and_width_as_the_hand_changes(size):
    def katakan(hand):
        seat = seated(size, pictures=True, hand=hand)
        y = max(y for y, line in enumerate(seat.text.splitlines()[:-4]) if "Katakan" in line)
        x = seat.text.splitlines()[y].index("Katakan")
        return sum(
            seat.canvas.action_at(column, y) is seat.canvas.action_at(x, y) for column in range(size[0])
        )

    assert (
        katakan(HAND) == katakan(HAND[:1]) == katakan([*HAND, "geralt_of_rivia", "scorch"]) >= len("Katakan")
    )


@each_size
def test_no_panel_covers_the_score_or_the_last_cards(size):
    seat = seated(size, "slow", pictures=True, mine=["ves"], theirs=["fiend"], their_passed=True)
    for keys, panel in (("p",), "Enter confirms"), (("enter", "x"), "End of the round"):
        text = seat.press(*keys).text
        assert [words for words in (panel, "Ves", "Fiend", "▲1") if words not in text] == []


@each_size
def test_hovering_inspects_a_card_until_the_next_key(size):
    seat = seated(size, pictures=True, theirs=["fiend"])
    y, line = next((y, line) for y, line in enumerate(seat.text.splitlines()) if "Fiend" in line)
    assert seat.text.count("Fiend") == 1
    assert seat.press(Hover(line.index("Fiend"), y)).text.count("Fiend") > 1
    assert seat.press("right").text.count("Fiend") == 1
    assert seat.state.history == ()


def test_the_opponent_greets_and_has_the_last_word():
    seat = Seat(session(opponent="maud"), (120, 30), pictures=True)
    assert "Lovely day, dearie." in seat.text
    assert "Old Maud: “" in seat.press("c", "y").text


@pytest.mark.parametrize(("palette", "unicode"), [("basic", True), ("dark", False)])
def test_few_colours_or_signs_keep_the_text_faces(palette, unicode):
    assert not Canvas(80, 24, palette, unicode=unicode, pictures=True).pictures
