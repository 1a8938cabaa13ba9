"""The end of a match: who won, the rounds, and what to do next."""

from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult

from gwent_cli.engine import SEATS
from gwent_cli.records.reader import Record
from gwent_cli.ui.log.reading import logged_moves
from gwent_cli.ui.log.transcript import Transcript
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.animations import board_area
from gwent_cli.ui.table.lettering import draw_large
from gwent_cli.ui.table.replay import Replay
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.page import Binding, Page, in_background
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.narration import concession
from gwent_cli.ui.words.phrases import names_of


class ResultPage(Page):
    def __init__(self, record: Record, seat: int | None, wake: Action, ways_on: list[Binding]) -> None:
        """`seat` is the one person's at the table, if there is just one. The last way on is to quit."""
        self.record, self.seat, self.names = record, seat, names_of(record.setup.players)
        self.hidden = False
        self._wake, self._ways_on = wake, ways_on
        self._review: Pager | None = None
        self._judged = 0  # moves of the review

    def bindings(self) -> list[Binding]:
        has_ai = len(self.record.setup.people) < len(SEATS)
        return [
            *self._ways_on[:-1],
            *([Binding(("l", "L"), self._show_log, "L", "AI's log")] if has_ai else []),
            Binding(("v", "V"), self._show_review, "V", "review"),
            Binding(("w", "W"), self._replay, "W", "watch again", 1),
            Binding(("b", "B"), self._toggle, "B", "result" if self.hidden else "board", 2),
            self._ways_on[-1],
            controls.HELP.to(lambda: setattr(self, "overlay", controls.help_page(controls.PLAYING)), ""),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self.hidden:
            return
        canvas.veil()
        winner = self.record.winner
        ink = "strong" if winner is None else "accent" if self.seat in (winner, None) else "bad"
        title = "DRAW" if winner is None else "VICTORY" if ink == "accent" else "DEFEAT"
        inside = canvas.panel(board_area(canvas).centred(56, 13), "", ink)
        draw_large(canvas, inside, title, ink)
        verdict = "Nobody has a life left." if winner is None else f"{self.names[winner]} won the match."
        if self.record.concession:
            verdict = concession(self.record.concession, self.names)
        canvas.paragraphs(inside.below(4)._replace(height=3), [[(verdict, "")]], 0.5)
        self._draw_rounds(canvas, inside.below(7).centred(44, 4))

    def _draw_rounds(self, canvas: Canvas, box: Box) -> None:
        view = self.record.last_view
        for line, seat in enumerate(SEATS if view.round_scores else (), 1):
            canvas.write(
                box.line(line)._replace(width=16),
                [(self.names[seat], faction_ink(view.player(seat).faction))],
            )
        for number, scores in enumerate(view.round_scores):
            column = Box(box.x + 16 + 9 * number, box.y, 9, 3)
            canvas.write(column, [(f"Round {number + 1}", "muted")], 1)
            for seat in SEATS:
                ahead = scores[seat] > scores[1 - seat]
                canvas.write(
                    column.line(1 + seat),
                    [(f"▲ {scores[seat]}", "accent") if ahead else (str(scores[seat]), "")],
                    1,
                )

    def _toggle(self) -> None:
        self.hidden = not self.hidden

    def _replay(self) -> None:
        self.overlay = Replay(self.record)

    def _show_log(self) -> None:
        self.overlay = Pager("The AI's log", _Log(self.record))

    def _show_review(self) -> None:
        self._review = self._review or Pager(
            "Review", in_background(self._write_review, self._wake), self._progress
        )
        self.overlay, self._review.done = self._review, False

    def _write_review(self) -> RenderableType:
        from gwent_cli.coach.review import review_moves  # it brings numpy
        from gwent_cli.ui.review import review_page

        def report(judged: int) -> None:
            self._judged = judged
            self._wake()

        seat = self.seat or 0
        return review_page(self.record, seat, review_moves(self.record, seat, report))

    def _progress(self) -> str:
        return f"The coach has been through {self._judged} of {self.record.moves_of(self.seat or 0)} moves…"


class _Log(NamedTuple):
    """Laid out when it is drawn, so that it fits the window."""

    record: Record

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return Transcript(self.record, options.max_width, brief=False).lines(list(logged_moves(self.record)))
