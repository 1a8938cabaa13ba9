"""The escape sequences that take a terminal, and turn one frame into the next. Only changes are sent."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal

from gwent_cli.ui.terminal.cells import ATTRIBUTES, PICTORIAL, UPPER_HALF, Cell
from gwent_cli.ui.terminal.colours import DEFAULT, Colour, channels, nearest_of_256, system_colour
from gwent_cli.ui.terminal.glyphs import in_ascii

Depth = Literal["truecolor", "256", "16", "none"]
Frame = Sequence[Sequence[Cell]]

MOUSE_ON: Final = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"  # reports of clicks, and of the mouse moving
MOUSE_OFF: Final = "\x1b[?1006l\x1b[?1003l\x1b[?1000l"
TAKE: Final = f"\x1b[?1049h\x1b[?25l\x1b[?7l{MOUSE_ON}"  # the other screen, no cursor, and no wrapping
GIVE_BACK: Final = f"{MOUSE_OFF}\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l"
WHOLE_FRAME: Final = "\x1b[?2026h{}\x1b[?2026l"  # a terminal that knows this shows no half-drawn frame

FRONT: Final = 30
BEHIND: Final = 40
ATTRIBUTE_CODES: Final = dict(zip(ATTRIBUTES.values(), "12347", strict=True))
SEEN_ON_A_SPACE: Final = ATTRIBUTES["underline"] | ATTRIBUTES["reverse"]
LOWER_HALF: Final = "▄"
SHORT_GAP: Final = 4  # unchanged cells of text that are cheaper to send again than to jump


def changes(shown: Frame, frame: Frame, depth: Depth, *, unicode: bool = True) -> str:
    """With a `shown` frame of another size, or none, all is sent."""
    if len(shown) != len(frame) or len(shown[0]) != len(frame[0]):
        shown = [()] * len(frame)
    codes: list[str] = []
    front = behind = DEFAULT
    attributes = 0
    for y, (old, line) in enumerate(zip(shown, frame, strict=True)):
        if old == line:
            continue
        cursor = -1
        for x in _columns_to_send(old, line):
            sign, new_front, new_behind, new_attributes = line[x]
            if x != cursor:
                codes.append(f"\x1b[{y + 1};{x + 1}H" if cursor < 0 else f"\x1b[{x + 1}G")
            cursor, new_attributes = x + 1, new_attributes & ~PICTORIAL
            settings = []
            if new_attributes != attributes:
                settings = ["0", *(code for bit, code in ATTRIBUTE_CODES.items() if new_attributes & bit)]
                front, behind, attributes = DEFAULT, DEFAULT, new_attributes
            if sign == " " and not attributes & SEEN_ON_A_SPACE:
                new_front = front
            elif sign == UPPER_HALF and new_front >= 0 and (new_front == behind or new_behind == front):
                sign, new_front, new_behind = LOWER_HALF, new_behind, new_front  # saves setting a colour
            if new_front != front and depth != "none":
                settings.append(_colour_code(new_front, FRONT, depth))
            if new_behind != behind and depth != "none":
                settings.append(_colour_code(new_behind, BEHIND, depth))
            front, behind = new_front, new_behind
            codes.append(f"\x1b[{';'.join(settings)}m{sign}" if settings else sign)
    text = "".join([*codes, "\x1b[0m"]) if codes else ""
    return text if unicode else in_ascii(text)


def _columns_to_send(old: Sequence[Cell], line: Sequence[Cell]) -> Sequence[int]:
    # Terminals disagree on some wide signs, so a line with one goes whole.
    if not old or not all(cell[0] for cell in line) or not all(cell[0] for cell in old):
        return range(len(line))
    columns: list[int] = []
    for x, (was, cell) in enumerate(zip(old, line, strict=True)):
        if was != cell:
            if columns and 1 < x - columns[-1] <= SHORT_GAP + 1 and not cell[3] & PICTORIAL:
                columns += range(columns[-1] + 1, x)
            columns.append(x)
    return columns


@lru_cache(maxsize=1 << 14)
def _colour_code(colour: Colour, layer: int, depth: Depth) -> str:
    if colour == DEFAULT:
        return str(layer + 9)
    if colour < 0:
        bright, number = divmod(system_colour(colour), 8)
        return str(layer + 60 * bright + number)
    if depth == "truecolor":
        return "{};2;{};{};{}".format(layer + 8, *channels(colour))
    return f"{layer + 8};5;{nearest_of_256(colour)}"
