"""The editor on the screen: the collection, the deck, the card in focus, the rows and a sample hand."""

from functools import partial
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS
from gwent_cli.engine import LEADERS
from gwent_cli.ui.decks.balance import BALANCE_LINES, draw_balance
from gwent_cli.ui.decks.builder import Builder
from gwent_cli.ui.decks.card_lists import CardLists
from gwent_cli.ui.decks.closeup import draw_face, draw_upright, draw_words
from gwent_cli.ui.decks.sample_hand import SampleHand
from gwent_cli.ui.decks.wording import legality, totals
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, Span

# The columns and lines from which the window has room for these.
SIDE_PANEL: Final = (110, 28)
HAND: Final = (131, 40)
LARGE_HAND: Final = (171, 52)
ABILITY_LINES: Final = 5


class Title(NamedTuple):
    words: list[Span]
    on_click: Action


class EditorView:
    def __init__(self, builder: Builder, lists: CardLists, ask_leader: Action) -> None:
        self._builder, self._lists = builder, lists
        self._ask_leader = ask_leader
        self.hand, self.shows_hand = SampleHand(), False

    def draw(self, canvas: Canvas, area: Box, title: Title, message: Span | None) -> None:
        """The `area` reaches down to the foot of the window."""

        def has_room(size: tuple[int, int]) -> bool:
            return area.width >= size[0] and area.height >= size[1]

        canvas.fill(canvas.box, "table")  # it may lie over another page
        canvas.on_hover(canvas.box, partial(self._lists.hover, None))
        self._draw_heading(canvas, area, title)
        canvas.write(canvas.body.inset(1).line(-1), [message or legality(self._builder.deck)])
        box = area.inset(0, 2)
        self.shows_hand = has_room(HAND)
        if self.shows_hand:
            hand = box.below(box.height - (12 if has_room(LARGE_HAND) else 10))
            self.hand.draw(canvas, hand, self._builder.deck, self._lists.hover)
            box = box._replace(height=box.height - hand.height)
        if has_room(SIDE_PANEL):
            self._draw_with_side_panel(canvas, box)
        else:
            self._draw_with_strip(canvas, box)

    def _draw_with_side_panel(self, canvas: Canvas, box: Box) -> None:
        doubled = canvas.pictures and box.height >= 34 and box.width >= 128
        width = 34 if box.width >= 128 else 29
        self._lists.draw(canvas, box._replace(width=box.width - width))
        side = Box(box.right - width, box.y + 1, width, box.height - 1)
        has_abilities = side.height >= (38 if doubled else 30)
        card = side._replace(height=side.height - 1 - BALANCE_LINES - ABILITY_LINES * has_abilities)
        draw_upright(canvas, card, self._in_focus(), doubled=doubled)
        draw_balance(canvas, side.below(card.height + 1).inset(1), self._builder.deck)

    def _draw_with_strip(self, canvas: Canvas, box: Box) -> None:
        lists = box._replace(height=box.height - (9 if box.height >= 28 else 6))
        self._lists.draw(canvas, lists)
        strip, card = box.below(lists.height).inset(1), self._in_focus()
        draw_words(canvas, draw_face(canvas, strip._replace(width=strip.width - 26), card), card)
        draw_balance(canvas, strip._replace(x=strip.right - 24, width=24), self._builder.deck)

    def _in_focus(self) -> Card | Leader:
        return self._lists.hovered or self._lists.selected or self._builder.deck.leader

    def _draw_heading(self, canvas: Canvas, area: Box, title: Title) -> None:
        deck, box = self._builder.deck, area.inset(1)
        canvas.fill(area.line(0), "bar")
        units, specials, strength = totals(deck)
        figures = [
            ("units ", "muted"),
            (f"{units}/{MIN_UNITS}+", "good" if units >= MIN_UNITS else "bad"),
            ("  specials ", "muted"),
            (f"{specials}/{MAX_SPECIALS}", "good" if specials <= MAX_SPECIALS else "bad"),
            ("  strength ", "muted"),
            (str(strength), "strong"),
        ]
        room = canvas.write(box.line(0), figures, 1).x - box.x - 2
        canvas.on_click(canvas.write(box.line(0)._replace(width=room), title.words), title.on_click)
        leader = [(deck.leader.name, "accent"), (f" · {LEADERS[deck.leader.ability].text}", "muted")]
        place = canvas.write(box.line(1), leader)
        canvas.on_click(place, self._ask_leader)
        canvas.on_hover(place, partial(self._lists.hover, deck.leader))
