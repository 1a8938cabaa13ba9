"""What can be read once a match is over: the AI's log, and the coach's review."""

from rich.console import RenderableType

from gwent_cli.records.reader import Record
from gwent_cli.ui.log.games import LoggedGames
from gwent_cli.ui.log.reading import Filter
from gwent_cli.ui.table.log_browser import LogBrowser
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import Dialog, Pager
from gwent_cli.ui.terminal.page import Page, in_background


def log_page(record: Record) -> Page:
    games = LoggedGames(1, lambda _: record, Filter())
    first = games.first()
    return LogBrowser(games, first) if first else Dialog("The AI's log", [[("No move was made.", "")]])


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
