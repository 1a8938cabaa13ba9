"""A guide's words, which stand beside a small hand, and the cards that they point at."""

from typing import Final

from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.table.hands import RISES_FROM
from gwent_cli.ui.table.layout import Layout
from gwent_cli.ui.table.scene import Guide
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.words.phrases import Line

HAND_CARDS: Final = 3  # that have room beside the guide
WIDEST: Final = 96
FRAMED_FROM: Final = 7  # lines
FACE: Final = 16  # columns


def share_hand(layout: Layout) -> tuple[Box, Box]:
    """The guide's part of the hand's lines, and what is left for the cards."""
    cards = HAND_CARDS * (layout.widths.hand_card + 1) + 3
    both = layout.hand.centred(WIDEST + cards, layout.hand.height)
    return both._replace(width=both.width - cards), both._replace(x=both.right - cards, width=cards)


def draw_guide(top: Tabletop, box: Box, guide: Guide) -> None:
    canvas = top.canvas
    if box.height >= FRAMED_FROM:
        _draw_framed(top, box.centred(box.width, FACE // 2), guide)
    else:
        _draw_small(canvas, box, guide)
    if guide.button:
        canvas.on_click(box, guide.button.action)
    for place in filter(top.boxes.__contains__, guide.lit):
        card = top.boxes[place]
        if place in top.scene.selected and place.zone == "hand" and box.height >= RISES_FROM:
            card = card._replace(y=card.y - 1)
        for y in range(card.y, card.bottom):
            left, right = "►◄" if y == card.y + (card.height - 1) // 2 else "▐▌"
            canvas.put(card.x - 1, y, left, "good")
            canvas.put(card.right, y, right, "good")


def _draw_framed(top: Tabletop, box: Box, guide: Guide) -> None:
    canvas = top.canvas
    if canvas.pictures and box.width > 4 * FACE:
        face = box._replace(width=FACE)
        speaker = top.scene.personas[top.scene.view.opponent.seat]
        canvas.paint(face.x, face.y, painted(speaker.picture, "", face.width, 2 * face.height))
        box = box._replace(x=face.right, width=box.width - FACE)
    inside = canvas.panel(box, guide.heading, "accent")
    paragraphs: list[Line] = [_goal(guide), list(guide.text), [(guide.keys, "strong")]]
    if sum(len(wrap(line, inside.width)) for line in paragraphs) < inside.height + (not guide.keys):
        paragraphs.insert(1, [])
    canvas.paragraphs(inside, paragraphs if guide.keys else paragraphs[:-1])
    canvas.write(box.line(-1).inset(2), _button(guide), 1)


def _draw_small(canvas: Canvas, box: Box, guide: Guide) -> None:
    canvas.fill(box, "panel")
    canvas.fill(box.line(0), "bar")
    inside = box.inset(1)
    canvas.write(inside, [(guide.heading, "accent")])
    canvas.write(inside, _button(guide) or _goal(guide), 1)
    canvas.paragraphs(inside.below(1), [[*guide.text, (f" {guide.keys}".rstrip(), "strong")]])


def _goal(guide: Guide) -> Line:
    return [("Goal: ", "muted"), (guide.goal, "strong")]


def _button(guide: Guide) -> Line:
    return [(f" {guide.button.cap}: {guide.button.label} ", "selected")] if guide.button else []
