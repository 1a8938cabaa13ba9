from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from gwent_cli import GwentError, load_cards
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.guide import next_step
from gwent_cli.career.campaign.journey import Journey, Ware
from gwent_cli.career.campaign.sources import collected
from tests.campaign import RECORD, beating, begun, caught_up, guided, played
from tests.table import ids

CATAPULT = Ware("tinker", "catapult", 25)


def with_crowns(journey, crowns):
    return Journey(journey.campaign, structs.replace(journey.progress, crowns=crowns))


def at_the_keep():
    return beating(begun(), "miller", "regulars")


@pytest.mark.parametrize(("score", "crowns"), [(1, 20 + 7 + 30), (0.5, 20), (0, 20 - 7)])
def test_a_wager_is_won_returned_or_lost(score, crowns):
    assert played(begun(), "miller", score, wager=7).progress.crowns == crowns


def test_the_wager_leaves_the_purse_before_the_deal():
    assert rules.sit_down(begun(), "miller", 7, RECORD).progress.crowns == 13


def test_only_the_first_win_brings_the_prize_and_the_purse():
    journey = beating(begun(), "miller", "miller")
    assert (journey.progress.cards["vernon_roche"], journey.progress.crowns) == (1, 50)


def test_a_player_with_no_crowns_plays_for_nothing_and_a_win_starts_a_purse():
    broke = with_crowns(begun(), 0)
    assert broke.most_wager("regulars") == 0
    assert [played(broke, "regulars", score).progress.crowns for score in (0, 1)] == [0, rules.TIP]


@pytest.mark.parametrize(
    ("player", "wager", "cause"),
    [("miller", 11, "from 0 to 10 crowns"), ("miller", -1, "from 0 to"), ("steward", 0, "not reached")],
)
def test_a_match_out_of_reach_is_refused(player, wager, cause):
    with pytest.raises(GwentError, match=cause):
        rules.sit_down(begun(), player, wager, RECORD)


def test_no_second_match_begins_while_one_is_open_or_a_prize_waits():
    with pytest.raises(GwentError, match="not over"):
        rules.sit_down(rules.sit_down(begun(), "miller", 5, RECORD), "regulars", 0, RECORD)
    with pytest.raises(GwentError, match="waiting to be chosen"):
        rules.sit_down(played(begun(), "regulars"), "miller", 0, RECORD)


def test_an_illegal_deck_is_kept_but_not_played():
    journey = begun()
    journey = rules.keep_deck(journey, replace(journey.deck, cards=journey.deck.cards[1:]))
    with pytest.raises(GwentError, match="not legal"):
        rules.sit_down(journey, "miller", 0, RECORD)


def test_a_deck_holds_only_what_is_owned():
    journey = begun()
    with pytest.raises(GwentError, match="you own no Scorch"):
        rules.keep_deck(
            journey, replace(journey.deck, cards=(*journey.deck.cards, load_cards().card("scorch")))
        )


def test_a_trader_offers_three_and_the_two_that_are_left_go_back():
    journey = played(begun(), "regulars")
    first, *others = journey.progress.offer.cards
    journey = rules.choose(journey, first)
    assert (len(set(others) - {first}), journey.progress.cards[first]) == (2, 1)
    assert set(others) <= set(journey.left_in("odds_and_ends"))
    with pytest.raises(GwentError, match="not on offer"):
        rules.choose(journey, others[0])


def test_a_shop_sells_each_copy_once_and_not_on_credit():
    with pytest.raises(GwentError, match="takes 25 crowns, and you have 20"):
        rules.buy(begun(), CATAPULT)
    journey = rules.buy(rules.buy(with_crowns(begun(), 80), CATAPULT), CATAPULT)
    assert (journey.progress.crowns, journey.progress.cards["catapult"]) == (30, 2)
    with pytest.raises(GwentError, match="not for sale"):
        rules.buy(journey, CATAPULT)


def test_a_new_card_takes_the_place_of_the_weakest():
    before = beating(begun(), "miller")
    after = rules.put_in_deck(before, "vernon_roche").deck
    assert (len(after.cards), ids(after.cards).count("vernon_roche")) == (22, 1)
    assert ids(after.cards).count("redanian_foot_soldier") == 1


def test_a_lost_tournament_starts_again_for_no_second_fee():
    journey = caught_up(played(beating(at_the_keep(), "steward"), "lady", 0))
    assert (journey.next_in("cup"), journey.progress.crowns) == ("steward", 50 - 15)
    journey = beating(journey, "steward", "lady")
    assert (journey.is_finished, journey.progress.crowns, journey.progress.cards["scorch"]) == (True, 35, 1)


def test_a_drawn_round_is_played_again_and_none_can_be_skipped():
    assert played(beating(at_the_keep(), "steward"), "lady", 0.5).next_in("cup") == "lady"
    with pytest.raises(GwentError, match="not your next opponent"):
        played(at_the_keep(), "lady")


def test_without_the_fee_the_guide_sends_the_player_to_earn_it():
    journey = with_crowns(at_the_keep(), 0)
    assert (journey.may_enter("cup"), next_step(journey).action) == (False, "play")


def test_extras_join_as_the_players_deck_grows():
    journey = begun()
    assert ids(journey.rival_deck("miller").deck.top) == ["griffin"]
    assert "draug" not in ids(journey.rival_deck("miller").deck.cards)
    journey = guided(journey)
    journey = rules.use_deck(
        journey, replace(journey.deck, cards=tuple(one for one in journey.cards if one.faction != "monsters"))
    )
    assert ids(journey.rival_deck("miller").extras) == ["draug"]


@settings(max_examples=15)
@given(st.integers(), st.floats(0.3, 1))
def test_whatever_is_lost_on_the_way_the_guide_leads_to_every_card(seed, skill):
    luck = Random(seed)
    journey = guided(
        begun(seed=seed),
        score=lambda: 1 if luck.random() < skill else luck.choice((0, 0, 0.5)) if skill < 0.6 else 0.5,
    )
    progress = journey.progress
    assert (journey.is_finished, collected(journey)) == (True, (34, 34))
    assert progress.crowns == 20 + sum(match.crowns for match in progress.played) - 15 - 60
