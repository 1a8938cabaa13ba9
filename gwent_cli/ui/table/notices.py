"""Panels at the table. They lie over the hand or an empty side, never over the score or a card in play."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.table.layout import tray
from gwent_cli.ui.table.personas import Persona
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span, wrap
from gwent_cli.ui.terminal.dialogs import draw_note

NOTICE_WIDTH: Final = 66
SPEECH_WIDTH: Final = 60


def draw_notice(
    canvas: Canvas, title: str, lines: Sequence[Sequence[Span]], *, open_hands: bool = False
) -> Box:
    """Returns the room inside."""
    return draw_note(canvas, tray(canvas, open_hands=open_hands), title, lines, width=NOTICE_WIDTH, align=0.5)


def draw_speech(canvas: Canvas, box: Box, name: str, persona: Persona, words: str) -> None:
    """A face, and beside it what its owner says."""
    if canvas.pictures:
        lines = min(8, box.height)
        face = box.centred(box.width, lines)._replace(width=max(10, 2 * lines))
        canvas.paint(face.x, face.y, painted(persona.picture, "", face.width, 2 * face.height))
        box = box._replace(x=face.right + 2, width=box.width - face.width - 2)
    said = [(f"“{words}”", "italic")]
    canvas.paragraphs(box.centred(box.width, 1 + len(wrap(said, box.width))), [[(name, "accent")], said])


def draw_greeting(canvas: Canvas, side: Box, name: str, persona: Persona) -> None:
    if persona.greeting:
        box = side.centred(SPEECH_WIDTH, 10 if canvas.pictures else 6)
        draw_speech(canvas, canvas.panel(box), name, persona, persona.greeting)
