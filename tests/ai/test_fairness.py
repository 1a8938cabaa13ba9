import random

import pytest

from gwent_cli import Game, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.registry import AGENTS
from tests.engine.test_properties import with_other_secrets
from tests.table import random_game


@pytest.mark.parametrize("spec", [*AGENTS, *ladder()])
def test_a_decision_is_the_same_whatever_is_hidden(spec):
    rng = random.Random(spec)
    turns = [game.position() for game in random_game(rng.randrange(999)) if _is_turn(game)]
    for table in rng.sample(turns, 4):
        tables = table, with_other_secrets(table, table["turn"], rng)
        views = [Game.from_position(each, seed=seed).view(table["turn"]) for seed, each in enumerate(tables)]
        first, second = (make_agent(spec, seed=1).choose(view) for view in views)
        assert first == second


def _is_turn(game):
    return game.view(game.to_move).question == "turn"
