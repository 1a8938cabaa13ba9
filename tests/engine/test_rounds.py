"""Setup (R3), turns and results (R4), and the factions' perks (R8)."""

from dataclasses import replace

import pytest

from gwent_cli import Game, GwentError, load_deck
from tests.table import board, ids, legal, me, play, position, them

NILFGAARD, SCOIATAEL, MONSTERS, SKELLIGE = "peek_three", "play_frost", "play_any_weather", "half_weather"


def new_game(mine="northern_realms", theirs="monsters", seed=0):
    return Game.new(load_deck(mine), load_deck(theirs), seed=seed)


def lives(game):
    return me(game).lives, them(game).lives


def test_each_player_is_dealt_ten_and_has_two_lives():
    game = new_game()
    assert (len(me(game).hand), len(them(game).hand), lives(game)) == (10, 10, (2, 2))
    assert sorted(ids(me(game).hand + me(game).deck)) == ids(load_deck("northern_realms").cards)


@pytest.mark.parametrize("factions", [("northern_realms", "monsters"), ("scoiatael", "scoiatael")])
def test_a_coin_picks_who_opens(factions):
    games = [new_game(*factions, seed) for seed in range(10)]
    for game in games:
        play(game, "keep", "keep")
    assert {game.to_move for game in games} == {0, 1}


@pytest.mark.parametrize(("answer", "opener"), [("first", 1), ("second", 0)])
def test_a_lone_scoiatael_picks_who_opens_before_seeing_a_card(answer, opener):
    game = new_game(theirs="scoiatael")
    assert (game.to_move, legal(game), them(game).hand) == (1, ["first", "second"], ())
    play(game, answer, "keep", "keep")
    assert game.to_move == opener


def test_a_redrawn_card_goes_to_the_bottom_and_the_top_card_comes():
    kept, redrawn = new_game(), new_game()
    card = me(kept).hand[0].id
    play(kept, "keep", "keep")
    play(redrawn, f"redraw {card}", "keep", "keep")
    before, after = (game.position()["players"][0] for game in (kept, redrawn))
    assert after["deck"] == [*before["deck"][1:], card]
    assert after["hand"] == [*before["hand"][1:], before["deck"][0]]


def test_two_redraws_are_the_limit_and_the_replacement_may_go_back_too():
    game = new_game()
    for seat in (0, 0, 1, 1):
        assert game.to_move == seat
        play(game, f"redraw {game.view(seat).me.hand[-1].id}")
    assert game.view(game.to_move).question == "turn"


def test_a_match_runs_with_any_list_and_a_top_card_is_always_dealt():
    deck = load_deck("monsters")
    tiny = replace(deck, cards=(), top=(deck.card_set.card("ves"),))
    game = Game.new(tiny, replace(deck, top=tiny.top), seed=0)
    assert (ids(me(game).hand), ids(them(game).hand)[0], len(them(game).hand)) == (["ves"], "ves", 10)


def test_after_a_pass_the_other_player_takes_turn_after_turn():
    game = position(their_hand=["ves"] * 3)
    play(game, "pass", "ves", "ves")
    assert (game.to_move, game.scores) == (1, (0, 10))


def test_an_empty_hand_passes_by_itself_unless_the_leader_is_usable():
    assert me(position(hand=[])).passed
    assert legal(position(hand=[], leader="horn_close")) == ["leader", "pass"]


def test_a_hand_of_unplayable_cards_must_pass_by_choice():
    assert legal(position(hand=["decoy"])) == ["pass"]


def test_a_hand_that_is_empty_as_a_round_begins_sits_it_out_leader_and_all():
    game = position(leader="horn_close")
    play(game, "ves", "pass", "pass")
    assert (game.view(0).round, me(game).passed, game.to_move) == (2, True, 1)


def test_with_both_hands_empty_the_next_round_is_scored_at_once():
    game = position(hand=["vesemir"])
    play(game, "vesemir", "ves")
    assert (game.winner, game.view(0).round_scores) == (0, ((6, 5), (0, 0)))


