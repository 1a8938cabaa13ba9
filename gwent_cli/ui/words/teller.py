"""The stage that the full screen and plain mode share: it keeps the story, and knows when a lesson is due."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from gwent_cli.ai.decision import Decision
from gwent_cli.career.session import Sitting
from gwent_cli.engine.events import Event
from gwent_cli.errors import GwentError
from gwent_cli.flow.playback import Happening, play_back
from gwent_cli.flow.stage import Stage
from gwent_cli.ui.words.lessons import LESSONS, Lesson, moments_in
from gwent_cli.ui.words.phrases import names_of


def unable_to_exit(choose: Callable[[], Decision]) -> Decision:
    try:
        return choose()
    except SystemExit:
        raise GwentError("it tried to end the program.") from None


class Teller(Stage):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.names = names_of(sitting.setup)
        self.story = list(play_back(sitting.resumed)) if sitting.resumed else []
        self._taught = {moment for happening in self.story for moment in moments_in(happening)}
        self._decided: tuple[Decision | None, int] = None, 0

    def tell(self, happening: Happening) -> None:
        raise NotImplementedError

    def teach(self, lessons: Sequence[Lesson]) -> None:
        raise NotImplementedError

    def welcome(self) -> None:
        if not self.sitting.resumed:
            self._teach_once("welcome")

    def think(self, choose: Callable[[], Decision]) -> Decision | Future[Decision]:
        return unable_to_exit(choose)

    def note_decision(self, seat: int, decision: Decision) -> None:
        self._decided = decision, seat

    def show_events(self, events: list[Event]) -> None:
        happening = Happening(events, self.sitting.match.state.copy(), *self._decided)
        self._decided = None, 0
        if self.sitting.is_tutorial:  # the pupil always starts, so no coin is tossed
            happening = happening._replace(events=[event for event in events if event.kind != "opens"])
        self.tell(happening)
        self.story.append(happening)
        for moment in moments_in(happening):
            self._teach_once(moment)

    def _teach_once(self, moment: str) -> None:
        if self.sitting.is_tutorial and moment not in self._taught:
            self._taught.add(moment)
            self.teach(LESSONS[moment])
