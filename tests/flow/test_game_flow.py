"""The order of states in the game flow and the AI controller."""

import gc
import logging
import re
from concurrent.futures import Future
from dataclasses import replace

import pytest

from gwent_cli import Card, Decision, Game, Move, load_deck, make_agent
from gwent_cli.cards.card_set import CardSet
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import Flow
from tests.flow.matches import flow_of, setup_of

ROUND = "RoundStart (PlayerTurn (ChangingPlayer PlayerTurn )*)?ShowingRoundResult "
MATCH = f"SpawnLeaders CoinToss Mulligan ({ROUND}ClearingBoard ){{1,2}}{ROUND}ShowingFinalResult "
SHOWN = "ChoosingMove SendingCardToTransaction DelayBetweenActions ApplyingCard "
UNSHOWN = "ChoosingMove ApplyingCard "


class OneRematch(Display):
    def __init__(self):
        self.answers = [False, True]

    def wants_rematch(self):
        return self.answers.pop()


@pytest.fixture
def entered(caplog):
    """The states that a machine has entered, each followed by a space."""
    caplog.set_level(logging.DEBUG, "gwent.trace")
    return lambda name: "".join(
        f"{line.split()[-1]} " for line in caplog.messages if line.startswith(f"{name}:")
    )


def new_flow(display=None, **setup):
    return flow_of(setup_of(**setup), display)


def stacked(*card_ids):
    """Two decks that hold only these cards, in this order."""
    deck = load_deck("northern_realms")
    cards = deck.card_set
    top = tuple(map(cards.card, card_ids))
    return (replace(deck, leader=cards.leader("foltest_king_of_temeria"), cards=(), top=top),) * 2


@pytest.mark.parametrize("seed", range(5))
def test_the_flow_goes_through_its_states_in_order(seed, entered):
    new_flow(seed=seed).run()
    assert re.fullmatch(f"Initializing Tutorials {MATCH}", entered("flow"))


def test_a_rematch_passes_through_reset_and_so_through_all_twelve_states(entered):
    new_flow(OneRematch()).run()
    assert re.fullmatch(f"Initializing Tutorials {MATCH}Reset {MATCH}", entered("flow"))
    assert set(entered("flow").split()) == set(Flow)
    assert len(Flow) == 12


def test_a_player_who_moves_again_stays_in_the_same_state(entered):
    new_flow(
        first="classic:tactic=PASS", second="classic:tactic=MAXIMIZE_WIN", decks=stacked(*["ves"] * 5)
    ).run()
    assert entered("flow").split("ShowingRoundResult")[0].count("PlayerTurn") <= 3
    assert entered("ai 1").count(SHOWN) == 5


def test_the_ai_shows_a_card_but_neither_a_redraw_nor_a_pass(entered):
    new_flow(first="classic:tactic=SPY", second="classic:tactic=PASS", decks=stacked("thaler", "ves")).run()
    assert entered("ai 0") == f"Idle {UNSHOWN}Idle {SHOWN}Idle {UNSHOWN}Idle {UNSHOWN}Idle "


def test_the_ai_makes_a_follow_up_pick_without_going_idle(entered):
    new_flow(first="aggressive", second="classic:tactic=PASS", decks=stacked("ves", "birna_bran")).run()
    assert f"Idle {SHOWN}{SHOWN}Idle " in entered("ai 0")


@pytest.mark.parametrize("seed", range(5))
def test_the_flow_plays_the_same_game_as_the_plain_loop(seed):
    flow, setup = new_flow(seed=seed), setup_of(seed=seed)
    flow.run()
    game = Game.new(*setup.decks, seed=seed)
    agents = [make_agent(player.agent, seed=player.seed) for player in setup.players]
    while not game.is_over:
        game.play(agents[game.to_move].choose(game.view(game.to_move)).move)
    assert (flow.game.view(0), flow.game.view(1)) == (game.view(0), game.view(1))


def test_the_flow_holds_while_the_stage_is_busy():
    class Welcoming(Display):
        showing = False

        def welcome(self):
            self.showing = True

        def busy(self):
            return self.showing

    flow = new_flow(Welcoming())
    flow.run()
    assert (flow.machine.state, flow.finished) == (Flow.TUTORIALS, False)
    flow.display.showing = False
    flow.run()
    assert flow.finished


def test_the_flow_returns_while_an_ai_thinks_elsewhere():
    thoughts = []

    class Pondering(Display):
        def think(self, task, delay):
            thoughts.append((Future(), task))
            return thoughts[-1][0]

    flow = new_flow(Pondering())
    flow.run()
    [(future, task)] = thoughts
    future.set_result(task())
    flow.run()
    assert (len(thoughts), flow.game.to_move) == (2, 1)


class Watching(Display):
    def __init__(self, *seats):
        self.seats, self.updates = seats, []

    def show(self, update):
        self.updates.append(update)


def cards_within(root):
    """Every card that can be reached from an object, other than through a card set."""
    found, seen, pending = set(), set(), [root]
    while pending:
        value = pending.pop()
        if id(value) not in seen and not isinstance(value, CardSet | type) and not callable(value):
            seen.add(id(value))
            if isinstance(value, Card):
                found.add(value.id)
            elif isinstance(value, str):
                found.add(value)
            pending += gc.get_referents(value)
    return found


@pytest.mark.parametrize(("seats", "is_handed_over"), [((0,), False), ((0, 1), True)])
def test_a_display_is_handed_no_card_that_is_hidden_from_its_seats(seats, is_handed_over):
    own, theirs = stacked("ves", "catapult")[0], stacked("fiend", "draug", "toad")[0]
    display = Watching(*seats)
    new_flow(display, first="aggressive", second="classic:tactic=PASS", decks=(own, theirs)).run()
    assert "ves" in cards_within(display.updates)
    assert ("fiend" in cards_within(display.updates)) == is_handed_over


def test_a_display_hears_the_tactic_of_the_other_seat_and_none_of_its_reasons():
    display = Watching(0)
    new_flow(display, second="veteran").run()
    theirs = [update.decision for update in display.updates if update.decision and update.mover == 1]
    assert any(decision.tactic for decision in theirs)
    assert all(decision == Decision(Move(decision.move.verb), tactic=decision.tactic) for decision in theirs)
