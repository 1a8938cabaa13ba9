"""What a suggestion changed in a deck: the cards that came in, beside those that left."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from gwent_cli.cards.card import Card
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.cards.strength import deck_strength
from gwent_cli.engine import LEADERS
from gwent_cli.grammar import counted
from gwent_cli.ui import controls
from gwent_cli.ui.decks.collection_builder import Changes
from gwent_cli.ui.decks.gallery import Grid, draw_wood, grid_for
from gwent_cli.ui.decks.scroller import draw_line
from gwent_cli.ui.decks.wording import summary
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, wrap
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.words.phrases import Line

WIDEST: Final = 140
FRAME_LINES: Final = 4  # with the empty line and the headings


class ChangesPage(Page):
    def __init__(self, changes: Changes, undo: Action) -> None:
        self._changes, self._undo = changes, undo

    def bindings(self) -> list[Binding]:
        return [
            Binding(ENTER, self.close, "Enter", "keep it"),
            Binding((*controls.UNDO.keys, *BACK, *QUIT), self._take_back, "Esc", "undo"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        room = canvas.body.centred(WIDEST, canvas.body.height)
        words = [line for paragraph in self._words() for line in wrap(paragraph, room.width - 4)]
        side = Box(0, 0, (room.width - 4) // 2, room.height - len(words) - FRAME_LINES)
        piles = self._changes.added, self._changes.removed
        kinds = max(len(set(pile)) for pile in piles)
        grid = _grid(side, kinds) if canvas.pictures else None
        height = min(side.height, ceil(kinds / grid.columns) * (grid.height + 1) + 1 if grid else kinds)
        box = room.centred(room.width, len(words) + (height + FRAME_LINES if kinds else 2))
        inside = canvas.panel(box, "The best deck that your cards allow", "accent")
        for number, line in enumerate(words):
            canvas.write(inside.line(number), line, 0.5)
        if kinds:
            left = Box(box.x + 1, inside.y + len(words) + 1, side.width, height + 1)
            _draw_pile(canvas, left, ("In", "good"), piles[0], grid)
            _draw_pile(canvas, left._replace(x=box.right - 1 - side.width), ("Out", "bad"), piles[1], grid)

    def _words(self) -> list[Line]:
        before, after = self._changes
        lines: list[Line] = [[(summary(after), "strong")], [(f"It had {summary(before)}", "muted")]]
        if len(after.cards) < len(before.cards) and deck_strength(after) < deck_strength(before):
            lines.append([("Strength is only a sum: a thin deck draws its best cards more often.", "")])
        if after.leader is not before.leader:
            lines.append([("New leader: ", ""), (after.leader.name, "accent")])
            lines.append([(LEADERS[after.leader.ability].text, "muted")])
        return lines

    def _take_back(self) -> None:
        self.close()
        self._undo()


def _grid(box: Box, count: int) -> Grid | None:
    """None unless all the cards fit."""
    grid = grid_for(box, count)
    return grid if 0 < count <= grid.columns * grid.rows else None


def _draw_pile(
    canvas: Canvas, box: Box, heading: tuple[str, str], pile: Sequence[Card], grid: Grid | None
) -> None:
    canvas.fill(box.line(0), "bar")
    canvas.write(box.line(0).inset(1), [heading, (f"  {counted(len(pile), 'card')}", "muted")])
    box, cards = box.below(1), tallied(pile)
    if grid:
        draw_wood(canvas, box)
        places = grid._replace(box=box).places(len(cards), centred=True)
        for (card, count), place in zip(cards, places, strict=True):
            draw_printed(canvas, place, card)
            canvas.write(place.line(0), [(f"×{count}" if count > 1 else "", "chip")], 1)
        return
    box = box.inset(1)
    if len(cards) > box.height:
        left_out = sum(count for _, count in cards[box.height - 1 :])
        canvas.write(box.line(-1), [(f"   and {left_out} more", "muted")])
        del cards[box.height - 1 :]
    for number, (card, count) in enumerate(cards):
        power = f"{card.power if card.is_unit else '':>2} "
        name = [(power, "strong"), (card.name, "accent" if card.kind == "hero" else "")]
        draw_line(canvas, box.line(number), (name, [(f"×{count}", "muted")]), selected=False)
