"""Advice for a person, from their own view alone."""

from typing import Final

from gwent_cli.ai.bot_files import blamed
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.registry import bot_file, is_bot, make_agent
from gwent_cli.engine import View, checked_move

SEED: Final = 0  # fixed, so that asking twice gives one answer, and a review agrees with the hints


def hint(view: View) -> Decision:
    return ask("master", view, SEED)


def ask(spec: str, view: View, seed: int) -> Decision:
    agent = make_agent(spec, seed=seed)
    try:
        decision = agent.choose(view)
        decision.move = checked_move(view, decision.move)
    except Exception as error:
        if not is_bot(spec):
            raise
        file = bot_file(spec)
        raise blamed(f"{spec} gave no move", error, file and file.path) from None
    return decision
