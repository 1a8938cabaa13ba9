"""Positions as JSON."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import Game, GwentError, load_deck
from tests.damage import JSON_VALUES, damaged
from tests.table import play, position, random_game

BUSY = position(
    hand=["decoy", "birna_bran"],
    revealed=["decoy"],
    graveyard=["ves"],
    mine=["catapult", "commanders_horn siege"],
    theirs=["cow"],
    weather=["biting_frost"],
).position() | {"round": 2, "round_scores": [[3, 4]]}


@pytest.mark.parametrize("seed", range(5))
def test_every_position_of_a_game_survives_a_round_trip(seed):
    for game in random_game(seed):
        if game.is_over or game.view(game.to_move).question == "turn":
            twin = Game.from_position(json.loads(json.dumps(game.position())), seed=0)
            assert twin.position() == game.position()
            assert (twin.legal_moves(), twin.scores, twin.winner) == (
                game.legal_moves(),
                game.scores,
                game.winner,
            )


def test_unknown_cards_go_by_count():
    players = position(their_hand=4, their_deck=9).position()["players"]
    assert (players[1]["hand"], players[1]["deck"]) == (4, 9)


def test_there_is_no_position_during_setup_or_a_pick():
    picking = Game.from_position(BUSY, seed=0)
    play(picking, "birna_bran")
    for game in (picking, Game.new(load_deck("monsters"), load_deck("monsters"), seed=0)):
        with pytest.raises(GwentError, match="between two turns"):
            game.position()


@pytest.mark.parametrize(
    ("player", "complaint"),
    [
        ({"hand": ["ves", "catapolt"]}, r"players\[0\].hand\[1\]: .*Did you mean Catapult"),
        ({"hnad": []}, "Did you mean hand"),
        ({"close": "ves"}, 'close: should be a list, not "ves"'),
        ({"lives": 3}, "lives: should be from 0 to 2"),
        ({"close": ["scorch"]}, "cannot lie in a row"),
        ({"specials": {"close": "ves"}}, "does not go in a special slot"),
        ({"revealed": ["ves"]}, "not in the hand"),
        ({"deck": 10**9}, "deck: should be from 0 to"),
    ],
)
def test_a_fault_is_named_with_its_place(player, complaint):
    first, second = BUSY["players"]
    with pytest.raises(GwentError, match=complaint):
        Game.from_position(BUSY | {"players": [first | player, second]}, seed=0)


@settings(max_examples=150)
@given(st.randoms(), JSON_VALUES | st.sampled_from(["ves", "decoy", "scorch", "cow", "mardroeme", "unknown"]))
def test_a_damaged_position_is_refused_or_plays_to_the_end(rng, junk):
    game = None
    with suppress(GwentError):
        game = Game.from_position(damaged(BUSY, junk, rng), seed=0)
    for _ in range(100):
        if game and not game.is_over:
            game.play(game.legal_moves()[0])
    assert not game or game.is_over


def test_cards_and_leaders_may_be_typed_by_name():
    def loaded(leader, hand, weather):
        players = [{"leader": leader, "hand": hand}, {"leader": "king_bran", "hand": ["ves"]}]
        position = {"round": 1, "turn": 0, "weather": [{"card": weather, "owner": 0}], "players": players}
        return Game.from_position(position, seed=1).position()

    typed = loaded("Siegemaster", ["Geralt", " DETHMOLD ", "Síle de Tansarville"], "Biting Frost")
    by_id = ["geralt_of_rivia", "dethmold", "sile_de_tansarville"]
    assert typed == loaded("foltest_the_siegemaster", by_id, "biting_frost")
