from itertools import islice

import pytest

from gwent_cli import load_cards
from gwent_cli.deckbuilding.counter import scaled_traits
from tools.counter_matrix import fit_matrix, sample_games

card = load_cards().card


def test_the_fit_finds_a_planted_weakness():
    def edge(ours, theirs):
        return ours.cards.count(card("impenetrable_fog")) * (scaled_traits(theirs)["ranged"] - 24) / 200

    games = islice(sample_games(1), 600)
    scores = [0.5 + edge(*game.decks) - edge(*game.decks[::-1]) for game in games]
    roles = fit_matrix(scores, 1)["roles"]
    assert roles["fog"]["rival"]["ranged"] == pytest.approx(0.5, abs=0.1)
    assert roles["rain"]["rival"] == {}
