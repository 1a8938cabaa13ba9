"""What can be read once a match is over: the AI's log, and the coach's review."""

from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult

from gwent_cli.records.reader import Record
from gwent_cli.ui.log.reading import logged_moves
from gwent_cli.ui.log.transcript import Transcript
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.page import in_background


def log_page(record: Record) -> Pager:
    return Pager("The AI's log", _Log(record))


def review_page_of(record: Record, seat: int, wake: Action) -> Pager:
    """The coach works on another thread, and calls `wake` whenever there is more to show."""
    judged = 0

    def report(moves: int) -> None:
        nonlocal judged
        judged = moves
        wake()

    def write() -> RenderableType:
        from gwent_cli.coach.review import review_moves  # it brings numpy
        from gwent_cli.ui.review import review_page

        return review_page(record, seat, review_moves(record, seat, report))

    def progress() -> str:
        return f"The coach has been through {judged} of {record.moves_of(seat)} moves…"

    return Pager("Review", in_background(write, wake), progress)


class _Log(NamedTuple):
    """Laid out when it is drawn, so that it fits the window."""

    record: Record

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return Transcript(self.record, options.max_width, brief=False).lines(list(logged_moves(self.record)))
