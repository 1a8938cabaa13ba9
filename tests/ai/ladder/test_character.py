import pytest

from gwent_cli import Game, GwentError, Move, load_deck, make_agent
from gwent_cli.ai.conduct import breach, looks_senseless
from gwent_cli.ai.ladder.roster import ladder, ratings
from gwent_cli.cards.legality import problems
from tests.table import faction_decks, play, position

SPIES = [{"spy_opening": ["play thaler"]}] * 20
PLAIN = "style=balanced,mistakes=0"
RICH = {"hand": ["geralt_of_rivia", "ves", "catapult", "catapult", "thaler"], "deck": ["ves"] * 5}


def turns(spec, seed, deck=None):
    """Each view and decision of one game against classic."""
    deck = deck or faction_decks()[seed % 5]
    game, agents = (
        Game.new(deck, deck, seed=seed),
        (make_agent(spec, seed=seed), make_agent("classic", seed=1)),
    )
    while not game.is_over:
        view = game.view(game.to_move)
        decision = agents[view.seat].choose(view)
        if view.seat == 0:
            yield view, decision
        game.play(decision.move)


def choice(spec, table, past=(), seed=0):
    agent = make_agent(spec, seed=seed)
    agent.recall(past)
    return agent.choose(table.view(0) if isinstance(table, Game) else table)


def test_there_are_nine_each_with_its_own_style_a_legal_deck_and_a_higher_rating():
    assert len({opponent.dials.style for opponent in ladder().values()}) == 9
    assert [problems(load_deck(opponent.deck)) for opponent in ladder().values()] == [[]] * 9
    rated = [ratings()[rung] for rung in ladder()]
    assert rated == sorted(set(rated))
    assert rated[0] < ratings()["classic"]


def test_the_ninth_plays_as_the_master_does():
    view = position(round=3, lives=1, their_lives=1, their_hand=["ves"] * 3, **RICH).view(0)
    ninth, master = (make_agent(spec, seed=3).choose(view) for spec in (list(ladder())[-1], "master"))
    assert (ninth.move, ninth.candidates) == (master.move, master.candidates)
    dials = ladder()["aurelia"].dials_at(view)
    assert (dials.mistakes, dials.style, dials.conduct) == (0, "balanced", False)


@pytest.mark.parametrize("rung", list(ladder())[:-1])
def test_each_finishes_a_game_with_any_leader_and_keeps_its_conduct(rung):
    for seed, deck in enumerate((ladder()[rung].deck, "monsters_hard")):
        breaches = [breach(view, decision.move) for view, decision in turns(rung, seed, load_deck(deck))]
        assert breaches
        assert not (any(breaches) and ladder()[rung].dials.conduct)


def test_a_mistake_is_worse_within_its_limit_and_plausible_and_the_log_owns_up():
    spec = "sigrun:style=balanced,mistakes=1,mistake_size=0.1"
    mistakes = [turn for seed in range(3) for turn in turns(spec, seed) if turn[1].rule == "mistake"]
    assert len(mistakes) > 5
    for view, decision in mistakes:
        chances = {move: figures["win_chance"] for move, figures in decision.candidates}
        assert 0 < max(chances.values()) - chances[decision.move] < 0.105
        assert not looks_senseless(view, decision.move)
        assert decision.reason.startswith("A deliberate mistake")


def test_with_its_dials_off_it_is_its_brain():
    moves = [decision.move for _, decision in turns(f"hrolf:{PLAIN},conduct=off", 2)]
    assert moves == [decision.move for _, decision in turns(ladder()["hrolf"].brain, 2)]


@pytest.mark.parametrize(
    ("rule", "move", "table"),
    [
        ("no_self_scorch", "play scorch", {"hand": ["scorch"], "mine": ["catapult"], "theirs": ["ves"]}),
        (None, "play scorch", {"hand": ["scorch"], "mine": ["ves"], "theirs": ["ves"]}),
        ("no_idle_weather", "play biting_frost", {"hand": ["biting_frost"], "weather": ["biting_frost"]}),
        (None, "play skellige_storm", {"hand": ["skellige_storm"], "weather": ["torrential_rain"]}),
        ("no_thrown_match", "pass", {"their_lives": 1, "their_passed": True, "theirs": ["yarpen_zigrin"]}),
        (
            "no_thrown_match",
            "pass",
            {"their_lives": 1, "their_hand": [], "their_leader": "king_bran", "theirs": ["nekker"]},
        ),
        (None, "pass", {"their_lives": 1, "their_passed": True, "theirs": ["catapult"]}),
        (None, "pass", {"their_lives": 1, "their_passed": True, "mine": ["catapult"]}),
    ],
)
def test_the_rules_of_conduct(rule, move, table):
    assert breach(position(**table).view(0), Move.parse(move)) == rule