def test_whoever_took_the_last_round_moves_first_on_a_clear_board():
    game = position(theirs=["ves", "commanders_horn close"], weather=["biting_frost"], turn=1)
    play(game, "pass", "pass")
    assert (lives(game), game.to_move, game.scores, game.view(0).weather) == ((1, 2), 1, (0, 0), ())
    assert (ids(me(game).graveyard), ids(them(game).graveyard)) == (
        ["biting_frost"],
        ["ves", "commanders_horn"],
    )


@pytest.mark.parametrize("turn", [0, 1])
def test_a_tie_costs_both_a_life_and_whoever_passed_last_opens(turn):
    game = position(turn=turn)
    play(game, "pass", "pass")
    assert (lives(game), game.to_move) == ((1, 1), 1 - turn)


@pytest.mark.parametrize(
    ("table", "winner"),
    [
        ({"their_lives": 1}, 0),
        ({"lives": 1}, 1),
        ({"lives": 1, "their_lives": 1}, None),
        ({"lives": 1, "their_lives": 1, "theirs": ["ves"]}, 1),
    ],
)
def test_the_match_ends_when_a_player_has_no_lives(table, winner):
    game = position(round=2, **table)
    play(game, "pass", "pass")
    assert (game.is_over, game.winner, legal(game)) == (True, winner, [])
    with pytest.raises(GwentError, match="the game is over"):
        play(game, "pass")


@pytest.mark.parametrize(("mine", "theirs", "cards"), [(["ves"], [], 2), ([], [], 1), ([], ["ves"], 1)])
def test_northern_realms_draws_only_after_a_win(mine, theirs, cards):
    game = position(mine=mine, theirs=theirs, deck=["catapult"] * 2)
    play(game, "pass", "pass")
    assert len(me(game).hand) == cards


def test_the_northern_draw_comes_in_time_for_an_empty_hand():
    game = position(deck=["catapult"])
    play(game, "ves", "pass")
    assert (game.to_move, legal(game)) == (0, ["play catapult", "pass"])


@pytest.mark.parametrize(("rival", "left"), [(SCOIATAEL, (2, 1)), (NILFGAARD, (1, 1))])
def test_only_a_lone_nilfgaard_wins_ties(rival, left):
    game = position(leader=NILFGAARD, their_leader=rival)
    play(game, "pass", "pass")
    assert lives(game) == left


def test_monsters_keep_one_random_plain_unit_whose_ability_stays_quiet():
    def kept(seed):
        units = ["nekker", "cow", "thaler", "draug", "decoy close"]
        game = position(leader=MONSTERS, mine=units, deck=["nekker"], theirs=["geralt_of_rivia"], seed=seed)
        play(game, "pass", "pass")
        return " ".join(board(me(game)))

    assert set(map(kept, range(30))) == {"cow", "nekker bovine_defense_force", "bovine_defense_force thaler"}


def test_monsters_without_a_plain_unit_keep_nothing():
    game = position(leader=MONSTERS, mine=["draug"])
    play(game, "pass", "pass")
    assert board(me(game)) == []


def test_skellige_raises_two_of_round_twos_dead_with_agile_ones_in_front():
    units = ["yaevinn ranged", "catapult", "hjalmar"]
    game = position(leader=SKELLIGE, round=2, lives=1, mine=units)
    play(game, "pass", "pass")
    assert (ids(me(game).row("close")), ids(me(game).graveyard)) == (["yaevinn"], ["hjalmar"])
    assert game.scores == (14, 0)


def test_skellige_raises_nobody_for_round_two():
    game = position(leader=SKELLIGE, mine=["ves"])
    play(game, "pass", "pass")
    assert board(me(game)) == []


def test_a_medic_raised_by_skellige_picks_before_the_opener_moves():
    medics = ["birna_bran", "havekar_healer", "dun_banner_medic"]
    game = position(leader=SKELLIGE, round=2, graveyard=medics, their_lives=1, theirs=["ves"])
    play(game, "pass", "pass")
    assert (game.to_move, game.view(0).question) == (0, "pick")
    play(game, *legal(game))
    assert (game.to_move, sorted(board(me(game)))) == (1, sorted(medics))
