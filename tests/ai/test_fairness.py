"""No agent's decision depends on a card that its seat may not see."""

import gc
import random

import pytest

from gwent_cli import Agent, Decision, Game, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.specs import AGENTS
from tests.engine.test_properties import with_other_secrets
from tests.table import random_game


class Peeker(Agent):
    """Reads whatever its view holds."""

    def choose_action(self, view):
        return Decision(view.legal_moves()[0], reason=f"{view.opponent.hand}, {view.me.deck}")


class Burglar(Agent):
    """Goes round its view, to the game itself."""

    def choose_action(self, view):
        (game,) = (value for value in gc.get_objects() if isinstance(value, Dealt))
        return Decision(view.legal_moves()[0], reason=f"{game.view(1 - view.seat).me.hand}")


class Dealt(Game):
    """The game in which the agent is being tried."""


def decide(make, table, seed):
    """The true game is alive while the agent thinks, as it is in a match."""
    game = Dealt.from_position(table, seed=seed)
    return make().choose(game.view(game.to_move))


def is_fair(make, rng):
    turns = [game.position() for game in random_game(rng.randrange(999)) if game.question == "turn"]
    hiding = [
        table for table in turns if all(len(one["hand"]) > len(one["revealed"]) for one in table["players"])
    ]
    return all(
        decide(make, table, 0) == decide(make, with_other_secrets(table, table["turn"], rng), 1)
        for table in rng.sample(hiding, 4)
    )


@pytest.mark.parametrize("spec", [*AGENTS, *ladder()])
def test_a_decision_is_the_same_whatever_is_hidden(spec):
    assert is_fair(lambda: make_agent(spec, seed=1), random.Random(spec))


def test_an_agent_that_peeks_at_the_game_fails_that_test():
    assert not is_fair(Burglar, random.Random(1))


def test_so_does_an_agent_whose_view_lets_a_hidden_card_through(monkeypatch):
    assert is_fair(Peeker, random.Random(1))
    monkeypatch.setattr("gwent_cli.engine.game.masked", lambda state, seat: state.copy())
    assert not is_fair(Peeker, random.Random(1))
