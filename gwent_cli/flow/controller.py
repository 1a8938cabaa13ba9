"""What the game flow needs of whoever sits in a seat."""

from typing import Protocol


class Controller(Protocol):
    def start(self) -> None:
        """Take the decision that the match waits for."""

    def tick(self) -> None: ...

    @property
    def idle(self) -> bool:
        """The decision is made, with any follow-up picks."""

    @property
    def waiting(self) -> bool:
        """Ticks are useless until something outside happens: a key, or the end of a thought."""
