import random

import numpy as np
import pytest

from gwent_cli import Game, GwentError, load_cards, make_agent
from gwent_cli.ai.master.chance_outcomes import chance_outcomes
from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.determinize import determinizations
from gwent_cli.ai.master.explain import explain
from gwent_cli.ai.master.features import FEATURES, features
from gwent_cli.ai.master.network import SHIPPED, load_network
from gwent_cli.ai.master.threats import threats
from gwent_cli.ai.win_chance import WinChance
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.engine import PASS, Move
from gwent_cli.engine.search import Scenario
from tests.table import faction_decks, ids, play, position, them

LAST_ROUND = {"round": 3, "lives": 1, "their_lives": 1}


def choice(game, spec="master"):
    return make_agent(spec, seed=1).choose(game.view(game.to_move))


def played_out(game, spec="master"):
    agents = [make_agent(spec, seed=seat) for seat in (0, 1)]
    decisions = []
    while not game.is_over:
        decisions.append(agents[game.to_move].choose(game.view(game.to_move)))
        game.play(decisions[-1].move)
    return decisions


def test_finds_a_sure_win_that_needs_one_order():
    # Scorch must come while their Catapult is the tallest, and the horn must go to the close row.
    game = position(
        hand=["blue_stripes_commando", "commanders_horn", "blue_stripes_commando", "scorch"],
        theirs=["catapult", "geralt_of_rivia", "cirilla_fiona_elen_riannon"],
        their_passed=True,
        **LAST_ROUND,
    )
    decisions = played_out(game)
    assert game.winner == 0
    assert [decision.rule for decision in decisions[:2]] == ["sure_win", "planned"]


def test_finds_a_sure_win_through_a_decoy_and_a_medic():
    game = position(
        hand=["decoy"],
        mine=["dun_banner_medic"],
        graveyard=["ves", "catapult"],
        theirs=["vernon_roche", "yarpen_zigrin"],
        their_passed=True,
        **LAST_ROUND,
    )
    moves = [str(decision.move) for decision in played_out(game)]
    assert moves == ["play decoy siege on dun_banner_medic", "play dun_banner_medic", "choose catapult"]
    assert game.winner == 0


def test_every_order_of_a_sure_win_is_called_one():
    game = position(
        hand=["dun_banner_medic", "catapult", "scorch"],
        graveyard=["catapult"],
        theirs=["geralt_of_rivia", "vernon_roche"],
        their_passed=True,
        **LAST_ROUND,
    )
    certain = {str(move) for move, figures in choice(game).candidates if figures["win_chance"] == 1}
    assert certain == {"play dun_banner_medic", "play catapult", "play scorch"}


def test_a_line_that_the_solver_leaves_unfinished_is_not_called_lost():
    hand = ["yaevinn", "dol_blathanna_scout", "geralt_of_rivia", "iorveth", "olgierd_von_everec"]
    hand += ["commanders_horn", "havekar_healer", "havekar_smuggler", "cirilla_fiona_elen_riannon"]
    me = {"leader": "The Beautiful", "hand": hand, "deck": 18, "close": ["Villentretenmerth"]}
    them = {"leader": "Crach an Craite", "passed": True, "hand": 9, "deck": 18, "close": ["Ciri"]}
    game = Game.from_position({"round": 1, "turn": 0, "players": [me, them]}, seed=0)
    chances = {str(move): figures["win_chance"] for move, figures in choice(game).candidates}
    assert min(chances, key=chances.get) == "pass"


@pytest.mark.parametrize(
    ("theirs", "lives", "merit"),
    [("catapult", 1, "gives up the match"), ("ves", 1, "draws the match"), ("ves", 2, "ties the round")],
)
def test_says_what_a_pass_settles(theirs, lives, merit):
    game = position(
        hand=["scorch"], mine=["ves"], theirs=[theirs], their_passed=True, lives=lives, their_lives=lives
    )
    assert explain(game.view(0), PASS, None, {PASS: WinChance(0.5)}, sure=False).startswith(
        f"Passing {merit}"
    )


