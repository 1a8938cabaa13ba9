"""Choosing a deck's leader."""

from collections.abc import Callable, Sequence

from gwent_cli.cards.card import Leader
from gwent_cli.cards.factions import faction_name
from gwent_cli.ui.decks.closeup import draw_face, draw_upright, draw_words
from gwent_cli.ui.decks.scroller import Scroller
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink

LIST_WIDTH, SIDE_WIDTH = 60, 40


class LeaderPage(Page):
    def __init__(
        self,
        leaders: Sequence[Leader],
        current: Leader,
        accept: Callable[[Leader], object],
        cancel: Callable[[], object] = lambda: None,
    ) -> None:
        self.leaders, self._accept, self._cancel = leaders, accept, cancel
        self.list = Scroller(lambda: len(leaders))
        self.list.go(leaders.index(current))

    def bindings(self) -> list[Binding]:
        return [
            *self.list.bindings(),
            Binding(ENTER, self._finish, "Enter", "choose"),
            Binding((*BACK, *QUIT), self._give_up, "Esc", "cancel"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        leader = self.leaders[self.list.cursor]
        if canvas.box.width >= LIST_WIDTH + SIDE_WIDTH:
            box = canvas.body.centred(LIST_WIDTH + SIDE_WIDTH, 32 if canvas.body.height >= 32 else 24)
            about = canvas.panel(Box(box.x + LIST_WIDTH, box.y, SIDE_WIDTH, box.height))
            draw_upright(canvas, about, leader, doubled=box.height >= 32)
            box = box._replace(width=LIST_WIDTH)
        else:
            box = canvas.body.centred(76, 23)
            about = canvas.panel(box.below(box.height - 9))
            draw_words(canvas, draw_face(canvas, about, leader), leader)
            box = box._replace(height=box.height - 9)
        lines = [
            ([(one.name, "")], [(faction_name(one.faction), faction_ink(one.faction))])
            for one in self.leaders
        ]
        sets_faction = any(one.faction != leader.faction for one in self.leaders)
        inside = canvas.panel(box, "The leader sets the faction" if sets_faction else "Leaders", "accent")
        self.list.draw(canvas, inside, lines, self._click, focus=True)

    def _click(self, place: int) -> None:
        if place == self.list.cursor:
            self._finish()
        self.list.go(place)

    def _finish(self) -> None:
        self.close()
        self._accept(self.leaders[self.list.cursor])

    def _give_up(self) -> None:
        self.close()
        self._cancel()
