"""The base of our own agents that give reasons."""

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.decision import Fact
from gwent_cli.engine import View


class BuiltInAgent(Agent):
    """With `explains` off it saves the work of its reasons, but makes the same moves and names its rules."""

    explains = True  # whether a decision has its facts and candidates

    def gather_facts(self, view: View) -> dict[str, Fact]:
        return self.logged_facts(view) if self.explains else {}

    def logged_facts(self, view: View) -> dict[str, Fact]:
        return super().gather_facts(view)
