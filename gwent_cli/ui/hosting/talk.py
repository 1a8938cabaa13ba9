"""Table talk: choosing a set phrase, and showing one."""

import time
from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.career.hosting.room_view import NewsKind, RoomNews, RoomView
from gwent_cli.ui import controls
from gwent_cli.ui.hosting.words import PHRASES
from gwent_cli.ui.table.layout import tray
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, inked
from gwent_cli.ui.terminal.page import BACK, ENTER, LEFT, QUIT, RIGHT, Binding, Page

LASTS: Final = 6.0  # seconds for which a phrase, or other news, is shown
LINES: Final = len(PHRASES) // 2
WIDTH: Final = 70


class TalkPage(Page):
    def __init__(self, say: Callable[[str], object]) -> None:
        self._say, self.cursor = say, 0

    def bindings(self) -> list[Binding]:
        keys = [str(number + 1) for number in range(len(PHRASES))]
        return [
            *cursor_keys(self._point, self.cursor, len(PHRASES)),
            Binding((*LEFT, *RIGHT), partial(self._point, self.cursor + LINES)),
            Binding(ENTER, partial(self._choose, self.cursor), "Enter", "say"),
            *(Binding((key,), partial(self._choose, number)) for number, key in enumerate(keys)),
            Binding((*BACK, *QUIT, *controls.TALK.keys), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.on_click(canvas.box, self.close)
        canvas.fill(area := tray(canvas), "table")
        inside = canvas.panel(area.centred(WIDTH, LINES + 2), "Say", "accent")
        for number, phrase in enumerate(PHRASES):
            column, down = divmod(number, LINES)
            line = Box(inside.x + column * inside.width // 2, inside.y + down, inside.width // 2, 1)
            is_chosen = number == self.cursor
            canvas.fill(line, "selected" if is_chosen else "panel")
            canvas.write(line, inked([(f" {number + 1}  ", "accent"), (phrase, "")], is_chosen=is_chosen))
            canvas.on_click(line, partial(self._choose, number))
            canvas.on_hover(line, partial(self._point, number))

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(PHRASES)

    def _choose(self, number: int) -> None:
        self.close()
        self._say(PHRASES[number])


def fresh_news(room: RoomView, *kinds: NewsKind) -> list[RoomNews]:
    """What is still on show, the oldest first."""
    return [news for news in room.news if news.kind in kinds and time.monotonic() - news.time < LASTS]


def until_news_fades(news: list[RoomNews]) -> float | None:
    return max(0, news[0].time + LASTS - time.monotonic()) if news else None


def draw_phrase(canvas: Canvas, line: Box, room: RoomView, seat: int, align: float) -> None:
    """What this seat has just said, if anything."""
    if said := [news for news in fresh_news(room, "said") if news.seat == seat]:
        canvas.write(
            line, [(f" {room.names[seat]}: ", "plate.hero"), (f" “{said[-1].text}” ", "plate")], align
        )
