"""The editor's small parts: a scrolling list, a line to type in, and its dialogs."""

from collections.abc import Callable, Sequence
from functools import partial

from gwent_cli.cards import limits
from gwent_cli.cards.card import Leader
from gwent_cli.cards.factions import faction_name
from gwent_cli.engine import LEADERS
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.lists import cursor_keys
from gwent_cli.ui.terminal.page import ENTER, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink

Line = tuple[list[Span], list[Span]]  # from the left, and against the right


class Scroller:
    """The cursor of a list that may be longer than its box."""

    def __init__(self, size: Callable[[], int]) -> None:
        self.size = size
        self._cursor = self.first = 0
        self.height = 10

    @property
    def cursor(self) -> int:
        return max(0, min(self._cursor, self.size() - 1))

    def go(self, place: int) -> None:
        self._cursor = place

    def move(self, by: int) -> None:
        self.go(self.cursor + by)

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self.go, self.cursor, "select", spare=9),
            Binding(("pageup",), partial(self.move, -self.height)),
            Binding(("pagedown",), partial(self.move, self.height)),
            Binding(("home",), partial(self.go, 0)),
            Binding(("end",), lambda: self.go(self.size() - 1)),
        ]

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        lines: Sequence[Line],
        clicked: Callable[[int], object],
        *,
        focus: bool,
    ) -> None:
        """Inside a panel, whose frame tells how many lines are out of sight."""
        cursor, self.height = self.cursor, box.height
        self.first = max(0, min(self.first, cursor, len(lines) - box.height), cursor - box.height + 1)
        for number, (left, right) in enumerate(lines[self.first : self.first + box.height]):
            line, place = box.line(number), self.first + number
            if focus and place == cursor:
                canvas.fill(line.inset(-1), "selected")
                canvas.put(line.x - 1, line.y, "›")
                left, right = ([(words, "") for words, _ in spans] for spans in (left, right))
            taken = canvas.write(line, right, 1)
            canvas.write(line._replace(width=taken.x - line.x - 1), left)
            canvas.on_click(line, partial(clicked, place))
        hidden = {"↑": self.first, "↓": len(lines) - self.first - box.height}
        marks = [(f" {arrow} {count} more ", "muted") for arrow, count in hidden.items() if count > 0]
        canvas.write(box.line(box.height), marks, 1)


def typed_into(words: str, key: str) -> str:
    if key in ("backspace", "c-u"):
        return words[:-1] if key == "backspace" else ""
    return (words + key)[: limits.NAME_LENGTH] if len(key) == 1 and key.isprintable() else words


class NameDialog(Page):
    def __init__(self, name: str, accept: Callable[[str], object]) -> None:
        self.name, self.accept = name, accept
        self.fresh = True  # the first letter typed replaces the old name

    def bindings(self) -> list[Binding]:
        return [
            Binding(("enter",), self.finish, "Enter", "accept"),
            Binding(("escape",), self.close, "Esc", "cancel"),
        ]

    def press(self, key: str) -> None:
        super().press(key)
        self.name = typed_into("" if self.fresh and len(key) == 1 else self.name, key)
        self.fresh = False

    def finish(self) -> None:
        if self.name.strip():
            self.close()
            self.accept(" ".join(self.name.split()))

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.panel(canvas.box.centred(60, 5), "Name of the deck", "accent")
        shown = self.name[1 - inside.width :]
        canvas.write(inside.line(1), [(shown, "selected" if self.fresh else "strong"), ("▏", "accent")])


class LeaderDialog(Page):
    def __init__(
        self, leaders: Sequence[Leader], current: Leader, accept: Callable[[Leader], object]
    ) -> None:
        self.leaders, self.accept = leaders, accept
        self.list = Scroller(lambda: len(leaders))
        self.list.go(leaders.index(current))

    def bindings(self) -> list[Binding]:
        return [
            *self.list.bindings(),
            Binding(ENTER, self.finish, "Enter", "choose"),
            Binding(("escape", "q", "Q"), self.close, "Esc", "cancel"),
        ]

    def finish(self) -> None:
        self.close()
        self.accept(self.leaders[self.list.cursor])

    def clicked(self, place: int) -> None:
        if place == self.list.cursor:
            self.finish()
        self.list.go(place)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.box.centred(72, min(len(self.leaders) + 6, canvas.box.height - 3))
        inside = canvas.panel(box._replace(height=box.height - 4), "The leader sets the faction", "accent")
        lines = [
            ([(one.name, "")], [(faction_name(one.faction), faction_ink(one.faction))])
            for one in self.leaders
        ]
        self.list.draw(canvas, inside, lines, self.clicked, focus=True)
        about = canvas.panel(box.below(box.height - 4))
        canvas.paragraphs(about, [[(LEADERS[self.leaders[self.list.cursor].ability].text, "")]])
