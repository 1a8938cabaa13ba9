"""Where a match is shown. The flow tells a display what happens, and waits while it is busy."""

from collections.abc import Callable
from concurrent.futures import Future

from gwent_cli.ai.decision import Decision
from gwent_cli.engine import Event


class Display:
    """This one shows nothing and never waits, which is all that a simulation needs."""

    def busy(self) -> bool:
        """Whether a message, an animation or a lesson is showing."""
        return False

    def welcome(self) -> None:
        """The match is about to begin."""

    def show_events(self, events: list[Event]) -> None:
        """A phase has run or a move has been made. Secret events are not masked yet."""

    def show_card(self, seat: int, decision: Decision) -> None:
        """An AI is about to make this move."""

    def pause(self, seat: int) -> None:
        """Leave time to read the card just shown."""

    def note_decision(self, seat: int, decision: Decision) -> None:
        """An AI moves now, shown or not. Only the tactic and the remark are fit for a rival's eyes."""

    def think(self, choose: Callable[[], Decision]) -> Decision | Future[Decision]:
        """Run an AI's choice. A screen does so on another thread, to stay responsive."""
        return choose()

    def show_result(self) -> None:
        """The match is over."""

    def wants_rematch(self) -> bool:
        return False
