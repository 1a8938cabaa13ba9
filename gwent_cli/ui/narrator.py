"""The base of the full-screen and plain displays: it keeps the story so far, and gives each tip."""

from gwent_cli.career.base_session import BaseSession
from gwent_cli.flow.display import Display
from gwent_cli.records.updates import Update
from gwent_cli.ui.words.phrases import names_of
from gwent_cli.ui.words.tips import TIPS, Tip, triggers_in


class Narrator(Display):
    latest: Update

    def __init__(self, session: BaseSession) -> None:
        self.session, self.seats = session, session.seats
        self.names = names_of(session.players)
        self.story = session.earlier_updates()
        self._taught = {trigger for update in self.story for trigger in ("welcome", *triggers_in(update))}

    def tell(self, update: Update) -> None:
        raise NotImplementedError

    def teach(self, tip: Tip) -> None:
        raise NotImplementedError

    def welcome(self) -> None:
        self._teach_once("welcome")

    def show(self, update: Update) -> None:
        if self.session.is_tutorial:  # the pupil always starts, so no coin is tossed
            update = update._replace(events=[event for event in update.events if event.kind != "opens"])
        self.tell(update)
        self.story.append(update)
        self.latest = update
        for trigger in triggers_in(update):
            self._teach_once(trigger)

    def _teach_once(self, trigger: str) -> None:
        if self.session.is_tutorial and trigger not in self._taught:
            self._taught.add(trigger)
            self.teach(TIPS[trigger])
