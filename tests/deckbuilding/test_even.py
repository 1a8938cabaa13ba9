from collections import Counter
from dataclasses import replace

import pytest

from gwent_cli import load_cards, load_deck
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.ladder.signatures import SIGNATURES
from gwent_cli.cards.legality import problems
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.opponent_deck import even_deck
from gwent_cli.deckbuilding.even import is_even
from gwent_cli.deckbuilding.level import edge


def made_for(rival, rung, seed=1):
    return even_deck(load_deck(rung), rung, load_deck(rival), seed=seed)


@pytest.mark.parametrize("rival", ["northern_realms", "nilfgaard", "skellige"])
@pytest.mark.parametrize("rung", ladder())
def test_each_rung_comes_level_and_stays_itself(rung, rival):
    own, deck = load_deck(rung), made_for(rival, rung)
    assert is_even(deck, load_deck(rival))
    assert (deck.name, deck.leader) == (own.name, own.leader)
    signature = Counter(card for card in own.cards if card.id in SIGNATURES[rung])
    assert {card.id for card in signature} == set(SIGNATURES[rung])
    assert not signature - Counter(deck.cards)
    assert all("copies" in problem for problem in problems(deck))


@pytest.mark.parametrize(("rival", "rung"), [("skellige", "pim"), ("skellige", "aurelia"), ("dagna", "maud")])
def test_it_keeps_to_the_limits_where_it_can(rival, rung):
    assert problems(made_for(rival, rung)) == []


def test_a_deck_that_is_level_already_is_left_alone():
    assert made_for("odile", "odile") == load_deck("odile")


def test_the_seed_decides_the_deck():
    assert made_for("monsters", "pim") == made_for("monsters", "pim") != made_for("monsters", "pim", seed=2)


def test_an_opponent_without_a_deck_gets_a_new_one():
    deck = even_deck(None, "classic", rival := load_deck("monsters"), seed=1)
    assert deck.name.startswith("Even ")
    assert is_even(deck, rival)


def test_padding_raises_the_printed_strength_and_lowers_the_level():
    deck = load_deck("northern_realms")
    padded = replace(deck, cards=deck.cards + (load_cards().card("redanian_foot_soldier"),) * 6)
    assert deck_strength(padded) > deck_strength(deck)
    assert edge(padded, deck) < 0


def test_one_decks_edge_is_the_others_deficit():
    first, second = load_deck("nilfgaard"), load_deck("monsters")
    assert edge(first, second) == pytest.approx(-edge(second, first))
    assert edge(first, first) == 0
