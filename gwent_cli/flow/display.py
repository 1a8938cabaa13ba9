"""Where a match is shown. The flow tells a display what its seats can see, and waits while it is busy."""

from collections.abc import Callable, Collection
from concurrent.futures import Future

from gwent_cli.engine import Move
from gwent_cli.records.updates import Update


class Display:
    """This one shows nothing and never waits, which is all that a traced simulation needs."""

    seats: Collection[int] = ()  # whose views it is given

    def busy(self) -> bool:
        """Whether a message, an animation or a tip is showing."""
        return False

    def welcome(self) -> None:
        """The match is about to begin."""

    def show(self, update: Update) -> None:
        """The players have sat down, a phase has run, or a move has been made."""

    def show_card(self, seat: int, move: Move) -> None:
        """An AI is about to make this move, which everyone will see."""

    def pause(self) -> None:
        """Leave time to read the card just shown."""

    def think(self, task: Callable[[], None], delay: float) -> Future[None] | None:
        """Let an AI think. A screen does so on another thread, and for at least `delay` seconds."""
        task()
        return None

    def show_result(self) -> None:
        """The match is over."""

    def wants_rematch(self) -> bool:
        return False
