"""What holds in every game, tried on random decks and random moves."""

import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import Deck, Game, GwentError, Move, load_cards
from gwent_cli.cards.card import ROWS
from gwent_cli.engine.search import Scenario
from tests.table import random_game

CARDS = load_cards()
COLLECTION = [card for card in CARDS.cards.values() for _ in range(card.copies)]
EVENTFUL = [card for card in COLLECTION if card.abilities or card.kind == "weather" or card.is_agile]
UNTURNED = {card.links[0]: card.id for card in COLLECTION if "berserker" in card.abilities}
SEEDS = st.integers(0, 2**32)


def any_decks(seed):
    """Lists that ignore factions and limits, so that every ability meets every other."""
    rng = random.Random(seed)
    leaders = rng.choices(list(CARDS.leaders.values()), k=2)
    return [
        Deck("", leader, tuple(rng.sample(EVENTFUL, 20) + rng.sample(COLLECTION, 6)), CARDS)
        for leader in leaders
    ]


def census(game):
    """Every card in the game. Berserkers count as unturned, and avengers' tokens not at all."""
    cards = list(game.view(0).weather)
    for seat in (0, 1):
        player = game.view(seat).me
        cards += player.hand + player.deck + player.graveyard
        cards += [card for row in ROWS for card in (*player.row(row), player.special(row)) if card]
    return Counter(UNTURNED.get(card.id, card.id) for card in cards if card.id not in CARDS.vanishing)


@settings(max_examples=120)
@given(SEEDS)
def test_no_card_is_lost_or_duplicated(seed):
    decks = any_decks(seed)
    dealt = Counter(card.id for deck in decks for card in deck.cards)
    for game in random_game(seed, decks):
        players = game.view(0).me, game.view(1).me
        horns = sum(
            each.leader_status == "spent" and each.leader.ability.startswith("horn") for each in players
        )
        assert census(game) == dealt + Counter(commanders_horn=horns)


@settings(max_examples=120)
@given(SEEDS)
def test_every_game_ends_within_three_rounds_and_offers_distinct_moves_until_then(seed):
    for decisions, game in enumerate(random_game(seed, any_decks(seed))):
        moves = game.legal_moves()
        assert decisions < 200
        assert bool(moves) != game.is_over
        assert [Move.parse(str(move)) for move in moves] == list(dict.fromkeys(moves))
    assert len(game.view(0).round_scores) in (2, 3)


@settings(max_examples=25)
@given(SEEDS)
def test_an_illegal_move_changes_nothing(seed):
    rng, decks = random.Random(seed), any_decks(seed)
    everything = list(dict.fromkeys(move for game in random_game(seed, decks) for move in game.legal_moves()))
    for game, untouched in zip(random_game(seed, decks), random_game(seed, decks), strict=True):
        with pytest.raises(GwentError):
            game.play(rng.choice([move for move in everything if move not in game.legal_moves()]))
        assert (game.view(0), game.view(1)) == (untouched.view(0), untouched.view(1))


@settings(max_examples=25)
@given(SEEDS)
def test_a_copy_is_independent_and_has_the_same_future(seed):
    for game in random_game(seed, any_decks(seed)):
        before, twins = (game.view(0), game.view(1)), (game.copy(), game.copy())
        for move in game.legal_moves()[:1]:
            assert twins[0].play(move) == twins[1].play(move)
        assert (game.view(0), game.view(1)) == before


def with_other_secrets(table, seat, rng):
    """The position with this seat's deck reshuffled, and every card that it cannot see replaced."""
    own, opponent = (dict(table["players"][each]) for each in (seat, 1 - seat))
    own["deck"] = rng.sample(own["deck"], len(own["deck"]))
    hidden = len(opponent["hand"]) - len(opponent["revealed"])
    opponent["hand"] = [card.id for card in rng.sample(COLLECTION, hidden)] + opponent["revealed"]
    opponent["deck"] = [card.id for card in rng.sample(COLLECTION, len(opponent["deck"]))]
    return table | {"players": [opponent, own] if seat else [own, opponent]}


@settings(max_examples=12)
@given(SEEDS)
def test_a_view_and_its_previews_are_the_same_whatever_is_hidden(seed):
    rng = random.Random(seed)
    for game in random_game(seed, any_decks(seed)):
        seat = game.to_move
        if game.view(seat).question != "turn":
            continue
        view = Game.from_position(game.position(), seed=1).view(seat)
        other = Game.from_position(with_other_secrets(game.position(), seat, rng), seed=2).view(seat)
        assert view == other
        assert view.to_dict() == other.to_dict()
        assert all(view.preview(move) == other.preview(move) for move in view.legal_moves())
        assert view.sample(seed=3).position() == other.sample(seed=3).position()


def test_one_seed_gives_one_game_in_any_process():
    program = (
        "from tests.flow.matches import record_of\n"
        "for seed in range(3):\n"
        "    print(record_of('veteran', 'classic', seed), record_of('random', 'random', seed))"
    )
    games = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in ("1", "2")
    }
    assert len(games) == 1
    assert games.pop().count(b'"result"') == 6


@settings(max_examples=20)
@given(SEEDS)
def test_a_tried_move_scores_its_changed_rows_alone_and_gets_the_whole_board_right(seed):
    for game in random_game(seed, any_decks(seed)):
        view = game.view(game.to_move)
        before = Scenario.of(view)
        for move in view.legal_moves():
            tried, afresh = before.after_effects(move), Scenario.of(view.preview(move).view)
            for rows, expected in zip(tried.board(), afresh.board(), strict=True):
                assert [row.strengths for row in rows] == [row.strengths for row in expected]
