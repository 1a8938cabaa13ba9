"""The agent that takes the biggest swing. It is a short example of a whole bot."""

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.engine import PASS, View


class Aggressive(Agent):
    """Always takes the biggest swing in the score."""

    def choose_action(self, view: View) -> Decision:
        if view.opponent.passed and view.lead > 0:
            return Decision(PASS, reason="The round is already won.")
        swings = {move: view.swing(move) for move in view.legal_moves()}
        return Decision(
            max(swings, key=swings.__getitem__),
            reason="Nothing swings the score further.",
            candidates=[Candidate(move, {"power_change": swing}) for move, swing in swings.items()],
        )
