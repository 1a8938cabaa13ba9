"""Leaders (R9)."""

import pytest

from gwent_cli import Deck, Game, GwentError, load_cards
from gwent_cli.engine.leaders import LEADERS as ABILITIES
from tests.table import LEADERS, board, ids, legal, me, play, position, them

PASSIVE = ["cancel_leader", "extra_card", "random_medic", "double_spies", "half_weather"]
UNUSABLE = {
    "play_frost": {"deck": ["impenetrable_fog"], "hand": ["biting_frost"]},
    "play_fog": {"deck": ["skellige_storm"]},
    "play_rain": {"deck": ["skellige_storm"]},
    "play_any_weather": {"deck": ["scorch"]},
    "clear_weather": {},
    "horn_close": {"mine": ["mardroeme close"]},
    "horn_ranged": {"mine": ["commanders_horn ranged"]},
    "horn_siege": {"mine": ["commanders_horn siege"]},
    "scorch_close": {"theirs": ["ves", "rainfarn"]},
    "scorch_ranged": {"theirs": ["philippa_eilhart"]},
    "scorch_siege": {"theirs": ["catapult", "vesemir"]},
    "peek_three": {"their_hand": []},
    "take_enemy_discard": {"graveyard": ["ves"], "their_graveyard": ["geralt_of_rivia"]},
    "take_own_discard": {"graveyard": ["scorch"], "their_graveyard": ["ves"]},
    "discard_two_pick_one": {"hand": ["ves"], "deck": ["ves"]},
    "move_agile": {"mine": ["ves", "kayran close"], "weather": ["biting_frost"]},
    "reshuffle_graveyards": {"graveyard": ["geralt_of_rivia", "scorch"]},
}


def used(ability, *picks, **table):
    game = position(leader=ability, **table)
    play(game, "leader", *(f"choose {pick}" for pick in picks))
    return game


def test_every_leader_has_an_ability_and_a_test():
    assert set(LEADERS) == set(ABILITIES) == {*PASSIVE, *UNUSABLE}


@pytest.mark.parametrize("ability", UNUSABLE)
def test_a_leader_without_a_target_is_refused_with_what_it_needs(ability):
    game = position(leader=ability, **UNUSABLE[ability])
    assert "leader" not in legal(game)
    with pytest.raises(GwentError, match=r"the leader needs \w"):
        play(game, "leader")


@pytest.mark.parametrize("ability", PASSIVE)
def test_a_passive_leader_takes_no_turn(ability):
    game = position(leader=ability)
    assert ("leader" in legal(game), me(game).leader_status) == (False, "passive")


def test_each_player_has_their_own_leader_once_a_match():
    game = used("horn_close", their_leader="horn_close")
    assert "leader" in legal(game)
    play(game, "pass", "pass")
    assert (game.to_move, me(game).leader_status, them(game).leader_status) == (0, "spent", "ready")
    assert "leader" not in legal(game)


@pytest.mark.parametrize(
    ("ability", "card"),
    [("play_frost", "biting_frost"), ("play_fog", "impenetrable_fog"), ("play_rain", "torrential_rain")],
)
def test_weather_from_the_deck(ability, card):
    game = used(ability, deck=["ves", card, "catapult", card])
    assert ids(game.view(0).weather) == [card]
    assert game.position()["players"][0]["deck"] == ["ves", "catapult", card]
    assert ids(me(used(ability, deck=[card], weather=[card])).graveyard) == [card]


def test_any_weather_is_offered_in_sorted_order():
    game = used("play_any_weather", deck=["skellige_storm", "ves", "clear_weather"], weather=["biting_frost"])
    assert legal(game) == ["choose clear_weather", "choose skellige_storm"]
    play(game, "choose clear_weather")
    assert game.view(0).weather == ()


def test_clearing_the_weather():
    assert used("clear_weather", mine=["ves"], weather=["biting_frost"]).scores == (5, 0)


@pytest.mark.parametrize(("row", "score"), [("close", 22), ("ranged", 21), ("siege", 25)])
def test_a_leaders_horn_doubles_its_row_and_is_buried_as_a_card(row, score):
    game = used(f"horn_{row}", mine=["ves", "cynthia", "catapult"])
    assert game.scores == (score, 0)
    play(game, "pass", "pass")
    assert "commanders_horn" in ids(me(game).graveyard)


