"""The editor's two lists: the collection, which can be filtered and searched, and the deck."""

from collections.abc import Callable
from functools import partial
from typing import Final

from rich.cells import cell_len

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.cards.search import search
from gwent_cli.ui import controls
from gwent_cli.ui.decks.builder import Builder
from gwent_cli.ui.decks.gallery import SIZES, Exhibit, Gallery, grid_for
from gwent_cli.ui.decks.scroller import TwoSides
from gwent_cli.ui.decks.wording import abilities_of, rows_of
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.page import BACK, LEFT, RIGHT, Binding
from gwent_cli.ui.terminal.text_prompt import TextLine
from gwent_cli.ui.words.signs import label_of

COLLECTION, DECK = 0, 1
FILTERS: Final[dict[str, Callable[[Card], object]]] = {
    "All": lambda card: True,
    "Close": lambda card: card.is_unit and "close" in card.rows,
    "Ranged": lambda card: card.is_unit and "ranged" in card.rows,
    "Siege": lambda card: card.is_unit and "siege" in card.rows,
    "Heroes": lambda card: card.kind == "hero",
    "Specials": lambda card: not card.is_unit,
    "Custom": lambda card: search("custom", [card]),
}
ROOM_FOR_ALL_WORDS: Final = 52  # columns of a list in which both the row and the abilities fit
GALLERY_FROM: Final = (78, 18)  # columns and lines
NARROWEST_DECK, FRAME, COLUMN = 36, 3, 13  # widths