def test_passes_at_once_when_that_wins_the_match():
    game = position(hand=["thaler", "ves"], mine=["yarpen_zigrin"], their_passed=True, round=2, their_lives=1)
    decision = choice(game)
    assert (str(decision.move), decision.reason) == ("pass", "Passing wins the match.")


def test_takes_a_round_with_the_cheapest_card_that_does_it():
    others = ["geralt_of_rivia", "catapult", "catapult", "scorch", "vernon_roche"]
    game = position(
        hand=["ves", *others], theirs=["sabrina_glevissig"], their_passed=True, their_hand=["ves"] * 6
    )
    decision = choice(game)
    assert [str(move) for move in (decision.move, *decision.line)] == ["play ves", "pass"]


@pytest.mark.parametrize("leading", [True, False])
def test_does_not_burn_its_own_unit_in_a_decided_game(leading):
    heroes = ["geralt_of_rivia"] * 12
    game = position(
        hand=["scorch", "ves"],
        mine=["catapult", *heroes * leading],
        theirs=heroes * (not leading),
        **LAST_ROUND,
    )
    assert str(choice(game).move) != "play scorch"


def test_lists_every_move_with_a_chance_and_says_why():
    game = position(hand=["ves", "thaler", "scorch"], deck=["catapult"] * 3, their_hand=["ves"] * 3)
    decision = choice(game)
    assert {move for move, _ in decision.candidates} == set(game.legal_moves())
    assert decision.candidates[0].move == decision.move
    assert all(0 <= figures["win_chance"] <= 1 for _, figures in decision.candidates)
    assert f"{decision.candidates[0].figures['win_chance']:.0%}" in decision.reason


def test_redraws_unless_told_not_to():
    games = [Game.new(*[faction_decks()[3]] * 2, seed=seed) for seed in range(10)]
    assert any(choice(game).move.verb == "redraw" for game in games)
    assert all(choice(game, "master:redraw=false").move.verb == "keep" for game in games)


def test_a_redraw_is_judged_by_every_card_that_could_come():
    game = Game.new(*[faction_decks()[0]] * 2, seed=1)
    view = game.view(0)
    (blind, *dealt) = chance_outcomes(Scenario.of(view), game.legal_moves()[0])
    assert blind[0] + sum(odds for odds, _ in dealt) == pytest.approx(1)
    assert {state.sides[0].hand[-1] for _, state in dealt} == set(view.me.deck)
    owned = sorted(ids(view.me.hand + view.me.deck))
    assert all(sorted(ids(state.sides[0].hand + state.sides[0].deck)) == owned for _, state in dealt)


@pytest.mark.parametrize(
    "move",
    ["biting_frost", "torrential_rain", "clear_weather", "scorch", "commanders_horn siege"],
)
def test_a_trick_on_a_board_without_bonds_is_reckoned_as_the_engine_scores_it(move):
    game = position(
        hand=[card_id := move.split()[0]],
        mine=["ves", "ballista", "keira_metz", "geralt_of_rivia"],
        theirs=["yarpen_zigrin", "catapult", "trebuchet", "dethmold"],
        weather=["impenetrable_fog"],
    )
    counts = CardCounts([Scenario.of(game.view(0))])
    gains = threats(counts).cards[0].T @ counts.table.tricks
    assert (
        gains[0, counts.table.column[load_cards().card(card_id)]] == game.view(0).swing(f"play {move}") != 0
    )


def test_one_seed_gives_one_game():
    games = [Game.new(*faction_decks()[2:4], seed=5) for _ in range(2)]
    first, second = (played_out(game, "master:effort=1") for game in games)
    assert first == second


