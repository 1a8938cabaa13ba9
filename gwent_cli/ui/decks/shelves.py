"""A page of cards on shelves, one for each faction, with the chosen card beside them."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.cards.card import NEUTRAL, Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_writer import listing_order
from gwent_cli.cards.factions import faction_name, playable_factions
from gwent_cli.cards.search import search
from gwent_cli.ui import controls
from gwent_cli.ui.table.card_page import CardPage
from gwent_cli.ui.table.faces import SMALL, WHOLE, draw_printed
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Box, Canvas, width_of
from gwent_cli.ui.terminal.page import BACK, DOWN, ENTER, LEFT, QUIT, RIGHT, UP, Binding, Page
from gwent_cli.ui.terminal.text_prompt import TextPrompt
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line

FOUND: Final = "found"  # the shelf of a search
DETAIL_WIDTH: Final = 40  # at least

Shelves = dict[str, list[Card | Leader]]


def shelves(cards: CardSet) -> Shelves:
    """Each faction's leaders, and then its cards."""
    by_faction: Shelves = {name: [] for name in (*playable_factions(cards), NEUTRAL)}
    everything: list[Card | Leader] = [
        *cards.leaders.values(),
        *sorted(cards.cards.values(), key=listing_order),
    ]
    for card in everything:
        by_faction.setdefault(card.faction, []).append(card)
    return by_faction


class CloseUp(CardPage):
    def __init__(self, card: Card | Leader, text: list[Line], step: Callable[[int], object]) -> None:
        super().__init__(card)
        self.paragraphs, self._step = text, step

    def bindings(self) -> list[Binding]:
        return [
            Binding((*RIGHT, *DOWN, "wheel_down"), partial(self._step, 1), "←→", "choose"),
            Binding((*LEFT, *UP, "wheel_up"), partial(self._step, -1)),
            *super().bindings(),
        ]


class ShelvesPage(Page):
    def __init__(self, by_faction: Shelves, shelf: str) -> None:
        self.shelves, self.shelf = by_faction, shelf
        self.cursor = 0
        self._everything = [card for shelf in self.shelves.values() for card in shelf]
        self._top, self._columns, self._rows = 0, 1, 1  # of the grid, as it was last drawn

    @property
    def cards(self) -> list[Card | Leader]:
        return self.shelves[self.shelf]

    @property
    def below_sight(self) -> int:
        """How many cards follow those that were last drawn."""
        return max(0, len(self.cards) - (self._top + self._rows) * self._columns)

    def bindings(self) -> list[Binding]:
        def move(step: int) -> partial[None]:
            return partial(self.point, self.cursor + step)

        page = self._columns * self._rows
        return [
            Binding(RIGHT, move(1), "←↑↓→", "choose"),
            Binding(LEFT, move(-1)),
            Binding((*DOWN, "wheel_down"), move(self._columns)),
            Binding((*UP, "wheel_up"), move(-self._columns)),
            Binding(("pagedown",), move(page)),
            Binding(("pageup",), move(-page)),
            Binding(("end",), move(len(self.cards))),
            Binding(("home",), move(-len(self.cards))),
            Binding(("tab", "]"), partial(self._turn, 1), "Tab", "faction"),
            Binding(("s-tab", "["), partial(self._turn, -1)),
            Binding(ENTER, partial(self._look_at, self.cursor), "Enter", "close-up"),
            controls.SEARCH.to(self._ask),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw_shelves(self, canvas: Canvas, box: Box) -> Box:
        """The tabs, and the cards of the open shelf. Returns the room for the chosen one."""
        self._draw_tabs(canvas, box.line(0))
        area = box.below(1)
        grid = self._draw_grid(canvas, area._replace(width=area.width - DETAIL_WIDTH))
        return area._replace(x=grid.right + 1, width=area.right - grid.right - 1)

    def draw_card(self, canvas: Canvas, box: Box, card: Card | Leader, *, selected: bool) -> None:
        draw_printed(canvas, box, card, selected=selected)

    def tab_label(self, shelf: str, width: int) -> str:
        """`width` is that of the whole row."""
        return faction_name(shelf)

    def close_up_text(self, card: Card | Leader) -> list[Line]:
        return card_text(card)

    def _draw_tabs(self, canvas: Canvas, line: Box) -> None:
        """Where they do not all fit, the row ends with the one that is open."""
        canvas.fill(line, "bar")
        tabs = {
            shelf: (
                f" {self.tab_label(shelf, line.width)} ",
                "selected" if shelf == self.shelf else faction_ink(shelf),
            )
            for shelf in self.shelves
        }
        while (
            width_of(list(tabs.values())[: list(tabs).index(self.shelf) + 1]) > line.width and len(tabs) > 1
        ):
            del tabs[next(iter(tabs))]
        for shelf, span in tabs.items():
            place = canvas.write(line, [span])
            canvas.on_click(place, partial(self._open, shelf))
            line = line._replace(x=place.right, width=line.right - place.right)

    def _draw_grid(self, canvas: Canvas, area: Box) -> Box:
        """Returns where it went."""
        width, height = WHOLE if canvas.pictures and area.height >= 28 else SMALL
        across, down = width + 1 + (width > SMALL[0]), height + (area.height >= 3 * height + 3)
        self._columns, self._rows = area.width // across, (area.height + down - height) // down
        row, last_row = self.cursor // self._columns, (len(self.cards) - 1) // self._columns
        self._top = max(0, row - self._rows + 1, min(self._top, row, last_row - self._rows + 1))
        grid = area.centred(self._columns * across - across + width, self._rows * down - down + height)
        grid = grid._replace(x=area.x + 1)
        first = self._top * self._columns
        for number, card in enumerate(self.cards[first : first + self._columns * self._rows], first):
            y, x = divmod(number - first, self._columns)
            box, is_chosen = Box(grid.x + x * across, grid.y + y * down, width, height), number == self.cursor
            if is_chosen and canvas.pictures:
                canvas.fill(box.inset(-1), "selected")
            self.draw_card(canvas, box, card, selected=is_chosen)
            canvas.on_hover(box, partial(self.point, number))
            canvas.on_click(box, partial(self._look_at, number))
        return grid

    def point(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.cards) - 1))

    def _look_at(self, cursor: int) -> None:
        self.point(cursor)
        if self.cards:
            card = self.cards[self.cursor]
            self.overlay = CloseUp(card, self.close_up_text(card), lambda by: self._look_at(self.cursor + by))

    def _turn(self, step: int) -> None:
        names = list(self.shelves)
        self._open(names[(names.index(self.shelf) + step) % len(names)])

    def _open(self, shelf: str) -> None:
        self.shelf, self.cursor = shelf, 0

    def _ask(self) -> None:
        self.overlay = TextPrompt(
            "Search",
            "",
            self._search,
            check=lambda words: None if search(words, self._everything) else "No card matches that.",
            hint="Words of a name, faction, row or ability, or a strength.",
        )

    def _search(self, words: str) -> None:
        if words:
            self.shelves[FOUND] = search(words, self._everything)
            self._open(FOUND)
