"""What can be opened once a match is over: the replay, the coach's review in it, and the AI's log."""

from collections.abc import Callable
from functools import cached_property, partial

from gwent_cli.engine import SEATS
from gwent_cli.records.reader import Record
from gwent_cli.ui import controls
from gwent_cli.ui.log.games import LoggedGames
from gwent_cli.ui.log.reading import Filter
from gwent_cli.ui.table.log_browser import LogBrowser
from gwent_cli.ui.table.replay import Replay
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import Dialog, numbered_dialog
from gwent_cli.ui.terminal.page import Binding, Page
from gwent_cli.ui.words.phrases import names_of


class FinishedMatch:
    def __init__(self, record: Record, wake: Action, show: Callable[[Page], object]) -> None:
        """`show` lays a page over the one that has these bindings."""
        self._record, self._wake, self._show = record, wake, show

    def bindings(self) -> list[Binding]:
        has_ai = len(self._record.setup.people) < len(SEATS)
        return [
            *([controls.TACTIC.to(self._show_log, "AI's log", 0)] if has_ai else []),
            controls.REVIEW.to(self._choose_seat),
            controls.WATCH.to(self.watch_again, spare=1),
        ]

    def watch_again(self) -> None:
        self._replay.rewind()
        self._show(self._replay)

    @cached_property
    def _replay(self) -> Replay:
        """It is kept for its review, which takes seconds."""
        return Replay(self._record, self._wake)

    def _choose_seat(self) -> None:
        setup = self._record.setup
        if len(setup.people) == 1:
            self._review(setup.people[0])
            return
        reviews = {name: partial(self._review, seat) for seat, name in enumerate(names_of(setup.players))}
        self._show(numbered_dialog("Whose moves?", reviews))

    def _review(self, seat: int) -> None:
        self._replay.rewind(reviewing=seat)
        self._show(self._replay)

    def _show_log(self) -> None:
        games = LoggedGames(1, lambda _: self._record, Filter())
        if first := games.first():
            self._show(LogBrowser(games, first, self._wake))
        else:
            self._show(Dialog("The AI's log", [[("No move was made.", "")]]))
