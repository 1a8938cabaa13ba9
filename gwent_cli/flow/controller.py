"""What the game flow needs of whoever sits in a seat. A controller gets a view, and answers with a move."""

from typing import Protocol

from gwent_cli.ai.decision import Decision
from gwent_cli.engine import Event, View


class Controller(Protocol):
    answer: Decision | None  # set on entering ApplyingCard, for the flow to play

    def ask(self, view: View) -> None:
        """Start on the decision that this view waits for."""

    def observe(self, events: list[Event]) -> None:
        """What this seat has just seen happen."""

    def finish(self, view: View) -> None:
        """The match is over."""

    def tick(self) -> None: ...

    def rest(self) -> None:
        """Go back to Idle: the answer has been played, and no pick follows it."""

    @property
    def waiting(self) -> bool:
        """Whether it waits for a key, or for an agent on another thread."""
