"""A grid of cells to draw a frame on, which also remembers what a click on each place does."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from gwent_cli.ui.printing import printable
from gwent_cli.ui.terminal.cells import (
    PICTORIAL,
    Cell,
    Ink,
    has_text,
    ink_of,
    pixel_cell,
    pixel_cells,
    pixels_in,
    style_of_cell,
)
from gwent_cli.ui.terminal.colours import Colour, Pixels, mix
from gwent_cli.ui.terminal.theme import Palette, ground_of, ink_named, readable

Action = Callable[[], object]
Span = tuple[str, str]  # text, and the names of its style

ROUND: Final = "╭╮╰╯─│"
HEAVY: Final = "┏┓┗┛━┃"
DOUBLE: Final = "╔╗╚╝═║"
DASHED: Final = "╭╮╰╯╌╎"
EMOJI_SELECTORS: Final = "\ufe0e\ufe0f"  # dropped, since terminals disagree on what they do to a width
VEIL: Final = 0.72  # how much of the table's colour a veil mixes into a picture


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

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def centred(self, width: int, height: int) -> "Box":
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)


class Canvas:
    """Text takes the ground that was last filled or painted under it. What falls outside is dropped."""

    def __init__(
        self,
        width: int,
        height: int,
        palette: Palette = "dark",
        *,
        unicode: bool = True,
        pictures: bool = False,
    ) -> None:
        self.box = Box(0, 0, width, height)
        self.body = Box(0, 0, width, height - 1)  # the last line is the footer's
        self.palette, self.unicode = palette, unicode
        self.pictures = pictures and unicode and palette != "basic"
        self.wants_mouse = True  # without it, the terminal selects text as usual
        self._table = ground_of(palette, "table")
        self.cells = [[self._table] * width for _ in range(height)]  # a wide sign is followed by ""
        self._grounds = [[self._table] * width for _ in range(height)]
        self._clicks: list[tuple[Box, Action]] = []
        self._hovers: list[tuple[Box, Action]] = []

    def fill(self, box: Box, ground: str) -> None:
        self.lay(box.x, box.y, [[ground_of(self.palette, ground)] * box.width] * box.height)

    def paint(self, x: int, y: int, pixels: Pixels) -> None:
        """Pixels, two to a cell, with their top left corner in this cell."""
        self.lay(x, y, pixel_cells(pixels))

    def lay(self, x: int, y: int, lines: Iterable[Sequence[Cell]]) -> None:
        """Ready-made cells, as a new ground."""
        left = max(0, x)
        for number, line in enumerate(lines, y):
            if 0 <= number < self.box.height and (cells := line[left - x : max(0, self.box.width - x)]):
                self._set(left, number, cells)
                self._grounds[number][left : left + len(cells)] = cells

    def dot(self, x: int, y: int, colour: Colour, share: float = 1) -> None:
        """One pixel, where `y` counts half lines. It never hides text."""
        line, is_lower = divmod(y, 2)
        if self.box.holds(x, line) and not has_text(cell := self.cells[line][x]):
            pixels = list(pixels_in(cell))
            pixels[is_lower] = mix(pixels[is_lower], colour, share)
            self.cells[line][x] = pixel_cell(*pixels)

    def shade(self, box: Box, share: float) -> None:
        """Darken the ground, as for a hollow in the table."""
        for y in range(max(0, box.y), min(box.bottom, self.box.height)):
            pairs = map(pixels_in, self.cells[y][box.x : box.right])
            self.lay(
                box.x, y, [[pixel_cell(mix(upper, 0, share), mix(lower, 0, share)) for upper, lower in pairs]]
            )

    def veil(self) -> None:
        """Fade all that is drawn, for something else to stand out in front."""
        faint = ground_of(self.palette, "table faint")
        self.cells = [[_veiled(cell, faint, self.pictures) for cell in line] for line in self.cells]

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Returns the column after the text."""
        return self._put(x, y, text, ink_named(self.palette, ink))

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
        for text, style, _ in line:
            x = self._put(x, y, text, ink_of(readable(self.palette, style) or Style()))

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
        self._clicks.append((box, action))

    def on_hover(self, box: Box, action: Action) -> None:
        self._hovers.append((box, action))

    def forget_clicks(self) -> None:
        self._clicks.clear()
        self._hovers.clear()

    def action_at(self, x: int, y: int, *, hovering: bool = False) -> Action | None:
        hotspots = reversed(self._hovers if hovering else self._clicks)
        return next((action for box, action in hotspots if box.holds(x, y)), None)

    def __str__(self) -> str:
        """The text, without the pictures."""
        return "\n".join(
            "".join(" " if cell[3] & PICTORIAL else cell[0] for cell in line) for line in self.cells
        )

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for line in self.cells:
            for style, run in groupby(line, key=style_of_cell):
                yield Segment("".join(cell[0] for cell in run), style)
            yield Segment.line()

    def _put(self, x: int, y: int, text: str, ink: Ink) -> int:
        width = len(_cells(text := printable(text)))
        if width and self.box.holds(x, y):
            self._set(x, y, _lettered(text, ink, tuple(self._grounds[y][x : x + width]), self._table[1]))
        return x + width

    def _set(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        line, end = self.cells[y], x + len(cells)
        # Half of a wide sign cannot be shown.
        if not line[x][0]:
            line[x - 1] = _blank(line[x - 1])
        if end < len(line) and not line[end][0]:
            line[end] = _blank(line[end])
        line[x:end] = cells


@lru_cache(maxsize=2048)
def _lettered(text: str, ink: Ink, grounds: tuple[Cell, ...], plain: Colour) -> Sequence[Cell]:
    """As much of the text as has a ground. On a picture its colour is `plain`, unless the ink has one."""
    signs = _cells(text)
    cells = [
        ink.over((" ", plain, ground[2], 0) if ground[3] & PICTORIAL else ground, sign)
        for ground, sign in zip(grounds, signs, strict=False)
    ]
    if len(cells) < len(signs) and not signs[len(cells)]:
        cells[-1] = _blank(cells[-1])
    return cells


def _blank(cell: Cell) -> Cell:
    return " ", *cell[1:]


@lru_cache(maxsize=1 << 14)
def _veiled(cell: Cell, faint: Cell, keeps_colours: bool) -> Cell:
    sign, front, behind, attributes = cell
    if not keeps_colours:
        return sign, *faint[1:]
    return sign, mix(front, faint[2], VEIL), mix(behind, faint[2], VEIL), attributes


@lru_cache(maxsize=4096)
def _cells(text: str) -> Sequence[str]:
    if text.isascii() or cell_len(text) == len(text) == sum(map(cell_len, text)):
        return text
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
