import pytest

from gwent_cli import make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.specs import AGENTS
from tests.table import play, position


@pytest.mark.parametrize("spec", [*AGENTS, *ladder()])
def test_any_agent_finishes_the_picks_of_a_leader_that_it_might_never_use(spec):
    game = position(
        leader="discard_two_pick_one",
        hand=["fiend", "draug", "toad"],
        deck=["leshen"],
        graveyard=["catapult"],
    )
    play(game, "leader")
    agent = make_agent(spec, seed=1)
    for _ in range(3):
        game.play(agent.choose(game.view(0)).move)
    assert "leshen" in game.position()["players"][0]["hand"]
