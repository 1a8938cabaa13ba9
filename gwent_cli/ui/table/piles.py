"""Looking through the cards that are off the board: graveyards, one's own deck, and hands."""

from functools import partial
from typing import NamedTuple

from gwent_cli.cards.card import UNKNOWN, Card, Pile
from gwent_cli.career.matchup import YOU
from gwent_cli.engine import View
from gwent_cli.flow.human_controller import in_hand_order
from gwent_cli.grammar import counted
from gwent_cli.ui import controls
from gwent_cli.ui.table.faces import DOUBLED, WHOLE, draw_printed
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, lines_around
from gwent_cli.ui.terminal.page import BACK, LEFT, QUIT, RIGHT, Binding, Page
from gwent_cli.ui.words.phrases import Names, kind_of

LIST_WIDTH = 46


class Tab(NamedTuple):
    place: Place
    title: str
    cards: Pile


class Piles(Page):
    def __init__(self, view: View, names: Names, wanted: Place) -> None:
        me, other = view.me, view.opponent
        near, far = ("Your", "Their") if names[me.seat] == YOU else ("Near", "Far")
        self.tabs = [
            Tab(Place(me.seat, "graveyard"), f"{near} graveyard", me.graveyard),
            Tab(Place(other.seat, "graveyard"), f"{far} graveyard", other.graveyard),
            Tab(Place(me.seat, "deck"), f"{near} deck", me.deck),
            Tab(Place(me.seat, "hand"), f"{near} hand", me.hand),
            Tab(Place(other.seat, "hand"), f"{far} hand", other.hand),
        ]
        self.tab = next((number for number, tab in enumerate(self.tabs) if tab.place == wanted), 0)
        self.cursor = 0

    @property
    def cards(self) -> list[Card]:
        return [card for card in reversed(in_hand_order(self.tabs[self.tab].cards)) if card is not UNKNOWN]

    def bindings(self) -> list[Binding]:
        leave = (*BACK, *QUIT, "enter", *controls.DECK.keys)
        return [
            Binding(
                (*RIGHT, "tab", *controls.GRAVEYARDS.keys), partial(self._open, self.tab + 1), "←→", "pile"
            ),
            Binding(LEFT, partial(self._open, self.tab - 1)),
            *cursor_keys(self._point, self.cursor, len(self.cards), "card"),
            Binding(leave, self.close, "Esc", "close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        canvas.on_click(canvas.box, self.close)
        box = canvas.body.centred(96, 34)
        inside = canvas.panel(box)
        x = inside.x
        for number, tab in enumerate(self.tabs):
            label = [(f" {tab.title} ", "selected" if number == self.tab else "muted")]
            place = canvas.write(inside._replace(x=x, width=inside.right - x), label)
            canvas.on_click(place, partial(self._open, number))
            x = place.right + 1
        pile, body = self.tabs[self.tab].cards, inside.below(2)
        hidden = f", {pile.count(UNKNOWN)} of them unseen" if UNKNOWN in pile else ""
        canvas.write(box.line(-1).inset(2), [(f" {counted(len(pile), 'card')}{hidden} ", "muted")])
        if not self.cards:
            canvas.write(body.centred(body.width, 1), [("Nothing to see here yet.", "muted")], 0.5)
            return
        self._draw_list(canvas, body._replace(width=LIST_WIDTH))
        card = self.cards[self.cursor]
        beside = Box(body.x + LIST_WIDTH + 2, body.y, body.width - LIST_WIDTH - 2, body.height)
        width, height = DOUBLED if beside.height > 26 else WHOLE
        face = beside._replace(width=width, height=height) if canvas.pictures else Box(*beside[:2], 14, 7)
        draw_printed(canvas, face, card)
        canvas.paragraphs(beside.below(face.height + 1), card_text(card))

    def _draw_list(self, canvas: Canvas, box: Box) -> None:
        cards, pile = self.cards, self.tabs[self.tab].cards
        for number, line in lines_around(canvas, box, self.cursor, len(cards)):
            card, chosen = cards[number], number == self.cursor
            canvas.fill(line, "selected" if chosen else "panel")
            kind = "agile " + str(card.power) if card.is_agile else kind_of(card)
            right = canvas.write(line, [(f" {kind} ", "" if chosen else "muted")], 1)
            canvas.write(line._replace(width=right.x - line.x), [(f" {pile.count(card)} {card.name}", "")])
            canvas.on_click(line, partial(self._point, number))

    def _open(self, tab: int) -> None:
        self.tab, self.cursor = tab % len(self.tabs), 0

    def _point(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.cards) - 1))
