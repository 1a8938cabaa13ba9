"""Two decks side by side before a match, under their players' portraits if there is room."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.ui.decks.deck_sheet import draw_deck_sheet
from gwent_cli.ui.portraits import Subject, draw_portrait
from gwent_cli.ui.table.faces import WHOLE
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.words.phrases import Line

WIDEST: Final = 112
SHEET_EXTRA: Final = 7  # lines of a sheet that hold no card
PORTRAITS_FROM: Final = 36  # lines


class Sheet(NamedTuple):
    title: str
    deck: Deck
    portrait: Subject
    marked: Collection[Card] = ()


def draw_facing_decks(canvas: Canvas, area: Box, own: Sheet, theirs: Sheet, notes: Sequence[Line]) -> Box:
    """With the notes below. Returns the box of the player's own sheet."""
    width = min(WIDEST, area.width)
    above = WHOLE[1] + 1 if canvas.pictures and area.height >= PORTRAITS_FROM else 0
    below = sum(len(wrap(line, width)) for line in notes)
    longest = max(len(set(sheet.deck.top + sheet.deck.cards)) for sheet in (own, theirs))
    if above + longest + SHEET_EXTRA + below > area.height:
        longest = (longest + 1) // 2 + 1  # in two columns, whose headings wrap more
    area = area.centred(width, above + longest + SHEET_EXTRA + below)
    left = Box(area.x, area.y + above, area.width // 2, area.height - above - below)
    for box, sheet in (left, own), (left._replace(x=left.right), theirs):
        if above:
            draw_portrait(canvas, box._replace(y=area.y, height=above).centred(*WHOLE), sheet.portrait)
        draw_deck_sheet(canvas, box, sheet.deck, sheet.title, marked=sheet.marked)
    if above:
        canvas.write(area.line(WHOLE[1] // 2), [("vs", "accent")], 0.5)
    canvas.paragraphs(area.below(area.height - below), notes, 0.5)
    return left
