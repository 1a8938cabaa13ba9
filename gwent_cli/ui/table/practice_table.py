"""Playing on from a move of a replay. The table lies over the replay, and leads back to it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.career.preferences import Preferences
from gwent_cli.career.session import Session
from gwent_cli.errors import GwentError
from gwent_cli.records.reader import Record
from gwent_cli.ui import controls
from gwent_cli.ui.table.consent_dialog import dialog_before_running
from gwent_cli.ui.table.result import ResultPage
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import error_dialog
from gwent_cli.ui.terminal.page import Binding, Page

BACK_TO_REPLAY: Final = "replay"


class PracticeTable(Table):
    session: Session
    leave_label = BACK_TO_REPLAY

    def close(self) -> None:
        self.session.close()
        super().close()

    def result_page(self, record: Record) -> Page:
        people, display = self.session.people, self.display
        back = Binding((*controls.QUIT.keys, *controls.BACK.keys), self.close, "Q", BACK_TO_REPLAY)
        clock = display.clock if display.is_moving else None
        return ResultPage(record, people[0] if len(people) == 1 else None, [back], clock)


def open_practice(branch: Record, wake: Action, show: Callable[[Page], object]) -> None:
    """A record may be a stranger's, so an opponent that is somebody's code runs only after a yes."""

    def sit_down(*, may_run: bool) -> None:
        try:
            show(PracticeTable(Session(branch, may_run=may_run), Preferences.load().speed, wake))
        except GwentError as error:
            show(error_dialog(error))

    if programs := branch.setup.programs:
        show(dialog_before_running(programs, branch.setup.about.folder, partial(sit_down, may_run=True)))
    else:
        sit_down(may_run=False)
