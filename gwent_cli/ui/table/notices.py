"""Panels at the table. They lie over the hand or an empty side, never over the score or a card in play."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.table.layout import tray
from gwent_cli.ui.table.personas import Persona
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span, wrap
from gwent_cli.ui.terminal.dialogs import Dialog, draw_note

NOTICE_WIDTH: Final = 66
GREETING_WIDTH: Final = 58


def draw_notice(
    canvas: Canvas, title: str, lines: Sequence[Sequence[Span]], *, open_hands: bool = False
) -> Box:
    """In place of the hand. Returns the room inside."""
    canvas.fill(area := tray(canvas, open_hands=open_hands), "table")
    return draw_note(canvas, area, title, lines, width=NOTICE_WIDTH, align=0.5)


class NoticeDialog(Dialog):
    """A question asked in place of the hand, so that it is answered with the score in sight."""

    def draw(self, canvas: Canvas) -> None:
        canvas.on_click(canvas.box, self.close)
        draw_notice(canvas, self.title, self.paragraphs)


def draw_greeting(canvas: Canvas, side: Box, name: str, persona: Persona) -> None:
    """The opponent's face, and beside it what they say."""
    if not persona.greeting:
        return
    box = canvas.panel(side.centred(GREETING_WIDTH, 10 if canvas.pictures else 6))
    if canvas.pictures and box.height > 5:
        face = box._replace(width=2 * box.height)
        canvas.paint(face.x, face.y, painted(persona.picture, "", face.width, 2 * face.height))
        box = box._replace(x=face.right + 2, width=box.width - face.width - 2)
    said = [(f"“{persona.greeting}”", "italic")]
    canvas.paragraphs(box.centred(box.width, 1 + len(wrap(said, box.width))), [[(name, "accent")], said])