@pytest.mark.parametrize("leader", load_cards().leaders.values(), ids=lambda leader: leader.ability)
def test_plays_every_leader(leader):
    rng = random.Random(leader.id)
    game = Game.new(random_deck(load_cards(), rng, leader=leader), random_deck(load_cards(), rng), seed=1)
    played_out(game, "master:effort=0")
    assert len(game.position()["round_scores"]) >= 2


def test_features_ignore_the_hidden_cards_even_of_an_unmasked_state():
    games = [position(their_hand=[card], their_deck=[card]) for card in ("scorch", "geralt_of_rivia")]
    first, second = (features(CardCounts([Scenario(game._state, 0)])) for game in games)
    assert first.shape == (1, FEATURES)
    assert np.array_equal(first, second)


def test_imagined_hands_hold_the_known_cards_and_no_card_already_seen():
    game = position(
        theirs=["geralt_of_rivia"],
        their_leader="eredin_the_treacherous",
        their_hand=["fiend", "ves", "ves", "ves"],
        their_revealed=["fiend"],
    )
    dealt = determinizations(load_network(), Scenario.of(game.view(0)), np.random.default_rng(1), None)
    hands = [them(next(dealt)[0]).hand for _ in range(20)]
    assert all(len(hand) == 4 and "fiend" in ids(hand) for hand in hands)
    assert {card.faction for hand in hands for card in hand} == {"monsters", "neutral"}
    assert not any("geralt_of_rivia" in ids(hand) for hand in hands)


def test_forks_give_each_random_revival_its_odds():
    game = position(hand=["birna_bran"], graveyard=["ves", "ves", "catapult"], their_leader="random_medic")
    ends = chance_outcomes(Scenario.of(game.view(0)), Move.parse("play birna_bran"))
    assert sum(odds for odds, state in ends if state.sides[0].siege) == pytest.approx(1 / 3)
    assert sum(odds for odds, _ in ends) == pytest.approx(1)


def test_picks_the_unit_that_wins():
    game = position(
        hand=["birna_bran"],
        graveyard=["ves", "catapult"],
        theirs=["triss_merigold"],
        their_hand=[],
        **LAST_ROUND,
    )
    play(game, "birna_bran")
    assert str(choice(game).move) == "choose catapult"


def test_the_weights_are_small():
    assert SHIPPED.stat().st_size < 2_000_000


@pytest.mark.parametrize(
    "content", [b"", b"weights", SHIPPED.read_bytes()[:5000]], ids=["empty", "text", "cut"]
)
def test_damaged_weights_are_refused(tmp_path, content):
    (tmp_path / "bad.npz").write_bytes(content)
    with pytest.raises(GwentError, match=r"bad\.npz: is damaged"):
        make_agent(f"master:weights={tmp_path / 'bad.npz'}", seed=0)


def test_a_negative_effort_is_refused():
    with pytest.raises(GwentError, match="from 0 to"):
        make_agent("master:effort=-1", seed=0)


def test_gives_up_a_hopeless_chase_without_throwing_cards_about():
    game = position(
        hand=["scorch", "ves"], mine=["catapult"], theirs=["geralt_of_rivia"], their_passed=True, **LAST_ROUND
    )
    assert str(choice(game).move) == "pass"


def test_takes_a_sure_win_from_an_opponent_with_nothing_left_to_play():
    game = position(
        hand=["ves"], theirs=["yarpen_zigrin"], their_hand=[], their_leader_used=True, **LAST_ROUND
    )
    assert choice(game).rule == "sure_win"


@pytest.mark.parametrize("stranger", ["ves", "fiend"])
def test_the_inputs_are_the_same_from_the_factions_cards_as_from_all(stranger):
    game = position(hand=["blue_stripes_commando", "decoy", stranger], mine=["catapult"], theirs=["thaler"])
    positions = [Scenario.of(game.view(0))]
    narrow, wide = CardCounts(positions), CardCounts(positions, every_card=True)
    assert (len(narrow.table.cards) < len(wide.table.cards)) == (stranger == "ves")
    assert features(narrow) == pytest.approx(features(wide), abs=1e-5)
