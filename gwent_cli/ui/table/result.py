"""The end of a match: who won, the rounds, the opponent's last word, and what to do next."""

import time
from collections.abc import Callable, Sequence
from typing import Final

from gwent_cli.career.progress import Outcome
from gwent_cli.engine import SEATS
from gwent_cli.records.reader import Record
from gwent_cli.ui import controls
from gwent_cli.ui.art.effects import CONFETTI_SECONDS, draw_confetti
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.table.how_to_play import how_to_play
from gwent_cli.ui.table.layout import tray
from gwent_cli.ui.table.lettering import draw_title
from gwent_cli.ui.table.personas import personas_of
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.terminal.page import ENTER, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.terminal.timed_page import Clock, TimedPage
from gwent_cli.ui.words.narration import concession
from gwent_cli.ui.words.phrases import Line, names_of
from gwent_cli.ui.words.stakes import next_up_line, outcome_line

ROUNDS_WIDTH: Final = 29
TITLE_WIDTH: Final = 37
TIME_TO_LOOK: Final = 1.0  # seconds in which an Enter is still meant for the last move
NAME_WIDTH: Final = 14
FRAMED_FROM: Final = 10  # lines


class ResultPage(TimedPage):
    """It lies over the hand, so that the last round stays in sight."""

    help_controls: Sequence[controls.Control] = controls.PLAYING

    def __init__(
        self,
        record: Record,
        seat: int | None,
        ways_on: list[Binding],
        clock: Clock | None = None,
        outcome: Outcome | None = None,
        ending: Callable[[], Page] | None = None,
    ) -> None:
        """`seat` is the one person's at the table, if there is just one. The last way on is to quit.

        With a `clock`, a win is celebrated. `outcome` is what the match did to the profile, and `ending`
        makes the page that it has earned.
        """
        self.record, self.seat, self.names = record, seat, names_of(record.setup.players)
        self.outcome, self.hidden = outcome, False
        self._ending = ending  # until it has been shown
        self.is_won = record.winner is not None and seat in (record.winner, None)
        self._ways_on, self._shown_at = ways_on, time.monotonic()
        self._rival = (
            None if seat is None else (self.names[1 - seat], personas_of(record.setup.players)[1 - seat])
        )
        super().__init__(clock if self.is_won else None, CONFETTI_SECONDS)

    def press(self, key: str) -> None:
        self.hold_still()
        if key in ENTER and not self._ending and time.monotonic() < self._shown_at + TIME_TO_LOOK:
            return
        super().press(key)

    def bindings(self) -> list[Binding]:
        if self._ending:  # so that nobody leaves for the menu without it
            keys = (*ENTER, *controls.NEXT.keys, *controls.BACK.keys)
            return [Binding(keys, self._show_ending, "Enter", "the ending"), self._ways_on[-1]]
        return [
            *self._ways_on[:-1],
            controls.OTHER_SIDE.to(self._toggle, "result" if self.hidden else "hand", 2),
            self._ways_on[-1],
            controls.HELP.to(lambda: self.show(how_to_play(self.help_controls)), ""),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self.hidden:
            return
        area = tray(canvas, open_hands=not self.record.setup.people)
        ink = "accent" if self.is_won else "strong" if self.record.winner is None else "bad"
        canvas.fill(area, "panel")
        inside = canvas.panel(area, "", ink) if area.height >= FRAMED_FROM else area.inset(1)
        scale = 2 if canvas.pictures and inside.height > 7 and inside.width > 3 * TITLE_WIDTH else 1
        width = scale * TITLE_WIDTH + ROUNDS_WIDTH
        face = min(16, inside.width - width - 1) // 2 * 2 if canvas.pictures and self._rival else 0
        box = inside.centred(face + width + 8, 3 * scale + 4)
        if self._rival and face:
            frame = box.centred(box.width, 8)._replace(width=face)
            canvas.paint(frame.x, frame.y, painted(self._rival[1].picture, "", face, 2 * frame.height))
            box = box._replace(x=frame.right + 1, width=box.width - face - 1)
        title = box._replace(width=box.width - ROUNDS_WIDTH - scale, height=3 * scale)
        word = "DRAW" if self.record.winner is None else "VICTORY" if self.is_won else "DEFEAT"
        draw_title(canvas, title, word, ink, scale)
        self._draw_rounds(canvas, Box(title.right + scale, box.y + scale - 1, ROUNDS_WIDTH, 3))
        words = box.below(title.height + (box.height > title.height + 3))
        outcome = (
            [*outcome_line(self.outcome), ("   ", ""), *next_up_line(self.outcome)] if self.outcome else []
        )
        lines = self._words()
        if outcome and area.height >= FRAMED_FROM and _height(lines, words.width) >= words.height:
            canvas.write(area.line(-1), [(" ", ""), *outcome, (" ", "")], 0.5)  # on the frame
        elif outcome:
            lines = self._with_outcome(lines, outcome, words)
        canvas.paragraphs(words, lines, 0.5)
        if self.is_moving and canvas.pictures:
            draw_confetti(canvas, canvas.body._replace(height=area.y), self.seconds)

    def _words(self) -> list[Line]:
        """How it ended, and what the opponent has to say to that."""
        winner, given_up = self.record.winner, self.record.concession
        verdict = "Nobody has a life left." if winner is None else f"{self.names[winner]} won the match."
        lines: list[Line] = [[(concession(given_up, self.names) if given_up else verdict, "strong")]]
        if self._rival and not (winner is None and self.record.setup.about.campaign):  # a draw wins no prize
            name, persona = self._rival
            if said := persona.on_losing if winner in (self.seat, None) else persona.on_winning:
                lines.append([(f"{name}: ", "accent"), (f"“{said}”", "italic")])
        return lines

    def _with_outcome(self, lines: list[Line], outcome: Line, room: Box) -> list[Line]:
        """If not all fits, the verdict goes, since the title has it too. Why someone gave up always stays."""
        fewer = lines[:1] if self.record.concession else lines[1:]
        choices = [*lines, outcome], [*fewer, outcome]
        shortest = fewer if self.record.concession else [outcome]
        return next((one for one in choices if _height(one, room.width) <= room.height), shortest)

    def _draw_rounds(self, canvas: Canvas, box: Box) -> None:
        view = self.record.last_view
        if view.round_scores:
            canvas.write(box, [("Round", "muted")])
        for line, seat in enumerate(SEATS if view.round_scores else (), 1):
            name = [(self.names[seat], faction_ink(view.player(seat).faction))]
            canvas.write(box.line(line)._replace(width=NAME_WIDTH), name)
        for number, scores in enumerate(view.round_scores):
            column = Box(box.x + NAME_WIDTH + 5 * number, box.y, 5, 3)
            canvas.write(column, [(str(number + 1), "muted")], 1)
            for seat in SEATS:
                ahead = scores[seat] > scores[1 - seat]
                score = (f"▲{scores[seat]}", "accent") if ahead else (str(scores[seat]), "")
                canvas.write(column.line(1 + seat), [score], 1)

    def _toggle(self) -> None:
        self.hidden = not self.hidden

    def _show_ending(self) -> None:
        assert self._ending
        self.overlay, self._ending = self._ending(), None


def _height(lines: list[Line], width: int) -> int:
    return sum(len(wrap(line, width)) for line in lines)
