"""What the pages of decks and of card files share: a list on the left, and its entry's cards on the right."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gwent_cli.career.deleted import Deleted
from gwent_cli.errors import GwentError
from gwent_cli.ui.decks.gallery import Exhibit, Gallery, draw_wood, grid_for
from gwent_cli.ui.decks.scroller import draw_line
from gwent_cli.ui.decks.wording import fault_text
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, Span
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.lists import cursor_keys, lines_around
from gwent_cli.ui.terminal.page import LEFT, RIGHT, Binding, Page


class ListedLine(NamedTuple):
    group: str
    left: list[Span]
    right: list[Span]


class Browser(Page):
    """The arrows up and down choose an entry, and those to the sides one of its cards."""

    RESTING = 0  # the card in focus when an entry is chosen; -1 for none

    def __init__(self) -> None:
        self.cursor = 0
        self.gallery = Gallery(lambda: len(self.exhibits()))
        self.is_browsing = self.RESTING >= 0
        self.message: Span | None = None
        self.deleted: list[Deleted] = []  # which U brings back

    def count(self) -> int:
        """How many entries there are."""
        raise NotImplementedError

    def exhibits(self) -> list[Exhibit]:
        """The cards of the entry under the cursor."""
        raise NotImplementedError

    def point(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, self.count() - 1))
        self._look_at(self.RESTING)

    def moves(self) -> list[Binding]:
        return [
            *cursor_keys(self.point, self.cursor, self.count(), spare=9),
            Binding(RIGHT, partial(self._step, 1), "←→", "cards", spare=8),
            Binding(LEFT, partial(self._step, -1)),
        ]

    def press(self, key: str) -> None:
        self.message = None
        super().press(key)

    def attempt(self, change: Action) -> None:
        try:
            change()
        except GwentError as error:
            self.overlay = Dialog("That did not work", [[(fault_text(error), "")]])

    def draw_frame(
        self, canvas: Canvas, title: str, corner: list[Span], status: Span
    ) -> tuple[Box, Box, Box]:
        """The heading and the status line. Returns the room for the list, the close-up and the cards."""
        canvas.fill(canvas.box, "table")
        canvas.fill(canvas.box.line(0), "bar")
        heading = canvas.box.line(0).inset(1)
        taken = canvas.write(heading, [(f"{title}  ", "accent")]).width
        canvas.write(heading._replace(x=heading.x + taken, width=heading.width - taken), corner, 1)
        canvas.write(canvas.body.line(-1).inset(1), [self.message or status])
        body = Box(0, 1, canvas.box.width, canvas.box.height - 3)
        width = 26 if body.width < 110 else 27 if body.width < 160 else 44
        rest = Box(width, body.y, body.width - width, body.height)
        is_large = canvas.pictures and body.height >= 44 and rest.width >= 100
        margin = int(body.height >= 30)
        closeup = rest.below(margin)._replace(height=17 if is_large else 9).inset(1)
        return body._replace(width=width), closeup, rest.below(closeup.height + 2 * margin)

    def draw_entries(self, canvas: Canvas, box: Box, entries: Sequence[ListedLine], choose: Action) -> None:
        """Under the names of their groups. A click on the chosen one does `choose`."""
        rows: list[str | int] = []
        for group, members in groupby(range(len(entries)), key=lambda number: entries[number].group):
            rows += [*([""] if rows else []), group, *members]
        inside = canvas.panel(box)
        for place, line in lines_around(canvas, inside, rows.index(self.cursor), len(rows)):
            if isinstance(row := rows[place], str):
                canvas.write(line, [(row, "accent")])
                continue
            draw_line(canvas, line, entries[row][1:], selected=row == self.cursor)
            canvas.on_click(line, choose if row == self.cursor else partial(self._click, row))

    def draw_cards(self, canvas: Canvas, box: Box) -> None:
        draw_wood(canvas, box)
        exhibits, go = self.exhibits(), self._look_at
        grid = grid_for(box.inset(1).below(1), len(exhibits))
        more = self.gallery.draw_cards(
            canvas, grid, exhibits, go, focus=self.is_browsing, hovered=go, centred=True
        )
        sideways = [(words.replace("↑", "←").replace("↓", "→"), ink) for words, ink in more]
        if not self.message:
            canvas.write(box.line(box.height), sideways, 1)

    def _look_at(self, place: int) -> None:
        self.is_browsing = max(place, self.RESTING) >= 0
        self.gallery.go(place)

    def _step(self, by: int) -> None:
        self._look_at((self.gallery.cursor if self.is_browsing else self.RESTING) + by)

    def _click(self, cursor: int) -> None:
        self.message = None
        self.point(cursor)
