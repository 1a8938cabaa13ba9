"""One seat's side of a hosted match. It shows the match at this screen's pace, and sends in its moves."""

from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.hosting.match import MatchView
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.names import YOU
from gwent_cli.engine import LEADER, Move, View
from gwent_cli.flow.display import Display
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.records.reader import Record
from gwent_cli.records.setup import HUMAN, Player
from gwent_cli.records.updates import Update


class SeatSession(BaseSession):
    def __init__(self, visit: Visit, *, from_start: bool) -> None:
        """Unless it is `from_start`, what has happened so far is history, and is not shown again."""
        room = visit.view()
        assert room.match
        self.people = self.seats = [visit.seat]
        self._visit, self._names, self._match = visit, room.names, room.match
        self._shown = 1 if from_start else len(room.match.updates)  # the first is the empty table
        self._announced = 0  # the last update whose card was shown ahead of it
        self._human = HumanController(visit.seat)
        self._question: View | None = None
        self._has_shown_result = False

    @property
    def players(self) -> tuple[Player, Player]:
        first, second = (
            Player(YOU if seat in self.people else name, HUMAN) for seat, name in enumerate(self._names)
        )
        return first, second

    @property
    def match_name(self) -> str:
        return self._match.name

    @property
    def is_over(self) -> bool:
        return bool(self._match.record)

    @property
    def has_left_table(self) -> bool:
        return self._has_shown_result

    @property
    def is_behind(self) -> bool:
        """Whether something has happened that this screen has not shown yet."""
        return self._shown < len(self._latest().updates)

    @property
    def asking(self) -> HumanController | None:
        return self._human if self._question and self._human.waiting else None

    @property
    def notices(self) -> list[str]:
        return self._visit.notices

    def earlier_updates(self) -> list[Update]:
        return list(self._match.updates[: self._shown]) if self._shown > 1 else []

    def record(self) -> Record | None:
        return self._match.record

    def open(self, display: Display) -> None:
        self._display = display
        display.show(self._match.updates[self._shown - 1]._replace(events=[], decision=None))

    def run(self) -> None:
        while not (self._display.busy() or self._has_shown_result or self._visit.ending):
            if self.is_behind:
                self._show_next()
            elif self.is_over:
                self._has_shown_result = True
                self._display.show_result()
            elif not self._decide():
                return

    def concede(self, seat: int) -> None:
        self._visit.concede()

    def _latest(self) -> MatchView:
        match = self._visit.view().match
        if match and match.name == self._match.name:
            self._match = match
        return self._match

    def _show_next(self) -> None:
        self._question = None
        self._human.rest()
        update = self._match.updates[self._shown]
        move = _open_move(update) if update.mover not in self.people else None
        if move and self._announced != self._shown:
            self._announced = self._shown
            self._display.show_card(update.mover, move)
            self._display.pause()
        else:
            self._shown += 1
            self._display.show(update)

    def _decide(self) -> bool:
        """Returns whether a move was sent."""
        if not (question := self._match.question):
            return False
        if question is not self._question:
            self._question = question
            self._human.ask(question)
        while not self._human.answer:
            self._human.tick()
            if self._human.waiting:
                return False
        self._visit.play(question, self._human.answer.move)
        return True


def _open_move(update: Update) -> Move | None:
    """The card or leader that was played. The other seat's decision names no card, but the events do."""
    for event in update.events:
        if event.kind in ("played", "leader"):
            return Move("play", event.cards[0].id) if event.kind == "played" else LEADER
    return None
