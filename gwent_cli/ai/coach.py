"""Advice for a person, from their own view alone."""

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.registry import make_agent
from gwent_cli.engine.view import View


def hint(view: View) -> Decision:
    return make_agent("aggressive", seed=0).choose(view)
