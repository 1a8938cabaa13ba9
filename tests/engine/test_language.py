from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import Game, GwentError, load_deck, make_agent
from gwent_cli.engine import explain
from gwent_cli.engine.language import CONSTANTS, parse_effect
from tests.table import PACK, board, ids, legal, me, play, position, random_game, them, with_card


def deck_of(game, seat):
    return sorted(game.position()["players"][seat]["deck"])


def test_the_sergeant_shuffles_in_three_copies_of_a_chosen_unit():
    game = position(cards=PACK, hand=["recruiting_sergeant", "ves"], mine=["catapult", "geralt_of_rivia"])
    play(game, "recruiting_sergeant")
    assert legal(game) == ["choose recruiting_sergeant", "choose catapult"]
    play(game, "choose catapult")
    assert deck_of(game, 0) == ["catapult"] * 3
    assert "catapult" in board(me(game))


@pytest.mark.parametrize("units", [[], ["olaf"], ["olaf", "thaler"]])
def test_the_dream_reader_copies_up_to_two_different_units(units):
    game = position(cards=PACK, hand=["dream_reader"], their_deck=["decoy", *units])
    play(game, "dream_reader")
    assert sorted(ids(me(game).hand)) == units
    assert deck_of(game, 1) == ["decoy", *units]


@pytest.mark.parametrize(
    ("deck", "summoned"), [(["decoy", "catapult"], "catapult"), (["decoy"], "straw_man")]
)
def test_the_doppler_summons_a_copy_or_else_a_token(deck, summoned):
    game = position(cards=PACK, hand=["doppler", "ves"], their_deck=deck)
    play(game, "doppler")
    assert board(me(game)) == ["doppler", summoned]


def test_the_mirrors_copy_all_friendly_plain_units():
    game = position(cards=PACK, hand=["hall_of_mirrors"], mine=["ves", "ves", "draug"], theirs=["fiend"])
    play(game, "hall_of_mirrors")
    assert (ids(me(game).hand), board(me(game))) == (["ves", "ves"], ["ves", "ves", "draug"])


def test_the_quartermaster_pads_the_opposing_deck():
    game = position(cards=PACK, hand=["crooked_quartermaster", "ves"])
    play(game, "crooked_quartermaster")
    assert (deck_of(game, 0), deck_of(game, 1)) == ([], ["straw_man"] * 3)


def test_actions_run_in_order():
    cards = with_card("Destroy(OPPONENT_BOARD), Give(PLAIN & OPPONENT_GRAVEYARD - Has('spy'))")
    game = position(cards=cards, hand=["imp"], theirs=["fiend", "thaler"])
    play(game, "imp")
    assert (ids(me(game).hand), board(them(game))) == (["fiend"], [])


def test_copies_of_a_deck_do_not_show_its_order():
    hands = []
    for deck in (["olaf", "fiend"], ["fiend", "olaf"]):
        game = position(cards=with_card("Give(Copy(OPPONENT_DECK))"), hand=["imp"], their_deck=deck)
        play(game, "imp")
        hands.append(ids(me(game).hand))
    assert hands[0] == hands[1]


def test_a_custom_card_is_explained_by_its_text_or_else_its_effect():
    assert explain(PACK.card("doppler")) == [PACK.card("doppler").text]
    assert "Draw(1)" in explain(with_card("Draw(1)").card("imp"))[0]


@pytest.mark.parametrize(
    "cards",
    [
        with_card("Summon(Create('imp'))"),
        with_card("Draw(1) * 100 * 100 * 100"),
        with_card("Give(THIS)"),
        with_card("Give(Create('ves') * 100 * 100 * 100)"),
        with_card("", abilities=("scorch", "avenger"), links=("imp",)),
    ],
    ids=["summons itself", "repeats", "returns every turn", "makes a million", "flags alone"],
)
def test_an_effect_that_never_ends_is_stopped_and_the_game_goes_on(cards):
    game = position(cards=cards, hand=["imp"], their_passed=True)
    events = []
    while not game.is_over:
        events += game.play(game.legal_moves()[0])
    assert {event.cards[0].name for event in events if event.kind == "stopped"} == {"Imp"}


@pytest.mark.parametrize("effect", ["Summon(Create('imp'))", "Summon(Copy(OWN_BOARD))"])
def test_a_stopped_effect_leaves_a_table_that_can_be_played(effect):
    game = position(cards=with_card(effect), hand=["imp", "ves"], their_passed=True)
    swing = game.view(0).swing("play imp")
    events = game.play("play imp")
    assert 20 < len(me(game).row("close")) == len(events) - 1 < 300
    assert game.scores[0] == swing


@pytest.mark.parametrize(
    ("effect", "stopped"),
    [("Summon(Copy(Choose(OWN_BOARD)))", True), ("Give(Copy(Choose(OWN_BOARD))) * 100", False)],
)
def test_an_effect_asks_for_a_hundred_picks_at_most(effect, stopped):
    game = position(cards=with_card(effect), hand=["imp", "ves"], their_passed=True)
    game.play("play imp")
    for _ in range(100):
        events = game.play("choose imp")
    assert "pass" in legal(game)
    assert ("stopped" in [event.kind for event in events]) == stopped


