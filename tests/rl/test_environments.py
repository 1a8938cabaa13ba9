import warnings
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from gwent_cli import Game, GwentError, Move, load_deck, rl
from gwent_cli.cards.random_decks import random_deck
from tests.command import BOTS
from tests.table import PACK, position, random_game


def named(view):
    return {name: value for name, value in zip(rl.FEATURES, rl.observation(view), strict=True) if value}


def play_out(env, seed, choose):
    (_, info), done, rewards = env.reset(seed=seed), False, []
    while not done:
        assert list(info["action_mask"]) == list(env.action_masks())
        _, reward, done, _, info = env.step(choose(np.flatnonzero(info["action_mask"])))
        rewards.append(reward)
    return rewards, info


def test_pettingzoos_own_tests_pass():
    with warnings.catch_warnings(action="ignore"):  # it frowns on any observation with a mask
        api_test(rl.env(), num_cycles=200)
        seed_test(rl.env)
        render_test(rl.env)


@pytest.mark.parametrize("opponent", ["classic", "veteran"])
def test_gymnasiums_own_checks_pass(opponent):
    with pytest.warns(UserWarning, match="spec"):  # which only `gymnasium.make` gives
        check_env(rl.SoloEnv(opponent, render_mode="ansi"))


def test_version_1_of_the_numbers_never_changes():
    listed = "\n".join([*map(str, rl.MOVES), *rl.FEATURES])
    assert (rl.VERSION, len(rl.MOVES), len(rl.FEATURES)) == (1, 643, 1219)
    assert sha256(listed.encode()).hexdigest()[:16] == "5e10be12d2769652"


def test_the_mask_is_the_legal_moves_with_any_standard_decks():
    cards, space = load_deck("starter").card_set, rl.SoloEnv().observation_space
    for seed in range(60):
        decks = [random_deck(cards, Random(2 * seed + seat)) for seat in (0, 1)]
        for game in random_game(seed, decks):
            view = game.view(game.to_move)
            assert {rl.MOVES[action] for action in np.flatnonzero(rl.action_mask(view))} == {
                *game.legal_moves()
            }
            assert rl.observation(view) in space


def test_an_observation_says_what_its_names_say():
    game = position(
        hand=["ves", "ves"], deck=["scorch"], mine=["catapult", "commanders_horn siege"], theirs=["thaler"],
        weather=["biting_frost"], their_hand=["decoy", "ves"], their_revealed=["ves"],
        their_graveyard=["decoy"], round=2, their_lives=1,
    )  # fmt: skip
    assert named(game.view(0)) == pytest.approx(
        {
            "question.turn": 1, "round.2": 1, "weather.close": 1, "lead": 1.5,
            "me.lives": 2, "me.hand_size": 0.2, "me.deck_size": 0.1, "me.score": 1.6,
            "me.siege_score": 1.6, "me.siege_special": 1, "me.leader.foltest_king_of_temeria": 1,
            "me.leader_ready": 1, "me.hand.ves": 2, "me.deck.scorch": 1, "me.board.catapult": 1,
            "opponent.lives": 1, "opponent.hand_size": 0.2, "opponent.score": 0.1,
            "opponent.siege_score": 0.1,
            "opponent.leader.foltest_king_of_temeria": 1, "opponent.leader_ready": 1, "opponent.hand.ves": 1,
            "opponent.board.thaler": 1, "opponent.graveyard.decoy": 1,
        }
    )  # fmt: skip


def test_hidden_cards_and_deck_order_leave_no_mark():
    one = position(deck=["ves", "scorch"], their_hand=["decoy"], their_deck=["ves"])
    other = position(deck=["scorch", "ves"], their_hand=["catapult"], their_deck=["thaler"])
    assert named(one.view(0)) == named(other.view(0))
    assert named(one.view(1)) != named(other.view(1))


def test_the_winner_gets_one_and_the_loser_minus_one():
    env, rewards = rl.env(decks=("monsters", "starter")), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], done, _, _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        env.step(None if done else legal[0] if agent == "player_1" or env._game.scores[0] > 5 else legal[-1])
    assert rewards == {"player_0": 1, "player_1": -1}


def test_the_learner_keeps_its_deck_in_either_seat_and_a_seed_repeats_a_game():
    env, seats = rl.SoloEnv(deck="starter", opponent_deck="monsters"), Counter()
    for seed in range(10):
        rewards, _ = play_out(env, seed, min)
        assert (set(rewards[:-1]), rewards[-1]) == ({0}, -1)
        assert env._view.me.faction == "northern_realms"
        seats[env._view.seat] += 1
    assert len(seats) == 2
    end = env._view
    play_out(env, 9, min)
    assert env._view == end


def test_an_action_that_is_masked_out_forfeits_and_one_that_is_none_is_an_error():
    env = rl.SoloEnv()
    with pytest.raises(GwentError, match="reset"):
        env.step(0)
    env.reset(seed=1)
    for action in -1, len(rl.MOVES), None, 0.5:
        with pytest.raises(GwentError, match="from 0 to 642"):
            env.step(action)
    _, reward, done, _, info = env.step(rl.MOVES.index(Move("pass")))
    assert (reward, done, info["forfeit"][:11]) == (-1, True, "cannot pass")


def test_a_bot_can_be_the_opponent_and_its_forfeit_is_a_win():
    with rl.SoloEnv(f"{BOTS}:Cheats") as env:
        rewards, info = play_out(env, 1, min)
    assert (rewards[-1], "ace_of_spades" in info["forfeit"]) == (1, True)


def test_rendering_shows_the_learners_hand_alone():
    env = rl.SoloEnv(render_mode="ansi")
    env.reset(seed=1)
    assert env.render().count("Hand") == 1


def test_a_custom_card_is_refused():
    custom = next(card for card in PACK.cards.values() if card.effect)
    deck = replace(load_deck("starter", cards=PACK), cards=(custom,) * 12)
    with pytest.raises(GwentError, match="not a standard card"):
        rl.SoloEnv(deck=deck)
    with pytest.raises(GwentError, match="not standard"):
        rl.observation(Game.new(deck, deck, seed=1).view(0))
