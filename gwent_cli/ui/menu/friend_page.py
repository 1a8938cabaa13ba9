"""The ways to play a friend: at this keyboard, or over ssh."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final, Literal, NamedTuple

from gwent_cli.career.hosting.stored import last_room
from gwent_cli.career.names import seat_names
from gwent_cli.career.preferences import Preferences
from gwent_cli.errors import GwentError
from gwent_cli.ui.portraits import draw_lineup, faces_of_people
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page

Way = Literal["keyboard", "host", "resume"]

LARGEST: Final = (100, 32)


class FriendlyMatch(NamedTuple):
    way: Way
    label: str
    note: str
    names: tuple[str, str]


def friendly_matches(preferences: Preferences) -> list[FriendlyMatch]:
    names = seat_names(preferences.name, preferences.friend)
    hosting = (
        "They need only ssh. This opens a port on your machine while you host, and gives you a line to send."
    )
    found = [
        FriendlyMatch("keyboard", "At this keyboard", "Hands are hidden as you change seats.", names),
        FriendlyMatch("host", "On another machine", hosting, (names[0], "A friend")),
    ]
    with suppress(GwentError):  # `gwent host --resume` explains a damaged one
        if (last := last_room()) and not (room := last[1]).is_away and room.has_had_a_guest:
            kept = "Your match goes on from the last move" if room.match else "The score goes on"
            found.append(
                FriendlyMatch(
                    "resume",
                    f"Host {room.names[1]} again",
                    f"{kept}, and their line still works.",
                    room.names,
                )
            )
    return found


class FriendPage(Page):
    is_opaque = True

    def __init__(self, preferences: Preferences, start: Callable[[Way], object]) -> None:
        self.matches, self.cursor, self._start = friendly_matches(preferences), 0, start

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self._point, self.cursor, len(self.matches)),
            Binding(ENTER, partial(self._open, self.cursor), "Enter", "select"),
            *(
                Binding((str(number + 1),), partial(self._open, number))
                for number in range(len(self.matches))
            ),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        inside = canvas.panel(canvas.body.centred(*LARGEST), "Play a friend", "accent")
        for number, match in enumerate(self.matches):
            line, is_chosen = inside.line(1 + number).centred(36, 1), number == self.cursor
            draw_entry(
                canvas, line, [(f"{number + 1}  ", "accent"), (match.label, "strong")], is_chosen=is_chosen
            )
            canvas.on_click(line, partial(self._open, number))
            canvas.on_hover(line, partial(self._point, number))
        chosen = self.matches[self.cursor]
        faces = faces_of_people(*chosen.names)
        draw_lineup(canvas, inside.below(5), faces, [[(chosen.note, "")]], versus=True, usual_lines=2)

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.matches)

    def _open(self, number: int) -> None:
        self.cursor = number
        self._start(self.matches[number].way)
