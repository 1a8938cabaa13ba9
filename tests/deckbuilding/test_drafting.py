from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gwent_cli import load_cards, load_deck
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.legality import problems
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.opponent_deck import opponent_deck
from gwent_cli.deckbuilding.counter import CounterDraft, counter_deck
from gwent_cli.deckbuilding.counter_matrix import fitted_matrix
from gwent_cli.deckbuilding.matched import matched_deck
from gwent_cli.deckbuilding.roles import ROLES


def matrix_of(**bases):
    roles = {role: {"base": bases.get(role, 0), "rival": {}, "own": {}} for role in ROLES}
    return fitted_matrix() | {"roles": roles}


def test_random_decks_are_legal_and_varied():
    rng = Random(1)
    decks = [random_deck(load_cards(), rng) for _ in range(300)]
    assert [problem for deck in decks for problem in problems(deck)] == []
    assert len({deck.leader for deck in decks}) == 22
    assert min(map(deck_strength, decks)) < 140 < 250 < max(map(deck_strength, decks))


def test_a_weather_leader_gets_the_card_it_fetches():
    cards = load_cards()
    decks = [random_deck(cards, Random(n), leader=cards.leader("francesca_pureblood_elf")) for n in range(20)]
    assert all(cards.card("biting_frost") in deck.cards for deck in decks)


@pytest.mark.parametrize("faction", FACTIONS)
@pytest.mark.parametrize("name", ["starter", "baron", "nilfgaard"])
def test_a_matched_deck_is_legal_and_within_eight_percent(name, faction):
    rival = load_deck(name)
    for seed in range(8):
        deck = matched_deck(rival, Random(seed), faction=faction)
        assert (deck.faction, problems(deck)) == (faction, [])
        assert deck_strength(deck) == pytest.approx(deck_strength(rival), rel=0.08)


@pytest.mark.parametrize("copies", [0, 20])
@pytest.mark.parametrize("wanted", ["matched", "counter"])
def test_a_rival_out_of_all_reach_still_gets_a_legal_opponent(wanted, copies):
    rival = replace(load_deck("monsters"), cards=load_deck("monsters").cards * copies)
    assert problems(opponent_deck(wanted, rival, seed=1)) == []


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_counter_deck_is_legal_and_follows_from_its_seed(faction):
    first, second = (counter_deck(load_deck("skellige"), Random(1), faction=faction) for _ in range(2))
    assert first == second
    assert (first.deck.faction, problems(first.deck)) == (faction, [])


def test_frost_is_drafted_against_close_combat_and_the_reason_is_given():
    card = load_cards().card
    brawlers = replace(load_deck("monsters"), cards=(card("fiend"),) * 22)
    archers = replace(brawlers, cards=(card("dethmold"),) * 22)
    deck, reasons = counter_deck(brawlers, Random(1), faction="nilfgaard")
    assert any("Biting Frost: 100% of their strength is close combat" in reason for reason in reasons)
    assert card("biting_frost") in deck.cards
    assert card("biting_frost") not in counter_deck(archers, Random(1), faction="nilfgaard").deck.cards


def test_what_is_unavailable_is_dropped_and_the_plain_generator_fills_the_rest():
    deck = counter_deck(
        load_deck("monsters"), Random(1), faction="skellige", matrix=matrix_of(fog=9, horn=-2)
    ).deck
    assert [card.id for card in deck.cards if not card.is_unit] == ["impenetrable_fog"] * 3
    assert problems(deck) == []


def test_roles_are_drawn_by_the_squares_of_what_is_missing():
    """Of two roles that lack 30 and 10 cards, the first should come nine times in ten."""
    matrix, rival = matrix_of(close=30, ranged=10), load_deck("monsters")
    draft = Counter()
    for seed in range(60):
        picks = CounterDraft(rival, matrix, [])
        groups = [(load_cards().card(name),) for name in ("ves", "dethmold")]
        picks.pick(groups, 1, Random(seed), fill=False)
        draft[picks.picks[0].id] += 1
    assert 50 <= draft["ves"] < 60
