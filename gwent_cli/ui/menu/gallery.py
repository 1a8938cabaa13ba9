"""The card gallery: every leader and card, faction by faction."""

from typing import Final

from gwent_cli.cards.card import NEUTRAL
from gwent_cli.cards.card_set import CardSet
from gwent_cli.ui.decks.shelves import ShelvesPage, shelves
from gwent_cli.ui.portraits import draw_lineup
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Canvas

TEXT_LINES: Final = 8  # most cards need no more


class GalleryPage(ShelvesPage):
    def __init__(self, cards: CardSet, faction: str) -> None:
        by_faction = shelves(cards)
        super().__init__(by_faction, faction if faction in by_faction else NEUTRAL)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        detail, card = self.draw_shelves(canvas, canvas.body), self.cards[self.cursor]
        draw_lineup(canvas, canvas.panel(detail), [card], card_text(card), usual_lines=TEXT_LINES)
        canvas.write(detail.line(-1).inset(2), [(f" {self.cursor + 1} of {len(self.cards)} ", "muted")], 1)
