"""The small state machine that the game flow and both controllers run on."""

from collections.abc import Callable
from enum import StrEnum
from typing import Generic, TypeVar

from gwent_cli.flow.trace import TRACE, is_tracing

S = TypeVar("S", bound=StrEnum)
Hook = Callable[[], object] | None


class Machine(Generic[S]):
    """It starts, when first ticked, in the earliest state added. While `hold` is true, ticks do nothing."""

    def __init__(self, name: str, hold: Callable[[], bool] | None = None) -> None:
        self.name = name
        self.state: S | None = None
        self._wanted: S | None = None
        self._hooks: dict[S, tuple[Hook, Hook, Hook]] = {}
        self._hold = hold
        self._update: Hook = None
        self._leave: Hook = None
        self._traced = is_tracing()

    def add(self, state: S, *, enter: Hook = None, update: Hook = None, leave: Hook = None) -> None:
        self._hooks[state] = enter, update, leave
        self._wanted = self._wanted or state

    def change(self, state: S) -> None:
        """Ask for a change at the next tick. The last request wins."""
        if state not in self._hooks:
            raise KeyError(f"{self.name} has no state {state}")
        self._wanted = state

    def rests_in(self, state: S) -> bool:
        """Whether the machine is in this state, with no change pending."""
        return self.state is state is self._wanted

    def tick(self) -> bool:
        """Returns whether a change waits for the next tick."""
        if self._hold and self._hold():
            return False
        if (state := self._wanted) is not self.state and state:
            if self._traced:
                TRACE.debug("%s: %s -> %s", self.name, self.state or "", state)
            if self._leave:
                self._leave()
            self.state = state
            enter, self._update, self._leave = self._hooks[state]
            if enter:
                enter()
        if self._update:
            self._update()
        return self._wanted is not self.state
