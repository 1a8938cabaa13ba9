"""Which rule gives the classic agent its tactic, and what it remembers."""

from collections import Counter

import pytest

from gwent_cli import Game, load_deck, make_agent
from tests.table import play, position

FULL = ["ves"] * 10
WON = {"round": 2, "their_lives": 1}
LOST = {"round": 2, "lives": 1}
BEHIND_30 = ["geralt_of_rivia", "cirilla_fiona_elen_riannon"]
RETREAT = "SPY_DUMMY_BEST_THEN_PASS"


def shares(spec="classic", tries=400, **table):
    view = position(**table).view(0)
    decisions = [make_agent(spec, seed=seed).choose(view) for seed in range(tries)]
    return {key: count / tries for key, count in Counter((d.rule, d.tactic) for d in decisions).items()}


def turns(game, count, spec="classic", seed=0):
    """One agent's next decisions, with the opponent playing a Ves in between unless it has passed."""
    agent, decisions = make_agent(spec, seed=seed), []
    for _ in range(count):
        decisions.append(agent.choose(game.view(0)))
        game.play(decisions[-1].move)
        if game.to_move == 1 and not game.is_over:
            play(game, "ves")
    return decisions


# fmt: off
CERTAIN = {
    "empty_hand": ("PASS", {"hand": [], "leader": "horn_close", "mine": ["ves"], "theirs": ["vesemir"]}),
    "avenger_first": ("PLAY_AVENGER", {"hand": ["cow"], "their_passed": True, "mine": ["ves"], **WON}),
    "nilfgaard_takes_tie": ("PASS", {"leader": "cancel_leader", "their_passed": True}),
    "spy_opening": ("SPY", {"hand": ["thaler"], "theirs": ["mysterious_elf", "prince_stennis"]}),
    "trim_win": ("MINIMIZE_WIN", {"their_passed": True, "mine": ["ves"]}),
    "take_match": ("PASS", {"their_passed": True, "mine": ["ves"], **WON}),
    "overtake": ("MINIMAL_WIN", {"their_passed": True, "theirs": BEHIND_30}),
    "hold_lead": ("JUST_WAIT", {"mine": ["ves"], **LOST}),
    "round_up_retreat": (RETREAT, {"hand": ["decoy"], "mine": ["ves"], **WON}),
    "behind_retreat": (RETREAT, {"hand": ["decoy"], **WON}),
    "go_for_match": ("MAXIMIZE_WIN", {"lives": 1, **WON}),
    "must_win": ("MINIMAL_WIN", LOST),
    "opening_minimal": ("MINIMAL_WIN", {"hand": FULL}),
}
BY_CHANCE = {
    "a spy": (
        {"hand": ["thaler", *FULL]}, {("spy_opening", "SPY"): 0.2, ("opening_minimal", "MINIMAL_WIN"): 0.8}),
    "a round up with a Decoy": (
        {"hand": ["decoy", "ves"], "mine": ["ves"], **WON},
        {("round_up_retreat", RETREAT): 0.2, ("round_up_decoy", "WAIT_DUMMY"): 0.8}),
    "a round up and far ahead": (
        {"hand": FULL, "mine": BEHIND_30, **WON},
        {("round_up_retreat", RETREAT): 0.2, ("round_up_press", "MAXIMIZE_WIN"): 0.8}),
    "ahead with five cards": (
        {"hand": FULL[:5], "mine": ["ves"]},
        {("ahead_pass", "PASS"): 0.5, ("ahead_retreat", RETREAT): 0.1, ("ahead_wait", "JUST_WAIT"): 0.4}),
    "far behind": (
        {"hand": FULL, "theirs": BEHIND_30}, {("far_behind", RETREAT): 0.9, ("far_behind", "PASS"): 0.1}),
    "level with five cards": (
        {"hand": FULL[:5]},
        {("opening_minimal", "MINIMAL_WIN"): 0.5, ("opening_average", "AVERAGE_WIN"): 0.25,
         ("opening_maximal", "MAXIMIZE_WIN"): 0.125, ("opening_pass", "PASS"): 0.06,
         ("opening_wait", "JUST_WAIT"): 0.06}),
}
# fmt: on


