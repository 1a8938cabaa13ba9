"""The tactic agents find a legal move whatever the cards."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import Card, Deck, Game, GwentError, load_cards, make_agent
from gwent_cli.ai.tactics import Tactic
from gwent_cli.cards.card_set import CardSet
from tests.table import position

PACK = load_cards(Path(__file__).parents[2] / "xml" / "example_pack.xml")
ODDITIES = [
    Card("roamer", "Roamer", "Roamer", "neutral", "unit", 3, ("close", "ranged", "siege"), ("morale", "spy")),
    Card("surgeon", "Surgeon", "Surgeon", "neutral", "unit", 3, ("ranged", "siege"), ("medic", "scorch")),
    Card("bugle", "Bugle", "Bugle", "neutral", "special", 0, ("siege",), ("horn",)),
    Card("blank", "Blank", "Blank", "neutral", "special"),
    Card("thief", "Thief", "Thief", "neutral", "unit", 1, ("close",), effect="Give(Choose(OPPONENT_HAND))"),
]
ECHO = Card("echo", "Echo", "Echo", "neutral", "unit", 1, ("close",), effect="Summon(Create('echo'))")
CARDS = CardSet([*PACK.cards.values(), *ODDITIES, ECHO], PACK.leaders.values())
EVENTFUL = [card for card in CARDS.cards.values() if card.abilities or card.effect or not card.is_unit]
EVENTFUL.remove(CARDS.card("echo"))
SPECS = (
    ["veteran"] * 6 + ["classic", "classic:repaired=true"] * 3 + [f"classic:tactic={name}" for name in Tactic]
)


@settings(max_examples=80)
@given(st.integers(0, 2**32))
def test_they_finish_games_with_any_leader_and_any_cards(seed):
    rng = random.Random(seed)
    leaders = rng.choices(list(CARDS.leaders.values()), k=2)
    decks = [Deck("", leader, tuple(rng.choices(EVENTFUL, k=rng.randrange(25))), CARDS) for leader in leaders]
    game, agents = Game.new(*decks, seed=seed), [make_agent(spec, seed=seed) for spec in rng.sample(SPECS, 2)]
    while not game.is_over:
        move = agents[game.to_move].choose(game.view(game.to_move)).move
        assert move in game.legal_moves()
        game.play(move)


@pytest.mark.parametrize("spec", ["classic", "veteran"])
def test_they_play_on_when_decks_and_the_opposing_hand_are_only_counts(spec):
    hand = ["thaler", "nekker", "decoy"]
    game = position(hand=hand, deck=9, their_hand=4, their_deck=9, their_passed=True, theirs=["ves"], lives=1)
    agent, moves = make_agent(spec, seed=0), []
    while not game.is_over:
        moves.append(agent.choose(game.view(0)).move)
        game.play(moves[-1])
    assert "thaler" in [move.card for move in moves]


@pytest.mark.parametrize("spec", ["classic", "veteran"])
def test_they_play_a_match_out_with_a_card_that_never_ends(spec):
    game = position(cards=CARDS, hand=["echo", "ves"], lives=1, their_lives=1)
    agent, kinds = make_agent(spec, seed=0), []
    game.play("play echo")
    while not game.is_over:
        kinds += [event.kind for event in game.play(agent.choose(game.view(game.to_move)).move)]
    assert (game.winner, kinds[-1]) == (0, "game_ended")


def test_an_agent_asked_out_of_turn_says_so():
    with pytest.raises(GwentError, match="seat 1 has nothing to decide"):
        make_agent("classic", seed=0).choose(position().view(1))
