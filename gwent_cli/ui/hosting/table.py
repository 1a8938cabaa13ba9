"""The table of a hosted match, with the turn clock, table talk, and a result that offers a rematch."""

from math import ceil
from typing import Final

from msgspec import structs

from gwent_cli.career.hosting.clock import move_at_expiry
from gwent_cli.career.hosting.seat_session import SeatSession
from gwent_cli.engine import KEEP, PASS, View
from gwent_cli.grammar import counted
from gwent_cli.records.reader import Record
from gwent_cli.ui import controls
from gwent_cli.ui.hosting import words
from gwent_cli.ui.hosting.form import LookPage
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.room_page import HELP_CONTROLS, LOOK, RoomPage
from gwent_cli.ui.hosting.talk import draw_phrase, fresh_news
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.table.result import ResultPage
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.terminal.page import Binding, Page, soonest
from gwent_cli.ui.words.phrases import Line

LAST_SECONDS: Final = 10  # in which the clock warns
AT_EXPIRY: Final = {PASS: "you pass", KEEP: "you keep your hand"}


class HostedTable(RoomPage, Table):
    """Done once the player wants the lobby, the rematch is dealt, or the visit is over."""

    help_controls = HELP_CONTROLS
    session: SeatSession

    def __init__(self, participant: Participant, wake: Action, *, from_start: bool) -> None:
        session = SeatSession(participant.visit, from_start=from_start)
        RoomPage.__init__(self, participant, session.match_name)
        Table.__init__(self, session, self.room.look.speed, wake)
        self._hurried: View | None = None  # the decision for which the clock has closed a page

    def update(self) -> float | None:
        self.room = self.visit.view()
        self._follow_look()
        self._hurry()
        return soonest(Table.update(self), self.follow_room(), self._until_next_second())

    def bindings(self) -> list[Binding]:
        aids = controls.HINT.keys, controls.UNDO.keys
        return [binding for binding in super().bindings() if binding.keys not in aids]

    def standing_bindings(self) -> list[Binding]:
        found = [*self.room_bindings(), controls.SPEED.to(self._change_speed)]
        if not self.visit.is_host:
            found.append(LOOK.to(lambda: self.show(LookPage(self.visit))))
        if not self.session.is_over:
            found.append(controls.CONCEDE.to(lambda: self._offer_concession(self.room.seat)))
        return [*found, controls.HELP.to(self.show_help), self.leave_binding()]

    def result_page(self, record: Record) -> Page:
        return _Result(self, record)

    def scene(self) -> Scene:
        scene, room = super().scene(), self.room
        if (left := room.seconds_left) is not None and not self.session.is_behind:
            scene.status = f"{scene.status} {ceil(left) // 60}:{ceil(left) % 60:02}".strip()
        if not self.display.showing_result:
            scene.prompt = [*self._warnings(), *scene.prompt, *self._before_play(scene)]
        return scene

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        super().draw_over(canvas, scene)
        layout = lay_out(canvas)
        draw_phrase(canvas, layout.lanes(layout.far_side).line(0), self.room, self.room.other, 0)
        draw_phrase(canvas, layout.lanes(layout.near_side).line(-1), self.room, self.room.seat, 0)

    def _warnings(self) -> list[Line]:
        """The most pressing one, if there is any."""
        room = self.room
        if question := self._urgent_question:
            outcome = AT_EXPIRY.get(move_at_expiry(question), "the first choice is taken")
            return [[(f"In {counted(ceil(room.seconds_left or 0), 'second')} {outcome}.", "bad")]]
        if gone := words.absence(room):
            return [[(gone, "bad"), (" The clock has stopped." if room.clock else "", "muted")]]
        for news in reversed(fresh_news(room, "returned", "timed_out")):
            if news.seat != room.seat:
                return [[(words.news_text(news, room), "accent")]]
            if news.kind == "timed_out":
                return [[("You ran out of time.", "bad")]]
        return []

    def _before_play(self, scene: Scene) -> list[Line]:
        if scene.view.round_scores or scene.turn is not None or self.display.animation:
            return []
        room = self.room
        lines: list[Line] = [[(words.so_far(room), "muted")]] if room.winners else []
        if room.is_full and not self.human:
            deed = "who goes first" if scene.view.opener is None else "which cards to swap"
            lines.insert(0, [(f"{room.names[room.other]} is choosing {deed}…", "accent")])
        return lines

    @property
    def _urgent_question(self) -> View | None:
        """This player's decision, if the clock is about to run out on it."""
        room = self.room
        is_short = room.is_full and room.seconds_left is not None and room.seconds_left <= LAST_SECONDS
        return room.match.question if room.match and is_short else None

    def _hurry(self) -> None:
        """A page that lies over the table hides the clock, so it is closed once as time runs short."""
        if (question := self._urgent_question) and question is not self._hurried:
            self._hurried, self.overlay = question, None

    def _until_next_second(self) -> float | None:
        left = self.room.seconds_left
        return (left % 1 or 1) if left and self.room.is_full else None

    def _follow_look(self) -> None:
        look = self.room.look
        self.display.wants_motion = look.motion
        if look.speed != self.display.speed:  # the key at the table has changed it
            self.visit.set_look(structs.replace(look, speed=self.display.speed))


class _Result(ResultPage):
    help_controls = HELP_CONTROLS

    def __init__(self, table: HostedTable, record: Record) -> None:
        self._table, display = table, table.display
        super().__init__(record, table.room.seat, [], display.clock if display.is_moving else None)
        self.names = display.names  # in which this player is "You"

    def bindings(self) -> list[Binding]:
        table, room = self._table, self._table.room
        rematch = (
            "take it back" if room.ready[room.seat] else "accept" if room.ready[room.other] else "rematch"
        )
        self._ways_on = [
            controls.AGAIN.to(table.toggle_ready, rematch),
            controls.BACK.to(table.go_on, "lobby"),
            *table.room_bindings(),
            table.leave_binding(),
        ]
        return super().bindings()

    def _words(self) -> list[Line]:
        room = self._table.room
        verdict = [("A draw.", "strong")] if self.record.winner is None else super()._words()[0]
        fetching = [] if self._table.visit.is_host else [(words.FETCHING, "muted")]
        return [
            [*verdict, (f" {words.so_far(room)}", "accent")],
            words.rematch_line(room) or fetching,
        ]