def test_a_sample_still_asks_for_the_last_pick_that_is_allowed():
    game = position(cards=with_card("Give(Copy(Choose(OWN_HAND))) * 100"), hand=["imp", "ves", "catapult"])
    game.play("play imp")
    for _ in range(99):
        game.play("choose ves")
    assert game.question == game.view(1).sample(seed=1).question == "pick"


def test_a_hand_that_an_endless_effect_filled_is_not_played_to_its_end():
    game = position(
        cards=with_card("Give(Copy(OWN_HAND) * 99)"), hand=["imp", "imp", "ves"], their_passed=True
    )
    events = []
    while not game.is_over:
        events += game.play("play imp" if "play imp" in legal(game) else "pass")
    assert {event.cards[0].name for event in events if event.kind == "stopped"} == {"Imp"}
    assert 100 < len(game.view(0).history) < 110


def test_a_long_effect_that_does_end_runs_in_full():
    game = position(
        cards=with_card("Summon(Create('ves')) * 100 * 5"), hand=["imp", "ves"], their_passed=True
    )
    assert "stopped" not in [event.kind for event in game.play("play imp")]
    assert ids(me(game).row("close")).count("ves") == 500


@pytest.mark.parametrize("agent", ["random", "aggressive", "classic"])
def test_agents_play_the_example_pack(agent):
    custom = [card for card in PACK.cards.values() if card.effect]
    deck = replace(load_deck("starter", cards=PACK), top=tuple(custom))
    game, played = Game.new(deck, deck, seed=3), set()
    agents = make_agent(agent, seed=1), make_agent(agent, seed=2)
    while not game.is_over:
        move = agents[game.to_move].choose(game.view(game.to_move)).move
        played |= {card for event in game.play(move) if event.kind == "played" for card in event.cards}
    assert played.intersection(custom)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("__import__('os').system('true')", "not part of the effect language"),
        ("Give(BOARD.name)", "not part of the effect language"),
        ("print(1)", "no word 'print'"),
        ("Give(OWN_BORD)", "Did you mean OWN_BOARD"),
        ("Give(Create('vess'))", "Did you mean ves"),
        ("Give(BOARD & Has('spyy'))", "Did you mean spy"),
        ("Draw(BOARD)", r"should be written Draw\(a number"),
        ("Give(UNIT)", r"should be written Give\(cards"),
        ("Give(BOARD | UNIT)", "do not go together"),
        ("OWN_HAND", "is no action"),
        ("Draw(1) Draw(2)", "cannot be read"),
        ("Draw(1) * 101", "limits of 1 to 100"),
        ("Give(Choose(BOARD) * 2)", "repeat the whole action"),
        ("Give(Choose(BOARD) | Choose(OWN_DECK))", "more than one Choose"),
        ("Give(" + "Copy(" * 50 + "BOARD" + ")" * 51, "limit of 40 levels"),
        ("(" * 900 + ")" * 900, "cannot be read"),
        ("Draw(1)," * 300, "limit of 2,000 letters"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_effect_is_refused_with_its_cause(text, complaint):
    with pytest.raises(GwentError, match=complaint):
        parse_effect(text, PACK)


ZONES = [name for name in CONSTANTS if "_" in name] + ["THIS", "Create('ves')", "Create('scorch')"]
SELECTORS = st.recursive(
    st.sampled_from(ZONES),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                *(
                    "Copy({})",
                    "Random({})",
                    "Choose({})",
                    "Strongest({})",
                    "Totalling({}, 5)",
                    "Else({}, {})",
                ),
                *("({} | {})", "({} & {})", "({} - {})", "({} & PLAIN)", "({} - HERO)", "({} * 2)"),
            ]
        ),
        inner,
        inner,
    ),
    max_leaves=5,
)
VERBS = [
    "Give({})",
    "Give({}, OPPONENT)",
    "Summon({})",
    "Summon({}, HOLDER)",
    "Shuffle({}) * 2",
    "Destroy({})",
]
EFFECTS = st.builds(str.format, st.sampled_from(VERBS), SELECTORS)


@settings(max_examples=100)
@given(
    text=EFFECTS,
    start=st.integers(0, 60),
    length=st.integers(0, 4),
    damage=st.text("()&|-*,.'\\\0\n 09aé[:", max_size=3),
)
def test_a_damaged_effect_parses_or_is_refused(text, start, length, damage):
    try:
        outcome = parse_effect(text[:start] + damage + text[start + length :], PACK)
    except GwentError as error:
        outcome = error.cause
    assert outcome


@settings(max_examples=60)
@given(text=EFFECTS, seed=st.integers(0, 99))
def test_any_effect_plays_out_or_is_stopped(text, seed):
    cards = with_card(text)
    deck = replace(load_deck("starter", cards=cards), top=(cards.card("imp"),))
    try:
        outcome = list(random_game(seed, (deck, deck)))[-1].is_over
    except GwentError as error:
        outcome = "Choose" in error.cause
    assert outcome
