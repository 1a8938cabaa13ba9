"""The end of a match: who won, the rounds, the opponent's last word, and what to do next."""

from collections.abc import Callable
from typing import Final

from gwent_cli.engine import SEATS
from gwent_cli.records.reader import Record
from gwent_cli.ui.art.effects import CONFETTI_SECONDS, draw_confetti
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.afterwards import log_page, review_page_of
from gwent_cli.ui.table.layout import tray
from gwent_cli.ui.table.lettering import draw_large, draw_title
from gwent_cli.ui.table.notices import draw_speech
from gwent_cli.ui.table.personas import personas_of
from gwent_cli.ui.table.replay import Replay
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.page import FRAME, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.narration import concession
from gwent_cli.ui.words.phrases import names_of

ROUNDS_WIDTH: Final = 32
TITLE_WIDTH: Final = 38
SPEECH_FROM: Final = 112  # columns of a window in which the opponent's face has room
DOUBLED_FROM: Final = 170  # and the title twice its size


class ResultPage(Page):
    """It lies over the hand, so that the last round stays in sight."""

    def __init__(
        self,
        record: Record,
        seat: int | None,
        wake: Action,
        ways_on: list[Binding],
        clock: Callable[[], float] | None = None,
    ) -> None:
        """`seat` is the one person's at the table, if there is just one. The last way on is to quit.

        With a `clock`, a win is celebrated.
        """
        self.record, self.seat, self.names = record, seat, names_of(record.setup.players)
        self.hidden = False
        self.is_won = record.winner is not None and seat in (record.winner, None)
        self._wake, self._ways_on = wake, ways_on
        self._review: Pager | None = None
        self._rival = (
            None if seat is None else (self.names[1 - seat], personas_of(record.setup.players)[1 - seat])
        )
        self._clock = clock if self.is_won else None
        self._began, self._seconds = clock() if clock else 0.0, 0.0

    def update(self) -> float | None:
        if self._clock and (seconds := self._clock() - self._began) < CONFETTI_SECONDS:
            self._seconds = seconds
            return FRAME
        self._clock = None
        return super().update()

    def press(self, key: str) -> None:
        self._clock = None
        super().press(key)

    def bindings(self) -> list[Binding]:
        has_ai = len(self.record.setup.people) < len(SEATS)
        return [
            *self._ways_on[:-1],
            *([Binding(("l", "L"), self._show_log, "L", "AI's log")] if has_ai else []),
            Binding(("v", "V"), self._show_review, "V", "review"),
            Binding(("w", "W"), self._replay, "W", "watch again", 1),
            Binding(("b", "B"), self._toggle, "B", "result" if self.hidden else "hand", 2),
            self._ways_on[-1],
            controls.HELP.to(lambda: setattr(self, "overlay", controls.help_page(controls.PLAYING)), ""),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self.hidden:
            return
        area = tray(canvas, open_hands=not self.record.setup.people)
        ink = "accent" if self.is_won else "strong" if self.record.winner is None else "bad"
        if area.height < 10:
            canvas.fill(area, "panel")
            inside = area.inset(1, int(area.height > 7))
        else:
            inside = canvas.panel(area, "", ink)
        words = self._last_word()
        title_width = TITLE_WIDTH * (2 if canvas.pictures and area.width >= DOUBLED_FROM else 1)
        speech = (
            min(52, inside.width - title_width - ROUNDS_WIDTH - 4)
            if words and area.width >= SPEECH_FROM
            else 0
        )
        inside = inside.centred(title_width + ROUNDS_WIDTH + speech + 8, inside.height)
        if self._rival and speech:
            draw_speech(canvas, inside._replace(width=speech), *self._rival, words)
        elif self._rival and words:
            canvas.write(inside.line(-1), [(f"{self._rival[0]}: ", "accent"), (f"“{words}”", "italic")], 0.5)
            inside = inside._replace(height=inside.height - 1)
        rounds = inside._replace(x=inside.right - ROUNDS_WIDTH, width=ROUNDS_WIDTH)
        self._draw_verdict(
            canvas, inside._replace(x=inside.x + speech, width=rounds.x - inside.x - speech), ink
        )
        self._draw_rounds(canvas, rounds.centred(ROUNDS_WIDTH, 3))
        if self._clock and canvas.pictures:
            draw_confetti(canvas, canvas.body, self._seconds)

    def _last_word(self) -> str:
        if not self._rival or (self.record.concession and self.record.concession.why):
            return ""
        persona = self._rival[1]
        return persona.on_losing if self.record.winner in (self.seat, None) else persona.on_winning

    def _draw_verdict(self, canvas: Canvas, box: Box, ink: str) -> None:
        winner = self.record.winner
        title = "DRAW" if winner is None else "VICTORY" if self.is_won else "DEFEAT"
        verdict = "Nobody has a life left." if winner is None else f"{self.names[winner]} won the match."
        if self.record.concession:
            verdict = concession(self.record.concession, self.names)
        scale = 2 if canvas.pictures and box.width >= 2 * TITLE_WIDTH and box.height > 7 else 1
        box = box.below(max(0, box.height - 3 * scale - 2) // 2)
        if canvas.pictures:
            draw_title(canvas, box, title, ink, scale)
        else:
            draw_large(canvas, box, title, ink)
        canvas.paragraphs(box.below(3 * scale + (box.height > 3 * scale + 2)), [[(verdict, "")]], 0.5)

    def _draw_rounds(self, canvas: Canvas, box: Box) -> None:
        view = self.record.last_view
        if view.round_scores:
            canvas.write(box, [("Round", "muted")])
        for line, seat in enumerate(SEATS if view.round_scores else (), 1):
            name = [(self.names[seat], faction_ink(view.player(seat).faction))]
            canvas.write(box.line(line)._replace(width=13), name)
        for number, scores in enumerate(view.round_scores):
            column = Box(box.x + 13 + 6 * number, box.y, 6, 3)
            canvas.write(column, [(str(number + 1), "muted")], 1)
            for seat in SEATS:
                ahead = scores[seat] > scores[1 - seat]
                score = (f"▲{scores[seat]}", "accent") if ahead else (str(scores[seat]), "")
                canvas.write(column.line(1 + seat), [score], 1)

    def _toggle(self) -> None:
        self.hidden = not self.hidden

    def _replay(self) -> None:
        self.overlay = Replay(self.record)

    def _show_log(self) -> None:
        self.overlay = log_page(self.record)

    def _show_review(self) -> None:
        self._review = self._review or review_page_of(self.record, self.seat or 0, self._wake)
        self.overlay, self._review.done = self._review, False