def test_conduct_overrules_a_pass_and_sees_the_win_through(home):
    home.mkdir()
    (home / "opponents.toml").write_text('[quitter]\nbrain = "classic:tactic=PASS"')
    game = position(round=2, hand=["ves", "ves"], their_lives=1, their_passed=True, theirs=["catapult"])
    assert str(choice("quitter:conduct=off", game).move) == "pass"
    agent, rules = make_agent("quitter", seed=0), []
    while not game.is_over:
        decision = agent.choose(game.view(0))
        rules.append(decision.rule)
        game.play(decision.move)
    assert (game.winner, rules[0]) == (0, "no_thrown_match")


@pytest.mark.parametrize(
    ("style", "table", "move"),
    [
        ("show_off", RICH, "play geralt_of_rivia"),
        ("miser", RICH, "pass"),
        ("all_in", {"theirs": ["geralt_of_rivia"] * 3}, "play ves"),
        ("weather_lover", {"hand": ["biting_frost", "thaler"], "theirs": ["ves"]}, "play biting_frost"),
        ("firebrand", {"hand": ["scorch", "thaler"], "theirs": ["yarpen_zigrin"]}, "play scorch"),
        ("trickster", {"hand": ["decoy", "thaler"], "mine": ["ves"]}, "play decoy close on ves"),
        ("spy_hoarder", {"hand": ["thaler"], "deck": ["ves"] * 5}, "pass"),
        ("hero_keeper", {"hand": ["geralt_of_rivia"], "their_passed": True}, "pass"),
    ],
)
def test_a_stubborn_opponent_follows_its_style(style, table, move):
    assert str(choice(f"sigrun:style={style},stubbornness=1,mistakes=0", position(**table)).move) == move


def test_a_condition_turns_a_dial_unless_the_spec_pins_it():
    corvin, view = ladder()["corvin"], position(round=2, lives=1).view(0)
    assert corvin.dials_at(view).mistakes < corvin.dials_at(position().view(0)).mistakes
    assert corvin.with_options("mistakes=0.9").dials_at(view).mistakes == 0.9
    assert any("Condition last_life" in note for note in choice("corvin", position(round=2, lives=1)).notes)


def after_a_spy():
    game = position(turn=1, their_hand=["thaler", "ves", "ves"], their_deck=["ves"] * 5, **RICH)
    play(game, "thaler")
    return game


def test_a_resented_habit_is_answered_with_the_best_move():
    spec = "corvin:style=balanced,mistakes=1,mistake_size=1"
    for seed in range(5):
        answer = choice(spec, after_a_spy(), SPIES, seed)
        assert answer.move == choice(f"corvin:{PLAIN}", after_a_spy(), seed=seed).move
        assert "It answers the spy opening with its best move." in answer.notes
        assert "Resentment: the spy opening 100%." in answer.notes
        assert choice(f"{spec},resentment=off", after_a_spy(), SPIES, seed).rule == "mistake"
        assert choice(spec, after_a_spy(), (), seed).rule == "mistake"


def test_it_remarks_on_a_habit_once_and_not_on_a_first_time():
    agent, view = make_agent("corvin", seed=0), after_a_spy().view(0)
    assert agent.choose(view).remark == ""
    agent.recall(SPIES)
    assert [agent.choose(view).remark for _ in range(2)] == [ladder()["corvin"].remarks["spy_opening"], ""]


def test_it_plays_around_the_cards_that_it_expects():
    scorches = [{"scorch": ["play scorch"]}] * 20
    wary = (
        (usual, decision)
        for seed in range(20)
        for view, usual in turns(f"sigrun:{PLAIN},resentment=off", seed)
        if (decision := choice(f"sigrun:{PLAIN}", view, scorches, seed)).rule == "expectation"
    )
    usual, decision = next(wary)
    assert decision.move != usual.move
    assert "It plays around Scorch" in decision.reason


def test_a_searching_brain_deals_the_player_expected_cards_more_often():
    agent, view = make_agent("aurelia", seed=0), position().view(0)
    agent.recall(SPIES)
    agent.choose(view)
    assert agent.brain.suspicion(view.card("thaler")) > agent.brain.suspicion(view.card("ves")) == 1


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("corvin:mistakes=2", "from 0 to 1"),
        ("corvin:mistakes=nan", "from 0 to 1"),
        ("corvin:style=mizer", "Did you mean miser"),
        ("corvin:mistake=0", "Did you mean mistakes"),
        ("korvin", "Did you mean corvin"),
    ],
)
def test_a_wrong_spec_is_explained(spec, words):
    with pytest.raises(GwentError, match=words):
        make_agent(spec, seed=0)