class CardLists:
    """`activate` is what a click on the selected card does."""

    def __init__(self, builder: Builder, activate: Action) -> None:
        self._builder, self._activate = builder, activate
        self._lists = [Gallery(partial(self._length, side)) for side in (COLLECTION, DECK)]
        self.side, self._filter = COLLECTION, "All"
        self._query, self.searching = TextLine(), False
        self.hovered: Card | Leader | None = None

    def cards(self, side: int) -> list[Card]:
        deck = self._builder.deck
        if side == DECK:
            return [card for card, _ in tallied(deck.top + deck.cards)]
        return search(self._query.text, filter(FILTERS[self._filter], self._owned()))

    @property
    def selected(self) -> Card | None:
        cards = self.cards(self.side)
        return cards[self._lists[self.side].cursor] if cards else None

    def show_in_deck(self, card: Card) -> None:
        if card in (cards := self.cards(DECK)):
            self._lists[DECK].go(cards.index(card))

    def rewind(self) -> None:
        """Back to the top of both lists, as for another deck."""
        for cards in self._lists:
            cards.go(0)

    def hover(self, card: Card | Leader | None) -> None:
        self.hovered = card

    def bindings(self) -> list[Binding]:
        moves = self._lists[self.side].bindings()
        if self.searching:
            return [
                *moves,
                Binding(("enter", "tab"), partial(setattr, self, "searching", False), "Enter", "done"),
                Binding(("escape",), self._clear_search, "Esc", "clear"),
            ]
        return [
            *moves,
            controls.OTHER_SIDE.to(
                partial(setattr, self, "side", 1 - self.side),
                spare=8,
                meaning="Go to the collection, or to the deck.",
            ),
            Binding(LEFT, partial(self._step, -1)),
            Binding(RIGHT, partial(self._step, 1)),
            controls.SEARCH.to(self._start_search, spare=3, meaning="Search by name, row or ability."),
            controls.FILTER.to(self._next_filter, spare=6, meaning="Show only one row, or one kind of card."),
            *([Binding(BACK, self._clear_search)] if self._query.text else []),
        ]

    def types(self, key: str) -> bool:
        """Whether the key went into the search."""
        if typed := self.searching and self._query.press(key):
            self._lists[COLLECTION].go(0)
        return typed

    def draw(self, canvas: Canvas, box: Box) -> None:
        deck_width = box.width // 2
        # The pictures take as many whole columns as leave the deck its room.
        if is_gallery := canvas.pictures and box.width >= GALLERY_FROM[0] and box.height >= GALLERY_FROM[1]:
            columns = (box.width - NARROWEST_DECK - FRAME) // COLUMN
            deck_width = box.width - FRAME - columns * COLUMN
        self._draw_filters(canvas, box.line(0).inset(1))
        box = box.below(1)
        self._draw_side(canvas, box._replace(width=box.width - deck_width), COLLECTION, is_gallery=is_gallery)
        self._draw_side(canvas, box._replace(x=box.right - deck_width, width=deck_width), DECK)

    def _owned(self) -> list[Card]:
        return [card for card, _ in tallied(self._builder.collection())]

    def _length(self, side: int) -> int:
        return len(self.cards(side))

    def _step(self, by: int) -> None:
        """Along a row of pictures, and past its end to the other side."""
        cards = self._lists[COLLECTION]
        column = cards.cursor % cards.columns + by
        if self.side == COLLECTION and 0 <= column < cards.columns and cards.cursor + by < cards.size():
            cards.move(by)
        else:
            self.side = DECK if by > 0 else COLLECTION

    def _click(self, side: int, place: int) -> None:
        self.searching = False
        if (side, place) == (self.side, self._lists[side].cursor):
            self._activate()
        self.side = side
        self._lists[side].go(place)

    def _start_search(self) -> None:
        self.side, self._query, self.searching = COLLECTION, TextLine(), True

    def _clear_search(self) -> None:
        self._query, self.searching = TextLine(), False

    def _filters(self) -> list[str]:
        has_custom = self._filter == "Custom" or search("custom", self._owned())
        return [name for name in FILTERS if name != "Custom" or has_custom]

    def _next_filter(self) -> None:
        names = self._filters()
        self._choose_filter(names[(names.index(self._filter) + 1) % len(names)])

    def _choose_filter(self, name: str) -> None:
        self.side, self._filter = COLLECTION, name
        self._lists[COLLECTION].go(0)

    def _draw_filters(self, canvas: Canvas, line: Box) -> None:
        x = line.x
        for name in self._filters():
            tab = (f"[{name}]", "accent") if name == self._filter else (f" {name} ", "muted")
            place = canvas.write(line._replace(x=x), [tab])
            canvas.on_click(place, partial(self._choose_filter, name))
            x = place.right
        if self.searching or self._query.text:
            room = line._replace(x=x, width=line.right - x)
            typed = self._query.spans(room.width - 8) if self.searching else [(self._query.text, "strong")]
            canvas.write(room, [("  Find: ", "muted"), *typed])

    def _draw_side(self, canvas: Canvas, box: Box, side: int, *, is_gallery: bool = False) -> None:
        focus, cards, shown = side == self.side, self.cards(side), self._lists[side]
        inside = canvas.panel(box, ("Collection", "Deck")[side], "accent" if focus else "faint")
        click = partial(self._click, side)

        def hover(place: int) -> None:
            self.hover(cards[place])

        if is_gallery:
            # The size follows the whole collection, so that a search does not make the cards jump.
            grid = grid_for(inside, len(self._owned()), SIZES[:2] if inside.height >= 21 else SIZES[:3])
            exhibits = [self._exhibit(card) for card in cards]
            more = shown.draw_cards(canvas, grid, exhibits, click, focus=focus, hovered=hover)
            canvas.write(inside.line(inside.height), more, 1)
        else:
            shown.columns = 1
            lines = [self._line(card, side, inside.width) for card in cards]
            shown.draw(canvas, inside, lines, click, focus=focus, hovered=hover)
        if not cards:
            advice = "Enter adds a card from the left." if side == DECK else "No card matches."
            canvas.write(inside.line(1), [(advice, "muted")], 0.5)

    def _exhibit(self, card: Card) -> Exhibit:
        count, most = self._builder.count(card), self._builder.most(card)
        ink = "badge.weakened" if count > most else "badge.boosted" if count else "chip"
        return Exhibit(card, (f"{'✓' if count >= most else ''}{count}/{most}", ink))

    def _line(self, card: Card, side: int, width: int) -> TwoSides:
        count, most = self._builder.count(card), self._builder.most(card)
        spent = side == COLLECTION and count >= most
        ink = "muted" if spent else "accent" if card.kind == "hero" else ""
        words = [word for word in abilities_of(card) if word != "hero" and card.is_unit]
        if card.is_unit and (not words or width >= ROOM_FOR_ALL_WORDS):
            words.append(rows_of(card))
        note = " ".join(words) if width >= ROOM_FOR_ALL_WORDS else " ".join(words[:1]).partition(":")[0]
        tally = f" ×{count}" if side == DECK else f" {count}/{most}"
        power = f"{card.power if card.is_unit else '':>2} "
        room = width - len(power + tally) - 1
        name = card.name if cell_len(card.name) <= room else label_of(card)
        if cell_len(name) + len(note) > room:
            note = ""  # the name matters more
        left = [(power, "muted" if spent else "strong"), (name, ink)]
        return left, [(note, "muted"), (tally, "bad" if count > most else "good" if spent else "")]
