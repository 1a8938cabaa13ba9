import pytest

from gwent_cli import GwentError
from gwent_cli.ui.plain.typed_move import typed_move
from tests.table import position

HAND = ["yennefer_of_vengerberg", "mysterious_elf", "decoy", "commanders_horn", "crone_weavess"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("play Yen", "play yennefer_of_vengerberg"),
        ("play Avallac'h", "play mysterious_elf"),
        ("play crone", "play crone_weavess"),
        ("PLAY Commander's Horn siege", "play commanders_horn siege"),
        ("play decoy on Jaskier", "play decoy close on dandelion"),
        ("pass", "pass"),
    ],
)
def test_a_card_may_go_by_any_of_its_names(typed, move):
    assert str(typed_move(typed, position(hand=HAND, mine=["dandelion"]).view(0))) == move


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("play horn", "the choices are"),
        ("play Ciri", "not in the hand"),
        ("play Yenefer", "Did you mean Yenn"),
    ],
)
def test_a_move_that_is_not_plain_is_refused(typed, complaint):
    with pytest.raises(GwentError, match=complaint):
        typed_move(typed, position(hand=HAND).view(0))
