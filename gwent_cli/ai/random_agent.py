"""The agent that makes any legal move."""

from collections.abc import Sequence

from gwent_cli.ai.agent import Agent
from gwent_cli.engine import Move, View


class RandomAgent(Agent):
    """Any legal move, each as likely as the next."""

    def choose_action(self, view: View) -> Move:
        return self.rng.choice(view.legal_moves())

    def choose_target(self, view: View, moves: Sequence[Move]) -> Move:
        return self.rng.choice(moves)
