"""A grid of cells to draw a frame on, which also remembers what a click on each place does."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Final, NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from gwent_cli.ui.printing import printable
from gwent_cli.ui.terminal.theme import Palette, readable, style_of

Action = Callable[[], object]
Span = tuple[str, str]  # text, and the names of its style

ROUND: Final = "╭╮╰╯─│"
HEAVY: Final = "┏┓┗┛━┃"
DOUBLE: Final = "╔╗╚╝═║"
DASHED: Final = "╭╮╰╯╌╎"
EMOJI_SELECTORS: Final = "\ufe0e\ufe0f"  # dropped, since terminals disagree on what they do to a width


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, sideways: int, vertically: int = 0) -> "Box":
        return Box(
            self.x + sideways, self.y + vertically, self.width - 2 * sideways, self.height - 2 * vertically
        )

    def line(self, number: int) -> "Box":
        """One of its lines; -1 is the last."""
        return Box(self.x, (self.bottom if number < 0 else self.y) + number, self.width, 1)

    def below(self, lines: int) -> "Box":
        return Box(self.x, self.y + lines, self.width, max(0, self.height - lines))

    def centred(self, width: int, height: int) -> "Box":
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)


class Canvas:
    """Text takes the ground that was last filled in under it. What falls outside is dropped."""

    def __init__(self, width: int, height: int, palette: Palette = "dark", *, unicode: bool = True) -> None:
        self.box = Box(0, 0, width, height)
        self.body = Box(0, 0, width, height - 1)  # the last line is the footer's
        self.palette, self.unicode = palette, unicode
        self._signs = [[" "] * width for _ in range(height)]  # "" follows a sign that is two cells wide
        self._grounds = [["table"] * width for _ in range(height)]
        self._styles = [[style_of(palette, "table")] * width for _ in range(height)]
        self._hotspots: list[tuple[Box, Action]] = []

    def fill(self, box: Box, ground: str) -> None:
        left, right = max(0, box.x), min(box.right, self.box.width)
        for y in range(max(0, box.y), min(box.bottom, self.box.height)):
            self._set(left, y, [" "] * (right - left), style_of(self.palette, ground))
            self._grounds[y][left:right] = [ground] * (right - left)

    def veil(self) -> None:
        """Fade all that is drawn, for something else to stand out in front."""
        self._styles = [[style_of(self.palette, "table faint")] * self.box.width for _ in self._styles]

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Returns the column after the text."""
        cells = _cells(printable(text))
        if 0 <= y < self.box.height and 0 <= x < self.box.width:
            self._set(x, y, cells, style_of(self.palette, f"{self._grounds[y][x]} {ink}"))
        return x + len(cells)

    def write(self, box: Box, spans: Iterable[Span], align: float = 0) -> Box:
        """One line, cut to fit, and where it went. `align` is 0 for left, 0.5 for centred and 1 for right."""
        spans = list(spans)
        width = min(box.width, width_of(spans))
        x = start = box.x + int((box.width - width) * align)
        for text, ink in spans:
            x = self.put(x, box.y, clip(printable(text), box.right - x), ink)
        return Box(start, box.y, width, 1)

    def paragraphs(self, box: Box, paragraphs: Iterable[Iterable[Span]], align: float = 0) -> int:
        """Wrapped text, as much as fits. Returns how many lines it took."""
        lines = [line for spans in paragraphs for line in wrap(spans, box.width)]
        if 0 < box.height < len(lines):
            lines[box.height - 1].append((" …", "muted"))
        for number, line in enumerate(lines[: max(0, box.height)]):
            self.write(box.line(number), line, align)
        return min(len(lines), box.height)

    def paste(self, x: int, y: int, line: Iterable[Segment]) -> None:
        """A line that rich has rendered."""
        ground = style_of(self.palette, self._grounds[y][x])
        for text, style, _ in line:
            cells = _cells(printable(text))
            self._set(x, y, cells, ground + readable(self.palette, style))
            x += len(cells)

    def frame(self, box: Box, ink: str = "faint", signs: str = ROUND) -> None:
        across = signs[4] * (box.width - 2)
        self.put(box.x, box.y, signs[0] + across + signs[1], ink)
        self.put(box.x, box.bottom - 1, signs[2] + across + signs[3], ink)
        for y in range(box.y + 1, box.bottom - 1):
            self.put(box.x, y, signs[5], ink)
            self.put(box.right - 1, y, signs[5], ink)

    def panel(self, box: Box, title: str = "", ink: str = "faint") -> Box:
        """A framed panel over whatever was there, clicks included. Returns the room inside."""
        self.fill(box, "panel")
        self.frame(box, ink)
        self.on_click(box, lambda: None)
        if title:
            self.write(box.inset(2), [(f" {title} ", "accent")])
        return box.inset(2, 1)

    def on_click(self, box: Box, action: Action) -> None:
        self._hotspots.append((box, action))

    def forget_clicks(self) -> None:
        self._hotspots.clear()

    def action_at(self, x: int, y: int) -> Action | None:
        hits = (
            action
            for box, action in reversed(self._hotspots)
            if box.x <= x < box.right and box.y <= y < box.bottom
        )
        return next(hits, None)

    def __str__(self) -> str:
        return "\n".join(map("".join, self._signs))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for signs, styles in zip(self._signs, self._styles, strict=True):
            x = 0
            for _, run in groupby(styles, key=id):
                start, x = x, x + len(list(run))
                yield Segment("".join(signs[start:x]), styles[start])
            yield Segment.line()

    def _set(self, x: int, y: int, cells: list[str], style: Style) -> None:
        signs, end = self._signs[y], min(x + len(cells), self.box.width)
        if end <= x:
            return
        # Half of a wide sign cannot be shown.
        if not signs[x]:
            signs[x - 1] = " "
        if end < len(signs) and not signs[end]:
            signs[end] = " "
        signs[x:end] = cells[: end - x]
        if end - x < len(cells) and not cells[end - x]:
            signs[end - 1] = " "
        self._styles[y][x:end] = [style] * (end - x)


def _cells(text: str) -> list[str]:
    if text.isascii() or cell_len(text) == len(text) == sum(map(cell_len, text)):
        return list(text)
    cells: list[str] = []
    for sign in text:
        if width := cell_len(sign):
            cells += [sign, ""][:width]
        elif cells and sign not in EMOJI_SELECTORS:  # a combining mark shares the cell of its letter
            cells[-1 if cells[-1] else -2] += sign
    return cells


def width_of(spans: Iterable[Span]) -> int:
    return sum(len(_cells(printable(text))) for text, _ in spans)


def clip(text: str, width: int, mark: str = "…") -> str:
    cells = _cells(text)
    if len(cells) <= width:
        return text
    if width <= len(mark):
        return mark[: max(0, width)]
    keep = width - len(mark)
    return "".join(cells[: keep if cells[keep] else keep - 1]) + mark


def wrap(spans: Iterable[Span], width: int) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    room = width
    for text, ink in spans:
        for number, word in enumerate(text.split(" ")):
            spaced = f" {word}" if number else word
            if word and cell_len(spaced) > room and lines[-1]:
                lines.append([])
                room, spaced = width, word
            if not spaced:
                continue
            if lines[-1] and lines[-1][-1][1] == ink:
                lines[-1][-1] = (lines[-1][-1][0] + spaced, ink)
            else:
                lines[-1].append((spaced, ink))
            room -= cell_len(spaced)
    return [[*line[:-1], (line[-1][0].rstrip(), line[-1][1])] if line else line for line in lines]
