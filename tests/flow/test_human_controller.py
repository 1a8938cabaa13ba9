import logging

import pytest

from gwent_cli import Move
from gwent_cli.engine import KEEP, LEADER, PASS
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow, Seating
from gwent_cli.flow.human_controller import Human, HumanController, Intent
from tests.table import ids, position

PREVIOUS, NEXT, SELECT, CANCEL = Intent


class Player(HumanController):
    """In a game of its own, with the flow that asks it."""

    def __init__(self, game):
        super().__init__(0)
        self.game = game
        self.flow = GameFlow(lambda: Seating(game, [self, HumanController(1)]), Display())


def at_turn(**table):
    return send(Player(position(**table)))


def send(human, *intents):
    for intent in (None, *intents):
        if intent:
            human.send(Move.parse(intent) if isinstance(intent, str) else intent)
        human.flow.run()
    return human


def own(human):
    return human.game._state.sides[0]


def test_a_unit_is_picked_up_confirmed_and_played(caplog):
    caplog.set_level(logging.DEBUG, "gwent.trace")
    human = send(at_turn(hand=["ves"]), SELECT)
    assert own(human).close == ()
    send(human, SELECT)
    assert ids(own(human).close) == ["ves"]
    states = [message.split(" -> ")[1] for message in caplog.messages if message.startswith("human 0")]
    assert states == ["Idle", "ChoosingCard", "Confirm", "ApplyingCard", "Idle"]


def test_an_agile_unit_asks_for_its_row():
    human = send(at_turn(hand=["yaevinn"]), SELECT)
    assert human.machine.state is Human.CHOOSING_ROW
    assert ids(own(send(human, NEXT, SELECT, SELECT)).ranged) == ["yaevinn"]


def test_a_decoy_asks_for_its_target_and_offers_no_hero():
    human = send(at_turn(hand=["decoy"], mine=["geralt_of_rivia", "ves"]), SELECT)
    assert human.machine.state is Human.CHOOSING_TARGET
    assert [move.target for move in human.places] == ["ves"]
    assert ids(own(send(human, SELECT, SELECT)).hand) == ["ves"]


def test_cancel_steps_back_one_state_at_a_time():
    human = send(at_turn(hand=["yaevinn"]), SELECT, SELECT)
    states = [send(human, CANCEL).machine.state for _ in range(3)]
    assert states == [Human.CHOOSING_ROW, Human.CHOOSING_CARD, Human.CHOOSING_CARD]
    assert human.game.view(0).history == ()


def test_a_medics_pick_follows_and_cannot_be_cancelled():
    human = send(at_turn(hand=["dun_banner_medic"], graveyard=["ves", "catapult"]), SELECT, SELECT)
    assert send(human, CANCEL, PASS).machine.state is Human.CHOOSING_TARGET
    assert ids(own(send(human, NEXT, SELECT, SELECT)).siege) == ["dun_banner_medic", "catapult"]


def test_a_pass_waits_for_its_confirmation():
    human = send(at_turn(), PASS, PASS)
    assert not own(human).passed
    assert own(send(human, SELECT)).passed


@pytest.mark.parametrize(
    ("move", "why"),
    [("play decoy", "needs a non-hero unit"), (LEADER, "needs Impenetrable Fog"), (KEEP, "the choices are")],
)
def test_what_cannot_be_played_says_why(move, why):
    human = send(at_turn(hand=["decoy"]), move)
    assert why in human.refusal
    assert human.machine.state is Human.CHOOSING_CARD


def test_the_cursor_wraps_round_the_hand_and_the_leader():
    human = at_turn(hand=["catapult", "ves", "ves", "scorch"])
    assert [str(send(human, NEXT).choice) for _ in range(4)] == [
        "play ves",
        "play catapult",
        "leader",
        "play scorch",
    ]
    assert send(human, PREVIOUS).choice == LEADER


def test_intents_sent_out_of_turn_are_dropped():
    human = Player(position())
    human.send(SELECT)
    human.send(SELECT)
    assert send(human).machine.state is Human.CHOOSING_CARD
