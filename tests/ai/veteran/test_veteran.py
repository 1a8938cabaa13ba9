"""The veteran's rules, each in a position where a good player would agree."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from gwent_cli import Game, load_deck, make_agent
from gwent_cli.ai.tactics import Tactic
from gwent_cli.ai.veteran.odds import odds_table
from tests.table import faction_decks, play, position

DECK = [card.id for card in load_deck("northern_realms").cards]
FILLER = ["vesemir", "dethmold", "ballista", "vernon_roche", "keira_metz", "trebuchet"]
GIANTS = ["geralt_of_rivia", "cirilla_fiona_elen_riannon", "letho_of_gulet", "draug"]
DECIDER = {"round": 3, "lives": 1, "their_lives": 1}
ROUND_UP = {"round": 2, "their_lives": 1}
ROUND_DOWN = {"round": 2, "lives": 1}


def table_of(**table):
    return position(**{"deck": DECK, "their_hand": len(table["hand"]), "their_leader": "play_frost", **table})


def decide(game, spec="veteran"):
    return make_agent(spec, seed=0).choose(game.view(0))


# fmt: off
RULINGS = {
    "spies go early": ({"hand": [*FILLER, "thaler"]}, "spies_early", "play thaler"),
    "the bond waits while a horn can make them move": (
        DECIDER | {"hand": ["catapult", "commanders_horn"], "mine": ["catapult", "ves"], "their_hand": 3},
        "hold_back", "play commanders_horn siege"),
    "their spy is stolen": (
        {"hand": [*FILLER, "decoy"], "mine": ["ves", "thaler"]}, "steal_spy", "play decoy siege on thaler"),
    "a hopeless first round is let go": ({"hand": FILLER, "theirs": GIANTS}, "concede_round", "pass"),
    "but not before a medic is taken back": (
        {"hand": [*FILLER, "decoy"], "mine": ["dun_banner_medic", "catapult"], "theirs": GIANTS * 2},
        "salvage", "play decoy siege on dun_banner_medic"),
    "a big lead is left for them to pay for": ({"hand": FILLER, "mine": GIANTS}, "make_them_pay", "pass"),
    "a round up, junk draws out their cards": (
        {"hand": [*FILLER[:3], "redanian_foot_soldier"], "their_hand": 5, "theirs": ["ves"], **ROUND_UP},
        "bleed", "play redanian_foot_soldier"),
    "and good cards are kept": ({"hand": GIANTS[:2], "their_hand": 5, **ROUND_UP}, "bled_enough", "pass"),
    "a lead out of their reach ends a round that must be won": (
        {"hand": FILLER[:2], "mine": GIANTS, "their_hand": 1, **ROUND_DOWN}, "lead_is_safe", "pass"),
    "units go before horns and Scorch": (
        {"hand": ["commanders_horn", "scorch", "ves"], "mine": ["ves"], "theirs": ["catapult"], **DECIDER},
        "safest_first", "play ves"),
    "a hero goes before a tall unit": (
        {"hand": ["catapult", "vernon_roche"], "mine": ["catapult"], **DECIDER},
        "safest_first", "play vernon_roche"),
    "a horn takes the fullest row": (
        {"hand": ["commanders_horn"], "mine": ["vesemir", "fiend", "vreemde", "ballista"], **DECIDER},
        "horn_late", "play commanders_horn close"),
    "Scorch strikes before an own unit outgrows its target": (
        {"hand": ["scorch", "catapult"], "mine": ["catapult"], "theirs": ["black_infantry_archer"] * 2,
         **DECIDER}, "strike_now", "play scorch"),
    "a Decoy saves units that invite a Scorch": (
        {"hand": ["decoy", *FILLER], "mine": ["olaf close", "commanders_horn close"], **DECIDER},
        "rescue", "play decoy close on olaf"),
    "berserkers turn once they are all down": (
        {"hand": ["mardroeme", "commanders_horn"], "mine": ["young_berserker"] * 2, **DECIDER},
        "turn_berserkers", "play mardroeme ranged"),
    "no horn sounds over an empty row": (
        {"hand": ["commanders_horn", "commanders_horn", "geralt_of_rivia"]},
        "edge_ahead", "play geralt_of_rivia"),
    "no weather falls on the row that its hand needs": (
        {"hand": ["biting_frost", "vesemir", "fiend", "griffin"], "theirs": ["rainfarn"]},
        "edge_ahead", "play griffin"),
    "it never burns only its own": (
        {"hand": ["scorch"], "mine": ["ves"], **DECIDER}, "only_harm_left", "pass"),
    "the cheapest card that overtakes": (
        {"hand": [*GIANTS, "vesemir", "sweers"], "theirs": ["ves"], "their_passed": True},
        "overtake", "play vesemir"),
    "Nilfgaard pays only for a tie": (
        {"hand": [*GIANTS, "ves"], "theirs": ["ves"], "their_passed": True, "leader": "cancel_leader"},
        "overtake", "play ves"),
    "a round up, a tie takes the match": (
        {"hand": FILLER, "their_passed": True, **ROUND_UP}, "take_match", "pass"),
    "a chase that empties the hand is declined": (
        {"hand": FILLER, "theirs": GIANTS[1:], "their_passed": True}, "too_dear", "pass"),
    "a lost round still sends its spies": (
        {"hand": ["thaler", "ves"], "theirs": GIANTS, "their_passed": True}, "cut_losses", "play thaler"),
    "spare points buy cards": (
        {"hand": ["thaler", *FILLER], "mine": ["ves"], "their_passed": True}, "trim_win", "play thaler"),
    "but never the round itself": (
        {"hand": ["stefan_skellen"], "mine": ["ves"], "their_passed": True, **ROUND_DOWN},
        "take_round", "pass"),
    "a hand that falls short digs": (
        {"hand": ["thaler", "sweers"], "theirs": ["ves"], "their_passed": True, **DECIDER},
        "dig_for_cards", "play thaler"),
}
# fmt: on


@pytest.mark.parametrize(("table", "rule", "move"), RULINGS.values(), ids=RULINGS)
def test_rulings(table, rule, move):
    decision = decide(table_of(**table))
    assert (decision.rule, str(decision.move)) == (rule, move)


def test_a_chase_finds_the_one_order_that_wins():
    hand = ["catapult", "commanders_horn", "scorch", "catapult"]
    game = table_of(
        hand=hand, theirs=[*GIANTS, "black_infantry_archer", "milva"], their_passed=True, **DECIDER
    )
    agent = make_agent("veteran", seed=0)
    while not game.is_over:
        game.play(agent.choose(game.view(0)).move)
    assert game.winner == 0


def test_every_move_is_listed_with_its_true_result():
    game = table_of(hand=["catapult", "birna_bran"], mine=["catapult"], graveyard=["ves", "vesemir"])
    listed = {str(move): figures for move, figures in decide(game).candidates}
    assert {move: figures["power_change"] for move, figures in listed.items()} == {
        "play catapult": 24,
        "play birna_bran": 8,
        "pass": 0,
    }
    assert listed["play catapult"]["strategic_value"] > listed["pass"]["strategic_value"] == 0


def test_a_medic_fetches_a_medic_and_then_the_best_unit():
    game = table_of(hand=["yennefer_of_vengerberg"], graveyard=["ves", "catapult", "birna_bran"], **DECIDER)
    play(game, "yennefer_of_vengerberg")
    assert decide(game).move.card == "birna_bran"
    play(game, "choose birna_bran")
    assert decide(game).move.card == "catapult"


def test_a_round_given_up_stays_given_up_until_much_changes():
    def plan(agent, behind):
        game = table_of(hand=FILLER, theirs=["redanian_foot_soldier"] * behind)
        return agent.choose(game.view(0)).facts["plan"]

    tipping = next(n for n in range(60) if plan(make_agent("veteran", seed=0), n) == "concede")
    agent = make_agent("veteran", seed=0)
    assert [plan(agent, behind) for behind in (tipping, tipping - 1, 0)] == ["concede", "concede", "contest"]


def test_it_redraws_a_spare_muster_card_unless_told_not_to():
    deck = load_deck("monsters")
    top = tuple(map(deck.card_set.card, ["nekker", "nekker", *GIANTS * 2]))
    game = Game.new(replace(deck, top=top), deck, seed=0)
    assert str(decide(game).move) == "redraw nekker"
    assert str(decide(game, "veteran:redraw=false").move) == "keep"


def test_it_speaks_in_the_classic_tactics_and_gives_every_move_a_rule():
    tactics = Counter()
    for seed in range(50):
        game = Game.new(*[faction_decks()[seed % 5]] * 2, seed=seed)
        agents = make_agent("veteran", seed=seed), make_agent("classic", seed=seed)
        while not game.is_over:
            decision = agents[game.to_move].choose(game.view(game.to_move))
            assert decision.rule
            assert decision.reason
            tactics[decision.tactic] += game.to_move == 0
            game.play(decision.move)
    rare = {Tactic.MINIMIZE_LOSS, Tactic.BERSERKER, Tactic.PLAY_AVENGER}  # the rulings show the first two
    assert set(+tactics) - rare == {None, *Tactic} - rare


def test_in_the_odds_table_a_card_or_a_life_never_hurts():
    table = odds_table()
    for grid in table.values():
        assert all(more <= fewer for line in grid for fewer, more in pairwise(line))
        assert all(more >= fewer for column in zip(*grid, strict=True) for fewer, more in pairwise(column))
    assert table["2-1 opening"][5][5] > table["1-1 opening"][5][5] > table["1-2 answering"][5][5]
