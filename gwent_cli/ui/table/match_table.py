"""The table for a whole match, which ends with the result and the ways on from it."""

from collections.abc import Callable
from functools import partial

from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.matchup import name_of
from gwent_cli.career.progress import Outcome
from gwent_cli.records.reader import Record
from gwent_cli.ui import controls
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.page import Binding, Page

Ending = Callable[[Outcome, Callable[[], float] | None], Page]  # it gets a clock if things may move


class MatchTable(Table):
    def __init__(
        self,
        session: BaseSession,
        speed: str,
        wake: Action,
        *,
        next_page: str = "",
        leave_label: str = "quit",
        ending: Ending | None = None,
    ) -> None:
        """`next_page` names what the result leads on to, and `leave_label` where Q leads.

        `ending` makes the page for beating the champion.
        """
        self.next_page, self.leave_label, self.goes_on = next_page, leave_label, False
        self.challenges_next = False  # whether the player has left for the next opponent
        self._ending = ending
        super().__init__(session, speed, wake)

    def result_page(self, record: Record) -> Page:
        # With the replay and the log, these would slow the start.
        from gwent_cli.ui.table.finished_match import FinishedMatch
        from gwent_cli.ui.table.result import ResultPage

        people, outcome, display = self.session.people, self.session.outcome, self.display
        seat, ending = people[0] if len(people) == 1 else None, None
        clock = display.clock if display.is_moving and people else None
        if self._ending and outcome and outcome.beat_champion:
            ending = partial(self._ending, outcome, clock)
        finished = FinishedMatch(record, display.wake, lambda page: result.show(page))
        leave = controls.QUIT.to(self.close, self.leave_label)
        if self.leave_label != controls.QUIT.label:  # one Esc too many must not end the program
            leave = leave._replace(keys=(*leave.keys, *controls.BACK.keys))
        result = ResultPage(
            record, seat, [*self._ways_on(), *finished.bindings(), leave], clock, outcome, ending
        )
        return result

    def _ways_on(self) -> list[Binding]:
        ways_on = []
        if opponent := self.session.next_opponent:
            # Not C, P or Enter: a second press of the key that ended the match must start nothing.
            ways_on.append(controls.NEXT.to(self._challenge, f"play {name_of(opponent)}"))
        if self.session.offers_rematch:
            ways_on.append(controls.AGAIN.to(self._rematch, "rematch"))
        if self.next_page:
            keys = *controls.SELECT.keys, *controls.NEXT.keys, *controls.BACK.keys
            ways_on.append(Binding(keys, self._go_on, controls.SELECT.cap, self.next_page))
        return ways_on

    def _rematch(self) -> None:
        self.overlay, self.inspected, self.notice = None, None, []
        self.display.start_rematch()

    def _go_on(self) -> None:
        self.goes_on = self.done = True

    def _challenge(self) -> None:
        self.challenges_next = self.done = True
