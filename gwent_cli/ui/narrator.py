"""The base of the full-screen and plain displays: it keeps the history, and starts each lesson."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from gwent_cli.ai.decision import Decision
from gwent_cli.career.session import Session
from gwent_cli.engine import Event
from gwent_cli.errors import GwentError
from gwent_cli.flow.display import Display
from gwent_cli.flow.playback import Happening, play_back
from gwent_cli.ui.words.lessons import LESSONS, Lesson, triggers_in
from gwent_cli.ui.words.phrases import names_of


def unable_to_exit(choose: Callable[[], Decision]) -> Decision:
    try:
        return choose()
    except SystemExit:
        raise GwentError("it tried to end the program.") from None


class Narrator(Display):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.names = names_of(session.setup)
        self.story = list(play_back(session.resumed)) if session.resumed else []
        self._taught = {trigger for happening in self.story for trigger in triggers_in(happening)}
        self._decided: tuple[Decision | None, int] = None, 0

    def tell(self, happening: Happening) -> None:
        raise NotImplementedError

    def teach(self, lessons: Sequence[Lesson]) -> None:
        raise NotImplementedError

    def welcome(self) -> None:
        if not self.session.resumed:
            self._teach_once("welcome")

    def think(self, choose: Callable[[], Decision]) -> Decision | Future[Decision]:
        return unable_to_exit(choose)

    def note_decision(self, seat: int, decision: Decision) -> None:
        self._decided = decision, seat

    def show_events(self, events: list[Event]) -> None:
        happening = Happening(events, self.session.match.state.copy(), *self._decided)
        self._decided = None, 0
        if self.session.is_tutorial:  # the pupil always starts, so no coin is tossed
            happening = happening._replace(events=[event for event in events if event.kind != "opens"])
        self.tell(happening)
        self.story.append(happening)
        for trigger in triggers_in(happening):
            self._teach_once(trigger)

    def _teach_once(self, trigger: str) -> None:
        if self.session.is_tutorial and trigger not in self._taught:
            self._taught.add(trigger)
            self.teach(LESSONS[trigger])
