"""Advice for a person, from their own view alone."""

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.registry import make_agent
from gwent_cli.engine.view import View


def hint(view: View) -> Decision:
    """The seed is fixed, so that asking twice gives one answer."""
    return make_agent("master", seed=0).choose(view)
