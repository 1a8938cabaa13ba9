"""What the two kinds of bot that run in another process have in common."""

from collections.abc import Sequence

from gwent_cli.ai.agent import Agent
from gwent_cli.engine import Event


class ProcessBot(Agent):
    """However the bot fails, `choose` raises a `ForfeitError`. Close it when the game is over."""

    def __init__(self) -> None:
        super().__init__()
        self.seconds = 0.0  # that the bot took over its last decision
        self._events: list[Event] = []

    def observe(self, events: Sequence[Event]) -> None:
        """They go out with the next view."""
        self._events += events

    def close(self) -> None:
        raise NotImplementedError

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