@pytest.mark.parametrize("rule", CERTAIN)
def test_rules_that_leave_nothing_to_chance(rule):
    tactic, table = CERTAIN[rule]
    assert shares(tries=20, **table) == {(rule, tactic): 1}


@pytest.mark.parametrize(("table", "expected"), BY_CHANCE.values(), ids=BY_CHANCE)
def test_rules_of_chance(table, expected):
    assert shares(**table) == pytest.approx(expected, abs=0.06)


def test_only_the_repaired_agent_cuts_its_losses():
    table = {"their_passed": True, "theirs": ["ves", "ves"]}
    assert shares(**table) == {("overtake", "MINIMAL_WIN"): 1}
    expected = {("cut_losses", "MINIMIZE_LOSS"): 0.5, ("overtake", "MINIMAL_WIN"): 0.5}
    assert shares("classic:repaired=true", **table) == pytest.approx(expected, abs=0.06)


def test_losses_once_cut_stay_cut():
    game = position(hand=["decoy", "ves"], mine=["ves"], theirs=BEHIND_30, their_passed=True)
    decisions = turns(game, 2, "classic:repaired=true")
    assert [(d.rule, d.move.verb) for d in decisions] == [
        ("cut_losses", "play"),
        ("cut_losses_continues", "pass"),
    ]


def test_an_opponent_with_nothing_left_counts_as_passed_unless_their_leader_reads_the_deck():
    def passed(leader):
        view = position(their_hand=[], their_leader=leader).view(0)
        return make_agent("classic", seed=0).choose(view).facts["opponent_passed"]

    assert [passed(leader) for leader in ("scorch_close", "horn_close", "play_fog")] == [True, False, False]


def test_a_retreat_ignores_the_opponents_pass():
    game = position(hand=["decoy"], mine=["ves", "vesemir"], **WON)
    agent = make_agent("classic", seed=0)
    game.play(agent.choose(game.view(0)).move)
    play(game, "pass")
    decision = agent.choose(game.view(0))
    assert (decision.rule, decision.facts["previous_tactic"]) == ("retreat_continues", RETREAT)


def test_one_spy_follows_another():
    def rules(seed):
        return [
            d.rule for d in turns(position(hand=["thaler", "thaler", *FULL], their_hand=FULL), 2, seed=seed)
        ]

    followers = {second for first, second in map(rules, range(60)) if first == "spy_opening"}
    assert followers == {"spy_opening", "spy_continues"}


def test_any_pass_is_remembered_as_pass():
    game = position(hand=["decoy"], their_passed=True, mine=["geralt_of_rivia"])
    first, second = turns(game, 2)
    assert (first.tactic, second.facts["previous_tactic"]) == ("MINIMIZE_WIN", "PASS")


def test_a_berserker_with_mardroeme_in_hand_starts_the_combo():
    game = position(hand=["young_berserker", "mardroeme", "young_berserker"], their_hand=FULL, **LOST)
    decisions = turns(game, 3)
    assert [(d.tactic, str(d.move)) for d in decisions] == [
        ("MINIMAL_WIN", "play young_berserker"),
        ("BERSERKER", "play young_berserker"),
        ("BERSERKER", "play mardroeme ranged"),
    ]
    assert decisions[0].notes[0].startswith("berserker_combo")


def test_the_combo_passes_when_the_berserker_left_is_for_another_row():
    game = position(hand=["ermion", "young_berserker", "berserker"], their_hand=FULL, lives=1, **WON)
    assert [str(d.move) for d in turns(game, 3)] == ["play ermion", "play young_berserker", "pass"]


def test_it_goes_first_and_never_redraws():
    game = Game.new(load_deck("scoiatael"), load_deck("monsters"), seed=1)
    agent, answers = make_agent("classic", seed=0), []
    for _ in range(2):
        answers.append(agent.choose(game.view(0)))
        game.play(answers[-1].move)
    assert [(str(d.move), d.tactic) for d in answers] == [("first", None), ("keep", None)]
