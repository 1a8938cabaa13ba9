"""One card held up close."""

from gwent_cli.cards.card import Card, Leader
from gwent_cli.ui.table.faces import DOUBLED, draw_printed
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.dialogs import Dialog


class CardPage(Dialog):
    def __init__(self, card: Card | Leader) -> None:
        super().__init__("", card_text(card))
        self.card = card

    def draw(self, canvas: Canvas) -> None:
        if not canvas.pictures:
            super().draw(canvas)
            return
        canvas.veil()
        canvas.on_click(canvas.box, self.close)
        inside = canvas.panel(canvas.body.centred(80, DOUBLED[1] + 2), "", "accent")
        draw_printed(canvas, inside._replace(width=DOUBLED[0]), self.card)
        text = inside._replace(x=inside.x + DOUBLED[0] + 2, width=inside.width - DOUBLED[0] - 2)
        canvas.paragraphs(text, self.paragraphs)
