"""The campaign that we ship."""

from collections import Counter

import pytest

from gwent_cli import load_cards, load_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.campaign.definition import DIFFICULTIES
from gwent_cli.career.campaign.reader import shipped_campaign
from gwent_cli.career.campaign.rival_decks import original_decks, original_lists, rival_deck
from gwent_cli.career.campaign.sources import collected, sources
from gwent_cli.ui.art.lookup import portrait
from tests.campaign import begun, guided
from tests.table import ids

CAMPAIGN = shipped_campaign()


def test_it_begins_with_the_starter_deck():
    assert Counter(begun(CAMPAIGN).deck.cards) == Counter(load_deck("starter").cards)


def test_it_holds_every_card_and_leader():
    cards = load_cards()
    assert set(sources(begun(CAMPAIGN))) == {
        *cards.leaders,
        *(key for key, one in cards.cards.items() if one.copies),
    }


def test_the_guide_leads_through_the_places_in_order_to_every_card():
    won = guided(begun(CAMPAIGN), until=lambda journey: journey.is_finished)
    assert won.progress.places == list(CAMPAIGN.places)
    done = guided(won)
    assert collected(done) == (254, 254)
    assert (done.beaten, len(done.factions)) == (set(CAMPAIGN.players), 5)


def test_the_shops_ask_what_the_originals_do():
    prices = [price for seller in CAMPAIGN.sellers.values() for _, price in seller.sells]
    assert (len(prices), sum(prices)) == (83, 2_290)


def test_each_player_has_a_face_and_words_of_their_own():
    for key, rival in CAMPAIGN.players.items():
        assert portrait(rival.portrait or key) != portrait("nobody"), key
    said = [(one.character, one.greeting, one.on_winning, one.on_losing) for one in CAMPAIGN.players.values()]
    assert len({words for own in said for words in own} - {""}) == 4 * len(said)


def test_all_fifty_of_the_originals_decks_can_be_read():
    assert (
        sum(bool(original_lists(name).easy and original_lists(name).hard) for name in original_decks()) == 50
    )


@pytest.mark.parametrize(
    ("difficulty", "strength"), [("easy", 155), ("normal", 152), ("hard", 164), ("expert", 164)]
)
def test_the_baron_brings_his_list_for_the_difficulty_with_his_prize_on_top(difficulty, strength):
    deck = rival_deck(CAMPAIGN, "baron", difficulty, 0).deck
    assert deck_strength(deck) == strength
    assert "sigismund_dijkstra" in ids(deck.top)


def test_only_expert_changes_who_plays_the_cards():
    agents = {level: {one.agent_on(level) for one in CAMPAIGN.players.values()} for level in DIFFICULTIES}
    assert list(agents.values()) == [{"classic"}, {"classic"}, {"classic"}, {"veteran", "master"}]


def test_on_expert_the_strongest_decks_come_in_their_easy_lists():
    easy, hard, expert = (
        rival_deck(CAMPAIGN, "sasha", level, 0).deck for level in ("easy", "hard", "expert")
    )
    assert expert == easy != hard
