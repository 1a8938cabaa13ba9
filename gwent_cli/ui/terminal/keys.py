"""Key presses and clicks, decoded by prompt_toolkit and given plain names."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPress


class Click(NamedTuple):
    x: int
    y: int


class Hover(Click):
    """The mouse has moved here, and no button was pressed."""


# A key is the character typed, or a name: "left", "enter", "escape", "pageup", "c-s", "alt-q" and so on.
Input = str | Click

LONE_ESCAPE: Final = 0.03  # seconds after which Esc is a key, and not the start of a sequence
NAMES: Final = {
    "c-m": "enter",
    "c-j": "enter",
    "c-i": "tab",
    "c-h": "backspace",
    "<scroll-up>": "wheel_up",
    "<scroll-down>": "wheel_down",
}
NEVER_WITH_ALT: Final = ("escape", "c-c", "wheel_up", "wheel_down")
END_OF_SEQUENCE: Final = re.compile(r"[@-~]")
MOUSE_REPORT: Final = re.compile(r"\x1b\[<(\d+);(\d+);(\d+)M")
WINDOWS_MOUSE_REPORT: Final = re.compile(r"(\w+);(MOUSE_DOWN|MOUSE_MOVE|SCROLL_UP|SCROLL_DOWN);(\d+);(\d+)")
POINTERS: Final = {"0": Click, "35": Hover}
# The right button steps back.
BUTTONS: Final = {
    "2": "escape",
    "64": "wheel_up",
    "65": "wheel_down",
    "RIGHT": "escape",
    "SCROLL_UP": "wheel_up",
    "SCROLL_DOWN": "wheel_down",
}


def decode_all(presses: Iterable["KeyPress"]) -> Iterator[Input]:
    """Presses that came together. An Esc with more behind it is Alt, or begins an unknown sequence."""
    waiting = deque(filter(None, map(decode, presses)))
    while waiting:
        key = waiting.popleft()
        if key != "escape" or not waiting or isinstance(waiting[0], Click) or waiting[0] in NEVER_WITH_ALT:
            yield key
        elif (second := waiting.popleft()) in ("[", "O") and waiting:
            while waiting and not END_OF_SEQUENCE.fullmatch(str(waiting.popleft())):
                pass
        else:
            yield f"alt-{second}"


def decode(press: "KeyPress") -> Input | None:
    """None for what no page cares about, such as the release of a mouse button."""
    name = str(getattr(press.key, "value", press.key))
    if report := MOUSE_REPORT.fullmatch(press.data):
        button, column, line = report.groups()
        pointer = POINTERS.get(button)
        return pointer(int(column) - 1, int(line) - 1) if pointer else BUTTONS.get(button)
    if report := WINDOWS_MOUSE_REPORT.fullmatch(press.data):
        button, action, x, y = report.groups()
        if action == "MOUSE_MOVE":
            return Hover(int(x), int(y))
        return BUTTONS.get(action) or BUTTONS.get(button) or Click(int(x), int(y))
    return NAMES.get(name) or (None if len(name) > 1 and name.startswith("<") else name)