@pytest.mark.parametrize(
    ("row", "burnt"), [("close", "vesemir"), ("ranged", "dethmold"), ("siege", "catapult")]
)
def test_a_leader_scorches_one_row(row, burnt):
    game = used(f"scorch_{row}", theirs=["vesemir", "ves", "dethmold", "cynthia", "catapult", "ballista"])
    assert ids(them(game).graveyard) == [burnt]


@pytest.mark.parametrize(("size", "seen"), [(5, 3), (2, 2)])
def test_a_peek_shows_up_to_three_cards(size, seen):
    hand = ["ves", "catapult", "dethmold", "scorch", "decoy"][:size]
    shown = ids(used("peek_three", their_hand=hand).view(0).opponent.hand)
    assert (len(set(shown) & set(hand)), shown.count("unknown")) == (seen, size - seen)


@pytest.mark.parametrize(
    ("ability", "card"), [("take_own_discard", "catapult"), ("take_enemy_discard", "thaler")]
)
def test_an_empty_handed_leader_takes_a_card_that_can_then_be_played(ability, card):
    game = used(ability, card, hand=[], graveyard=["catapult"], their_graveyard=["thaler"], their_passed=True)
    assert (legal(game), game.scores) == ([f"play {card}", "pass"], (0, 0))
    assert ids(game.view(1).opponent.hand) == [card]


def test_two_open_discards_buy_one_secret_card_and_no_token():
    hand, deck = ["cow", "ves", "scorch"], ["dethmold", "catapult"]
    game = used("discard_two_pick_one", "cow", "scorch", "catapult", hand=hand, deck=deck)
    assert (ids(me(game).hand), ids(me(game).graveyard)) == (["ves", "catapult"], ["cow", "scorch"])
    assert (board(me(game)), ids(game.view(1).opponent.hand)) == ([], ["unknown"] * 2)


def test_agile_units_move_only_where_they_are_stronger():
    game = used("move_agile", mine=["yaevinn close", "harpy ranged", "ves", "commanders_horn ranged"])
    assert (ids(me(game).row("close")), ids(me(game).row("ranged"))) == (["ves"], ["harpy", "yaevinn"])


def test_crach_shuffles_back_only_plain_units_each_to_its_own_deck():
    game = used(
        "reshuffle_graveyards", graveyard=["ves", "triss_merigold", "decoy"], their_graveyard=["thaler"]
    )
    assert (ids(me(game).deck), ids(them(game).deck)) == (["ves"], ["thaler"])
    assert ids(me(game).graveyard) == ["triss_merigold", "decoy"]


def test_the_white_flame_cancels_active_and_passive_leaders():
    game = position(leader="horn_close", their_leader="cancel_leader")
    assert ("leader" in legal(game), me(game).leader_status) == (False, "cancelled")
    game = position(
        leader="half_weather", their_leader="cancel_leader", mine=["ves"], weather=["biting_frost"]
    )
    assert game.scores == (1, 0)


@pytest.mark.parametrize(("rival", "dealt"), [("extra_card", 11), ("cancel_leader", 10)])
def test_daisy_deals_an_eleventh_card_unless_cancelled(rival, dealt):
    cards = load_cards()
    decks = [
        Deck("", cards.leader(LEADERS[each]), (cards.card("ves"),) * 22, cards)
        for each in ("extra_card", rival)
    ]
    game = Game.new(*decks, seed=0)
    if "first" in legal(game):
        play(game, "first")
    assert len(me(game).hand) == dealt


def test_the_invader_leaves_picks_to_chance_except_a_heros():
    def after(move, seed=0):
        hand, fallen = ["birna_bran", "menno_coehoorn"], ["ves", "catapult"]
        game = position(
            hand=hand, graveyard=fallen, leader="take_own_discard", their_leader="random_medic", seed=seed
        )
        play(game, move)
        return game

    for move in ("birna_bran", "leader"):
        assert {ids(me(after(move, seed)).graveyard)[0] for seed in range(12)} == {"ves", "catapult"}
        assert after(move).to_move == 1
    assert legal(after("menno_coehoorn")) == ["choose ves", "choose catapult"]
