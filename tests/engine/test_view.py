"""What a seat sees (R11), and what it can foresee."""

import pytest

from gwent_cli import GwentError, Move
from gwent_cli.engine.events import seen_by
from tests.table import board, ids, me, play, position, them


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
    drawn = [[ids(event.cards) for event in seen_by(seat, events) if event.kind == "drew"] for seat in (0, 1)]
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
