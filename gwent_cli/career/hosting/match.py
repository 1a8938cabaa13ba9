"""A match between two screens. It waits for neither, and keeps what each seat saw for it to catch up on."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.career.saves import Autosave
from gwent_cli.engine import SEATS, Event, View
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow, Seating
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import Record, parse_record
from gwent_cli.records.setup import Setup
from gwent_cli.records.updates import Update, narrowed
from gwent_cli.records.writer import header_line


class MatchView(NamedTuple):
    """What one seat may know of the match."""

    name: str
    updates: tuple[Update, ...]  # from the start
    question: View | None  # the decision that this seat is asked for
    record: Record | None  # once it is over


class HostedMatch:
    def __init__(self, start: Setup | Record, path: Path) -> None:
        resumed = start if isinstance(start, Record) else None
        self.name = path.stem
        self.save = Autosave(resumed, path, among_saves=False)
        self.record: Record | None = None
        self._updates: list[list[Update]] = [[] for _ in SEATS]
        self._controllers = [_RemoteController() for _ in SEATS]
        if isinstance(start, Record):
            game = start.game.copy()
            for update in play_back(start):
                self._keep(update)
        else:
            game = start.new_game()
            self.save.write(header_line(start, game))
        self._flow = GameFlow(lambda: Seating(game, self._controllers, self.save.write), _Relay(self._keep))
        self._run()

    @property
    def question(self) -> View | None:
        """The decision that the match waits for."""
        return None if self.record else self._controllers[self._flow.game.to_move].question

    def view(self, seat: int) -> MatchView:
        question = self.question if self.question and self.question.seat == seat else None
        return MatchView(self.name, tuple(self._updates[seat]), question, self.record)

    def play(self, question: View, decision: Decision) -> None:
        """Nothing happens if the clock or a concession has come first."""
        if question is self.question:
            self._controllers[question.seat].answer = decision
            self._run()

    def concede(self, seat: int) -> None:
        if not self.record:
            self._flow.concede(seat)
            self._run()

    def _run(self) -> None:
        self._flow.run()
        if self._flow.game.is_over:
            self.record = parse_record("".join(self.save.lines), Path(self.name))

    def _keep(self, update: Update) -> None:
        for seat in SEATS:
            self._updates[seat].append(narrowed(update, [seat]))


class _Relay(Display):
    seats = SEATS

    def __init__(self, keep: Callable[[Update], None]) -> None:
        self._keep = keep

    def show(self, update: Update) -> None:
        self._keep(update)


class _RemoteController:
    """It holds the question until a whole move comes. Choosing that move happens at the player's screen."""

    def __init__(self) -> None:
        self.question: View | None = None
        self.answer: Decision | None = None

    def ask(self, view: View) -> None:
        self.question, self.answer = view, None

    def observe(self, events: list[Event]) -> None:
        """The relay has them."""

    def finish(self, view: View) -> None:
        """The relay has this too."""

    def tick(self) -> None:
        """It has no states of its own."""

    def rest(self) -> None:
        self.question = self.answer = None

    @property
    def waiting(self) -> bool:
        return self.answer is None
