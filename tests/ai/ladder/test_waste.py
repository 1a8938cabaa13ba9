import pytest

from gwent_cli import Move, load_deck
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.ladder.waste import is_wasted
from tests.ai.ladder.test_character import choice, turns
from tests.table import position


@pytest.mark.parametrize(
    ("wasted", "move", "table"),
    [
        (True, "play scorch", {"hand": ["scorch"], "theirs": ["geralt_of_rivia"]}),
        (True, "play scorch", {"hand": ["scorch"], "mine": ["ves", "ves"], "theirs": ["ves"]}),
        (False, "play scorch", {"hand": ["scorch"], "mine": ["ves"], "theirs": ["ves"]}),
        (True, "play biting_frost", {"hand": ["biting_frost"], "theirs": ["catapult"]}),
        (False, "play biting_frost", {"hand": ["biting_frost"], "theirs": ["ves"]}),
        (True, "play clear_weather", {"hand": ["clear_weather"], "mine": ["ves"]}),
        (True, "play commanders_horn siege", {"hand": ["commanders_horn"], "mine": ["ves"]}),
        (False, "play commanders_horn close", {"hand": ["commanders_horn"], "mine": ["ves"]}),
        (False, "leader", {"leader": "scorch_siege", "theirs": ["catapult", "catapult"]}),
        (True, "leader", {"leader": "play_any_weather", "deck": ["biting_frost", "torrential_rain"]}),
        (False, "leader", {"leader": "take_own_discard", "graveyard": ["catapult"]}),
        (False, "play thaler", {"hand": ["thaler"]}),
        (False, "pass", {}),
    ],
)
def test_what_is_wasted(wasted, move, table):
    assert is_wasted(position(**table).view(0), Move.parse(move)) == wasted


def test_no_mistake_is_a_scorch_with_nothing_to_burn():
    game = position(hand=["scorch", "ves", "catapult"], theirs=["geralt_of_rivia"], their_hand=["ves"] * 4)
    moves = {str(choice("dagna:mistakes=1,mistake_size=1", game, seed=seed).move) for seed in range(30)}
    assert len(moves) > 1
    assert "play scorch" not in moves


def test_conduct_stops_the_brain_from_wasting_a_card(home):
    home.mkdir()
    (home / "opponents.toml").write_text('[hasty]\nbrain = "classic"')
    played = [turn for seed in range(6) for turn in turns("hasty:conduct=off", seed, load_deck("maud"))]
    views = [view for view, decision in played if view.question == "turn" and is_wasted(view, decision.move)]
    decisions = [(view, choice("hasty", view)) for view in views]
    assert any(decision.rule == "no_waste" for _, decision in decisions)
    assert all(decision.rule == "stall" for view, decision in decisions if is_wasted(view, decision.move))


@pytest.mark.parametrize("rung", list(ladder())[:-1])
def test_a_card_goes_for_nothing_only_to_gain_a_turn(rung):
    for view, decision in turns(rung, 1, load_deck("maud")):
        if view.question == "turn" and is_wasted(view, decision.move):
            assert decision.rule in ("stall", "planned")
