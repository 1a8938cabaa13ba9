"""What a seat sees (R11), and what it can foresee."""

import json
import pickle

import pytest

from gwent_cli import Game, GwentError, Move
from gwent_cli.engine import seen_by
from tests.table import board, faction_decks, ids, me, play, position, random_game, them


def test_a_view_shows_counts_for_the_opposing_cards_and_the_own_deck_sorted():
    view = position(deck=["ves", "catapult"], their_hand=["scorch"], their_deck=["ves"] * 2).view(0)
    assert (ids(view.opponent.hand), ids(view.opponent.deck)) == (["unknown"], ["unknown"] * 2)
    assert ids(view.me.deck) == ["catapult", "ves"]


def test_a_card_taken_from_the_board_stays_known_until_it_is_played():
    game = position(hand=["decoy", "scorch"], mine=["ves"], their_passed=True)
    play(game, "decoy close on ves")
    assert ids(game.view(1).opponent.hand) == ["ves", "unknown"]
    play(game, "ves")
    assert ids(game.view(1).opponent.hand) == ["unknown"]


def test_only_the_player_who_draws_sees_the_cards():
    events = play(position(hand=["thaler"], deck=["ves"]), "thaler")
    drawn = [
        [ids(event.cards) for event in seen_by([seat], events) if event.kind == "drew"] for seat in (0, 1)
    ]
    assert drawn == [[["ves"]], [["unknown"]]]


def test_the_waiting_seat_sees_neither_moves_nor_the_options_of_a_pick():
    game = position(leader="play_any_weather", deck=["biting_frost"])
    play(game, "leader")
    view = game.view(1)
    assert (view.question, view.choice, view.legal_moves()) == (None, None, ())
    assert ids(game.view(0).choice.options) == ["biting_frost"]


def test_a_view_does_not_change_as_the_game_goes_on():
    game = position()
    view = game.view(0)
    play(game, "ves")
    assert (ids(view.me.hand), view.me.score) == (["ves"], 0)


def test_a_preview_shows_the_true_result_and_changes_nothing():
    game = position(hand=["nekker"], deck=["nekker"], mine=["dandelion"])
    view = game.view(0)
    preview = view.preview("play nekker")
    assert (preview.certain, preview.view.me.score, view.swing("play nekker")) == (True, 10, 8)
    assert view == game.view(0)


def test_a_preview_leaves_drawn_cards_unknown():
    preview = position(hand=["thaler"], deck=["ves"] * 3).view(0).preview("play thaler")
    assert ids(preview.view.me.hand) == ["unknown"] * 2


def test_a_preview_stops_at_a_pick_and_can_be_followed_through_it():
    after = position(hand=["birna_bran"], graveyard=["ves"]).view(0).preview("play birna_bran").view
    assert (after.question, after.swing("choose ves")) == ("pick", 5)


@pytest.mark.parametrize(
    ("move", "table"),
    [
        ("leader", {"leader": "peek_three"}),
        ("play birna_bran", {"leader": "random_medic", "graveyard": ["ves", "catapult"]}),
    ],
)
def test_a_preview_stops_short_of_chance_and_hidden_cards(move, table):
    preview = position(hand=["birna_bran"], **table).view(0).preview(move)
    assert (preview.certain, ids(preview.view.opponent.hand)) == (False, ["unknown"])


def test_a_sample_keeps_what_is_known_and_guesses_the_rest():
    view = position(mine=["ves"], their_hand=["scorch"] * 3, their_revealed=["scorch"], their_deck=4).view(0)
    samples = [view.sample(seed=seed) for seed in range(5)]
    assert all(sample.view(0) == view and board(me(sample)) == ["ves"] for sample in samples)
    assert all("unknown" not in ids(them(sample).hand + them(sample).deck) for sample in samples)
    assert len({them(sample).hand for sample in samples}) > 1


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("play catapult", "not in the hand"),
        ("play yaevinn", "play yaevinn close, play yaevinn ranged"),
        ("play decoy", "needs a non-hero unit"),
        ("keep", "the choices are"),
        ("dance", "is not a move"),
        (7, "expected a Move"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(move, why):
    with pytest.raises(GwentError, match=why):
        position(hand=["yaevinn", "decoy"]).play(move)


def test_notation_forgives_case_and_spacing():
    assert Move.parse("  Play DECOY  close on ves\n") == Move("play", "decoy", "close", "ves")


def test_a_sample_keeps_redrawn_cards_at_the_bottom_of_the_deck():
    game = Game.new(*faction_decks()[:2], seed=1)
    redrawn = ["geralt_of_rivia", "prince_stennis"]
    play(game, *(f"redraw {card}" for card in redrawn), "keep")
    samples = [game.view(0).sample(seed=seed).position() for seed in range(10)]
    assert [sample["players"][0]["deck"][-2:] for sample in samples] == [redrawn] * 10
    assert len({tuple(sample["players"][0]["deck"]) for sample in samples}) == 10


def test_a_sample_of_a_preview_deals_the_cards_that_were_drawn_face_down():
    after = position(hand=["thaler"], deck=["ves"] * 3).view(0).preview("play thaler").view
    sampled = me(after.sample(seed=1))
    assert (ids(sampled.hand), ids(sampled.deck)) == (["ves"] * 2, ["ves"])


def test_a_sample_taken_during_the_opponents_pick_can_be_played_on():
    game = position(hand=["birna_bran"], graveyard=["ves"])
    play(game, "birna_bran")
    assert game.view(1).sample(seed=1).legal_moves() == (Move("choose", "ves"),)


def test_redraws_are_counted_down_for_each_seat():
    game, left = Game.new(*faction_decks()[:2], seed=1), []
    for move in ("redraw decoy", "keep", "keep"):
        play(game, move)
        left.append([game.view(seat).redraws_left for seat in (0, 1)])
    assert left == [[1, 2], [0, 2], [0, 0]]


def test_a_view_as_json_values():
    game = position(
        hand=["birna_bran", "scorch"],
        graveyard=["catapult"],
        mine=["ves", "commanders_horn close"],
        weather=["torrential_rain"],
        their_hand=["fiend", "nekker"],
        their_revealed=["fiend"],
        their_deck=["toad"],
    )
    play(game, "birna_bran")
    values = game.view(0).to_dict()
    assert json.loads(json.dumps(values)) == values
    assert values["choice"] == {"action": "summon", "cause": "medic", "options": ["catapult"]}
    assert (values["legal_moves"], values["lead"]) == (["choose catapult"], 14)
    assert values["history"] == [{"round": 1, "seat": 0, "move": "play birna_bran"}]
    assert values["weather"] == [{"card": "torrential_rain", "owner": 0}]
    close = {"cards": ["ves", "birna_bran"], "strengths": [10, 4], "special": "commanders_horn"}
    assert values["me"]["rows"]["close"] == close
    assert (values["opponent"]["hand"], values["opponent"]["deck"]) == (["fiend", "unknown"], ["unknown"])


def test_a_view_survives_pickling_at_every_decision():
    for game in random_game(3):
        view = game.view(game.to_move)
        assert pickle.loads(pickle.dumps(view)).to_dict() == view.to_dict()
