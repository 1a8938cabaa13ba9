"""Strength (R5)."""

import pytest

from gwent_cli.cards.card import ROWS
from tests.table import me, play, position, them

COMMANDO, EXPERT = "blue_stripes_commando", "kaedweni_siege_expert"
FROST, FOG, RAIN = ["biting_frost"], ["impenetrable_fog"], ["torrential_rain"]
WARRIORS = ["clan_an_craite_warrior"] * 2

EXAMPLES = [  # R5.7
    ([COMMANDO] * 3, {}, [12, 12, 12]),
    ([COMMANDO] * 3, {"weather": FROST}, [3, 3, 3]),
    (["catapult", "catapult", EXPERT, "commanders_horn siege"], {}, [34, 34, 2]),
    (["catapult", "catapult", EXPERT, "commanders_horn siege"], {"weather": RAIN}, [6, 6, 2]),
    ([EXPERT] * 3, {}, [3, 3, 3]),
    (["dandelion", "ves"], {}, [2, 10]),
    (["dandelion", "ves", "geralt_of_rivia", "commanders_horn close"], {}, [4, 10, 15]),
    (["milva", "havekar_healer"], {"weather": FOG}, [1, 1]),
    (["isengrim_faoiltiarna", "olgierd_von_everec", "dennis_cranmer"], {}, [10, 7, 8]),
    ([*WARRIORS, "zoltan_chivay"], {"weather": FROST, "leader": "half_weather"}, [6, 6, 2]),
    (["stefan_skellen", "mysterious_elf"], {"weather": FROST, "their_leader": "double_spies"}, [2, 0]),
]


def strengths(player):
    return [points for row in ROWS for points in player.strengths(row)]


@pytest.mark.parametrize(("units", "table", "expected"), EXAMPLES)
def test_the_worked_examples(units, table, expected):
    game = position(mine=units, **table)
    assert strengths(me(game)) == expected
    assert game.scores == (sum(expected), 0)


def test_weather_leaves_a_zero_at_zero():
    assert strengths(me(position(mine=["havekar_healer"], weather=FOG))) == [0]


def test_king_bran_rounds_down_and_shelters_only_his_own_side():
    game = position(
        mine=["redanian_foot_soldier", "ves"], theirs=["ves"], weather=FROST, leader="half_weather"
    )
    assert (strengths(me(game)), strengths(them(game))) == ([0, 2], [1])


def test_a_bond_reaches_past_other_units():
    assert strengths(me(position(mine=[COMMANDO, "ves", COMMANDO, COMMANDO]))) == [12, 5, 12, 12]


def test_boosts_stop_at_their_own_row_and_side():
    game = position(mine=["dandelion", COMMANDO, "milva"], theirs=[COMMANDO, "keira_metz"])
    assert (strengths(me(game)), strengths(them(game))) == ([2, 8, 10], [4, 5])


def test_morale_reaches_later_arrivals():
    game = position(hand=[EXPERT, "ballista", "ves"], their_passed=True)
    play(game, EXPERT, "ballista")
    assert strengths(me(game)) == [1, 7]


def test_a_decoy_gains_nothing():
    game = position(mine=["decoy close", "isengrim_faoiltiarna", "commanders_horn close"])
    assert strengths(me(game)) == [0, 10]


def test_a_spy_gains_from_the_row_it_lies_in():
    game = position(hand=["prince_stennis"], theirs=["commanders_horn close"])
    play(game, "prince_stennis")
    assert game.scores == (0, 10)


def test_two_treacherous_leaders_do_not_stack():
    game = position(mine=["prince_stennis"], leader="double_spies", their_leader="double_spies")
    assert game.scores == (10, 0)
