"""One card held up, with what it does."""

from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.ui.art.lookup import flavour_of
from gwent_cli.ui.table.faces import DOUBLED, SMALL, WHOLE, draw_printed
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span, wrap

LONGEST_LINE: Final = 70


def draw_face(canvas: Canvas, box: Box, card: Card | Leader) -> Box:
    """At the left of the box, as large as its height allows. Returns the room beside it."""
    sizes = (DOUBLED, WHOLE, SMALL) if canvas.pictures else (WHOLE, SMALL)
    width, height = next((size for size in sizes if size[1] <= box.height), (SMALL[0], box.height))
    draw_printed(canvas, Box(box.x, box.y, width, height), card)
    return Box(box.x + width + 2, box.y, box.width - width - 2, box.height)


def draw_words(canvas: Canvas, box: Box, card: Card | Leader) -> None:
    """Where they do not all fit, the flavour goes first, then the empty lines, then its kind."""
    box = box._replace(width=min(box.width, LONGEST_LINE))

    def is_too_long(lines: list[list[Span]]) -> bool:
        return sum(len(wrap(line, box.width)) for line in lines) > box.height

    lines = card_text(card)
    if is_too_long(lines) and flavour_of(card):
        del lines[-1]
    if is_too_long(lines):
        lines = [line for line in lines if line]
    if is_too_long(lines):
        del lines[1]
    canvas.paragraphs(box, lines)


def draw_upright(canvas: Canvas, box: Box, card: Card | Leader, *, doubled: bool) -> None:
    """The face with the words beneath it."""
    width, height = DOUBLED if doubled and canvas.pictures else WHOLE
    draw_printed(canvas, box._replace(height=height).centred(width, height), card)
    draw_words(canvas, box.below(height + 1).inset(1), card)
