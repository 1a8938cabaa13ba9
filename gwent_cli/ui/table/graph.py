"""The chance of winning through a match, in a strip under the board."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Final, NamedTuple

from gwent_cli.ui.terminal.canvas import Box, Canvas

EIGHTHS: Final = " ▁▂▃▄▅▆▇█"
COSTLY: Final = "▼"
HERE: Final = "◆"
LABEL_WIDTH: Final = 16
ROUND_WIDTH: Final = len("▏Round 1")
WIDEST_MOVE: Final = 4  # columns
HEADED_FROM: Final = 3  # lines: the first then holds the marks and the rounds, and no bar


class Graph(NamedTuple):
    """Moves go by their numbers in the record, which count both players'."""

    moves: int
    rounds: Mapping[int, int]  # by the first move of each
    chances: Mapping[int, float]  # after each of the player's moves, and after the last of the match
    known: int  # the moves that the coach has been through
    costly: Collection[int]
    cursor: int
    label: str
    go_to: Callable[[int], object]

    def chance_at(self, move: int) -> float | None:
        """Before the player's first move, it is the chance after that."""
        if move > self.known or not self.chances:
            return None
        return self.chances[max((made for made in self.chances if made <= move), default=min(self.chances))]


def draw_graph(canvas: Canvas, box: Box, graph: Graph) -> None:
    canvas.fill(box, "panel")
    box = box.centred(LABEL_WIDTH + WIDEST_MOVE * graph.moves + 2, box.height).inset(1)
    label = box._replace(width=LABEL_WIDTH - 1)
    if box.height > 1:
        canvas.write(label.centred(label.width, 2), [("Win chance", "muted")])
        canvas.write(label.centred(label.width, 2).below(1), [(graph.label, "strong")])
    else:
        canvas.write(label, [("Win ", "muted"), (graph.label, "strong")])
    area = box._replace(x=box.x + LABEL_WIDTH, width=box.width - LABEL_WIDTH)
    bars = area.below(area.height >= HEADED_FROM)
    canvas.fill(bars, "lane.alt")
    if not graph.moves:
        return
    if bars.height > 1:  # an even chance
        canvas.write(bars.line((bars.height - 1) // 2), [("_╌"[bars.height % 2] * bars.width, "faint")])

    def column_of(move: int) -> int:
        return area.x + -(-(max(move, 1) - 1) * area.width // graph.moves)

    for x in range(area.x, area.right):
        move = 1 + (x - area.x) * graph.moves // area.width
        canvas.on_click(area._replace(x=x, width=1), partial(graph.go_to, move))
        if (chance := graph.chance_at(move)) is not None:
            ink = "graph.ahead" if chance >= 0.5 else "graph.behind"
            is_here = move == max(graph.cursor, 1)
            _draw_bar(canvas, bars._replace(x=x, width=1), chance, "accent" if is_here else ink)
    taken = {area.right, *map(column_of, (*graph.costly, graph.cursor, *graph.rounds))}
    for move, number in graph.rounds.items() if bars != area else ():
        x = column_of(move)
        name = f"Round {number}" if taken.isdisjoint(range(x + 1, x + ROUND_WIDTH)) else str(number)
        canvas.put(x, area.y, f"▏{name}"[: area.right - x], "muted")
    for move in graph.costly:
        canvas.put(column_of(move), area.y, COSTLY, "selected" if move == graph.cursor else "strong")
    if graph.cursor not in graph.costly:
        canvas.put(column_of(graph.cursor), area.y, HERE, "accent")


def _draw_bar(canvas: Canvas, column: Box, chance: float, ink: str) -> None:
    eighths = max(round(8 * column.height * chance), 1)
    for line, left in enumerate(range(eighths, 0, -8)):
        canvas.put(column.x, column.bottom - 1 - line, EIGHTHS[min(left, 8)], ink)
