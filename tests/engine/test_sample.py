"""What `View.sample` deals the opponent."""

from collections import Counter
from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

from gwent_cli import Game, GwentError, load_deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.strength import deck_strength
from tests.table import faction_decks, ids, play, position, random_game, them


def hidden(game, seat=1):
    side = game.view(seat).me
    return side.hand + side.deck


@pytest.mark.parametrize("own", ["starter", "monsters", "nilfgaard"])
def test_the_guess_is_a_legal_deck_about_as_strong_as_ones_own(own):
    deck = load_deck(own)
    view = Game.new(deck, deck, seed=1).view(0)
    guesses = [replace(deck, cards=hidden(view.sample(seed=seed))) for seed in range(40)]
    assert fmean(map(deck_strength, guesses)) == pytest.approx(deck_strength(deck), rel=0.1)
    assert [fault for guess in guesses for fault in problems(guess)] == []
    assert len(set(guesses)) > 15


def test_a_weak_deck_expects_a_weak_one_in_any_faction():
    for theirs in faction_decks():
        views = [Game.new(load_deck(own), theirs, seed=1).view(0) for own in ("starter", "northern_realms")]
        weak, strong = (deck_strength(replace(theirs, cards=hidden(view.sample(seed=1)))) for view in views)
        assert weak < 0.8 * strong


def test_a_bonded_card_suggests_its_partner_and_a_muster_rules_its_own_out():
    deck = ids(load_deck("northern_realms").cards)
    bond = position(theirs=["catapult"], deck=deck, their_hand=5, their_deck=20).view(0)
    assert fmean(ids(hidden(bond.sample(seed=seed))).count("catapult") for seed in range(20)) > 0.7
    leader = load_deck("monsters").leader.id
    muster = position(theirs=["nekker"], deck=deck, their_hand=5, their_deck=20, their_leader=leader).view(0)
    assert all("nekker" not in ids(hidden(muster.sample(seed=seed))) for seed in range(20))


def test_with_the_true_deck_the_unseen_cards_are_the_true_ones():
    right = []
    for seed, decks in enumerate(product(faction_decks(), repeat=2)):
        for game in random_game(seed, decks):
            sample = game.view(0).sample(seed=seed, opponent_deck=decks[1])
            assert sample.view(0).to_dict() == game.view(0).to_dict()
            right.append(Counter(hidden(sample)) == Counter(hidden(game)))
    assert fmean(right) > 0.9  # a card that has changed hands can leave it in doubt


def test_cards_that_are_always_dealt_are_in_the_hand():
    deck = load_deck("tutorial")
    game = Game.new(deck, deck, seed=1)
    play(game, "keep", "keep")
    assert deck.top
    assert Counter(deck.top) <= Counter(them(game.view(0).sample(seed=5, opponent_deck=deck)).hand)


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (load_deck("monsters"), "plays Northern Realms, but Monsters is Monsters"),
        (load_deck("starter"), "has 41 unseen cards, but Starter"),
        ("starter", "should be a Deck"),
    ],
)
def test_a_deck_that_cannot_be_the_opponents_is_refused(deck, cause):
    with pytest.raises(GwentError, match=cause):
        position(their_hand=1, their_deck=40).view(0).sample(seed=1, opponent_deck=deck)


def test_equal_views_hash_alike_and_others_seldom_do():
    views = [(game.view(0), game.copy().view(0)) for game in random_game(3)]
    assert all(hash(one) == hash(twin) for one, twin in views)
    assert len({hash(view) for view, _ in views}) > 0.8 * len(views)
