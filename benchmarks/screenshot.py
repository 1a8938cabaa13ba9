"""Redraw the README's picture: python benchmarks/screenshot.py

It plays seeded matches at the real table, and writes the frame with the most to see to docs/board.svg.
"""

import os
import tempfile
import threading
from collections.abc import Iterator
from html import escape
from pathlib import Path

from rich.color import Color
from rich.console import Console
from rich.style import Style

from gwent_cli import load_cards, make_agent
from gwent_cli.cards.card import ROWS
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.session import Session
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.page import paint

PICTURE = Path(__file__).parent.parent / "docs" / "board.svg"
SIZE = 140, 40
SEEDS = range(40)
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 19, 12
FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5)}  # top and height; fonts leave seams between them


def turns(matchup: Matchup, seed: int) -> Iterator[Table]:
    """The table at each of the player's decisions, with the move that `classic` would make picked up."""
    woken, player = threading.Event(), make_agent("classic", seed=seed)
    with Session(matchup.setup(load_cards(), seed)) as session:
        table = Table(session, "instant", woken.set)
        while not session.is_over:
            woken.clear()
            table.update()
            if not (human := table.human):
                woken.wait(0 if session.is_over else None)
                continue
            human.send(player.choose(human.view).move)
            table.update()
            paint(table, Canvas(*SIZE))
            yield table
            table.press("enter")


def liveliness(scene: Scene) -> float:
    """A preview in a close game, with cards in every row, weather, and some hand left."""
    view = scene.view
    rows = [side.row(row) for side in (view.me, view.opponent) for row in ROWS]
    cards = sum(2 * bool(row) + min(len(row), 3) for row in rows)
    extras = 5 * bool(view.weather) + 4 * (scene.view.lead > 0 > scene.before.lead) + 20 * scene.previewing
    return cards + extras + 1.5 * min(len(scene.hand), 8) - abs(view.lead) / 10


def svg(canvas: Canvas) -> str:
    width, height = canvas.box.width * CELL_WIDTH, canvas.box.height * CELL_HEIGHT
    grounds, inks = [], []
    lines = Console(width=canvas.box.width).render_lines(canvas)
    for y, line in enumerate(lines):
        x = 0
        for segment in line:
            style = segment.style or Style()
            grounds.append(_rectangle(x, y, segment.cell_length, 1, style.bgcolor))
            inks += _ink(x, y, segment.text, style)
            x += segment.cell_length
    ground = (lines[-2][0].style or Style()).bgcolor
    outer = f'width="{width + 2 * MARGIN}" height="{height + 2 * MARGIN}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {outer} viewBox="0 0 {width + 2 * MARGIN} '
            f'{height + 2 * MARGIN}" font-family="{FONTS}" font-size="15" xml:space="preserve">',
            f'<rect {outer} rx="10" fill="{_hex(ground)}"/><g transform="translate({MARGIN} {MARGIN})">',
            f'<g shape-rendering="crispEdges">{"".join(grounds)}</g>',
            *inks,
            "</g></svg>\n",
        ]
    )


def _ink(x: int, y: int, text: str, style: Style) -> Iterator[str]:
    look = ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
    signs = []
    for column, sign in enumerate(text, x):
        if sign in BLOCKS:
            yield _rectangle(column, y + BLOCKS[sign][0], 1, BLOCKS[sign][1], style.color)
        elif sign != " ":
            signs.append(f'<tspan x="{column * CELL_WIDTH}">{escape(sign)}</tspan>')
    if signs:
        yield f'<text y="{y * CELL_HEIGHT + 14}" fill="{_hex(style.color)}"{look}>{"".join(signs)}</text>'


def _rectangle(x: int, y: float, width: int, height: float, color: Color | None) -> str:
    return (
        f'<rect x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT:g}" width="{width * CELL_WIDTH}" '
        f'height="{height * CELL_HEIGHT:g}" fill="{_hex(color)}" shape-rendering="crispEdges"/>'
    )


def _hex(color: Color | None) -> str:
    return color.get_truecolor().hex if color else "none"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GWENT_HOME"] = home
        frames = (
            (liveliness(table.scene()), paint(table, Canvas(*SIZE)))
            for seed in SEEDS
            for table in turns(Matchup("northern_realms", "classic", "monsters"), seed)
        )
        PICTURE.write_text(svg(max(frames, key=lambda frame: frame[0])[1]), encoding="utf-8")


if __name__ == "__main__":
    main()
