"""A page is keys in and a canvas out, so it runs without a terminal."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.ui.terminal.canvas import Action, Canvas

SMALLEST: Final = (80, 24)
FRAME: Final = 1 / 32  # seconds, in motion
LEFT: Final = ("left", "h")
RIGHT: Final = ("right", "l")
UP: Final = ("up", "k")
DOWN: Final = ("down", "j")
ENTER: Final = ("enter", " ")
BACK: Final = ("escape", "backspace")
QUIT: Final = ("q", "Q")
NO: Final = ("n", "N")  # to a question
HELP: Final = ("?", "f1")


class Binding(NamedTuple):
    """One table of these feeds both the dispatch and the footer, which leaves out those with no label."""

    keys: Sequence[str]
    action: Action
    cap: str = ""  # how the footer writes the key
    label: str = ""
    spare: int = 0  # a narrow footer drops the highest first
    meaning: str = ""  # for the list of keys, where the label says too little


class Page:
    done = False
    is_opaque = False  # it covers the whole window, so what lies under it need not be drawn
    has_help = True  # unless it binds `?` itself, that lists its keys
    overlay: "Page | None" = None  # drawn on top, and given every key until it is done

    def bindings(self) -> list[Binding]:
        """The keys that work now."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the last line, which is the footer's."""

    def update(self) -> float | None:
        """Called before each frame. Returns the seconds until the next is due, if no key comes first."""
        return self.overlay.update() if self.overlay and not self.overlay.done else None

    def press(self, key: str) -> None:
        if binding := next((binding for binding in self.bindings() if key in binding.keys), None):
            binding.action()

    def show(self, page: "Page") -> None:
        self.overlay = page

    def close(self) -> None:
        self.done = True

    def top(self) -> "Page":
        if self.overlay and self.overlay.done:
            self.overlay = None
        return self.overlay.top() if self.overlay else self


def soonest(*dues: float | None) -> float | None:
    """The seconds until the first of these frames, if any is due."""
    return min((due for due in dues if due is not None), default=None)
