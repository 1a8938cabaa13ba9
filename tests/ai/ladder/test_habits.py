import pytest

from gwent_cli.ai.ladder.habits import habits_shown
from gwent_cli.ai.ladder.resentment import Resentment
from tests.table import play, position

SPY, WEATHER = {"spy_opening": ["play thaler"]}, {"weather": ["play biting_frost"]}
HAND = ["thaler", "ves", "ves", "ves", "decoy", "scorch", "biting_frost", "commanders_horn", "nekker"]


def habits(*moves, **table):
    """Mine, as the opponent saw them. It answers each move with a Ves."""
    game = position(hand=HAND, their_hand=["ves"] * 9, **table)
    for move in moves:
        play(game, move)
        if move != "pass" and not table.get("their_passed"):
            play(game, "ves")
    return set(habits_shown(game.view(1), 0))


@pytest.mark.parametrize(
    ("moves", "seen"),
    [
        (["thaler"], {"spy_opening"}),
        (["ves", "thaler"], set()),
        (["nekker"], {"muster_opening"}),
        (["ves", "ves", "pass"], {"early_pass"}),
        (["ves", "ves", "ves", "pass"], set()),
        (["biting_frost", "scorch"], {"weather", "scorch"}),
        (["ves", "ves", "commanders_horn close", "pass"], {"horn_finish"}),
        (["ves", "commanders_horn close", "ves", "pass"], set()),
        (["ves", "commanders_horn close"], set()),
        (["ves", "decoy close on ves"], set()),
    ],
)
def test_habits_are_read_from_the_public_turns(moves, seen):
    assert habits(*moves) == seen


def test_a_decoy_on_a_spy_is_a_loop():
    assert habits("decoy siege on thaler", mine=["thaler"]) == {"decoy_loop"}


def test_a_leader_shows_a_habit_too():
    assert habits("leader", leader="play_fog", deck=["impenetrable_fog"]) == {"weather"}


def test_passing_second_is_not_passing_early():
    game = position(turn=1)
    play(game, "pass", "pass")
    assert "early_pass" not in habits_shown(game.view(1), 0)


def level(past, start=0, forgiveness=0.5):
    return Resentment(past, start, forgiveness).levels["spy_opening"]


def test_once_is_no_habit_and_each_repeat_rankles_more():
    assert 0 == level([SPY]) < level([SPY] * 2) < level([SPY] * 3) < level([SPY] * 20) < 1


def test_twice_in_a_match_is_a_repeat():
    assert level([{"spy_opening": ["play thaler"] * 2}]) == level([SPY, SPY])


def test_varied_play_is_forgiven_at_the_speed_of_the_dial():
    past = [SPY] * 3
    assert level([*past, WEATHER]) == pytest.approx(level(past) / 2)
    assert level([*past, WEATHER], forgiveness=0) == level(past)
    assert level([SPY, WEATHER, {}] * 5) == 0


def test_it_may_start_out_resentful():
    assert level([], start=0.4) == 0.4


def test_a_habit_is_answered_for_the_rest_of_its_round():
    resentment, game = Resentment([SPY] * 3, 0, 0.5), position(turn=1, their_hand=["thaler", "ves"])
    guards = []
    for moves in ([], ["thaler"], ["pass", "pass"]):
        play(game, *moves)
        resentment.watch(game.view(0))
        guards.append(resentment.guard(game.view(0)))
    assert guards == [None, "spy_opening", None]


def test_the_horn_finish_is_met_beforehand_in_a_round_that_can_end_the_match():
    resentment = Resentment([{"horn_finish": ["leader"]}] * 2, 0, 0.5)
    assert resentment.guard(position().view(0)) is None
    assert resentment.guard(position(round=2, lives=1).view(0)) == "horn_finish"


def test_it_expects_the_cards_of_known_habits_while_the_player_could_hold_them():
    def expected(**table):
        return [card.id for card in Resentment([SPY] * 2, 0, 0.5).expected(position(**table).view(0))]

    assert expected() == ["thaler"]
    assert expected(mine=["thaler"]) == []
    assert expected(their_leader="king_bran") == []
