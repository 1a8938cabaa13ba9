"""The help page: the rules, the keys, and what the signs on the table mean."""

from collections.abc import Sequence
from typing import Final

from rich.console import Group
from rich.table import Table
from rich.text import Text

from gwent_cli.ui.controls import Control
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.words.manual import chapters
from gwent_cli.ui.words.signs import ABILITY_SIGNS, OWN_EFFECT, ROW_SIGNS, WEATHER_SIGNS, Sign

COLUMNS: Final = 4
MARKS: Final = {
    "15★": "A hero.",
    "8▲  1▼": "Stronger or weaker than printed.",
    "•5": "Just played by the opponent.",
    "+5  ✗8": "Arriving; burning.",
    "◆◇": "Lives left and lost.",
}


def how_to_play(controls: Sequence[Control]) -> Pager:
    parts, keys = chapters(), {control.cap: control.meaning for control in controls}
    signs = {
        "Rows": _in_columns(*ROW_SIGNS.values()),
        "Weather": _in_columns(*WEATHER_SIGNS.values()),
        "Abilities": _in_columns(*ABILITY_SIGNS.values(), OWN_EFFECT),
    }
    parts = {"Rules": parts.pop("Rules"), "Keys": keys, "Signs": MARKS | signs, **parts}
    return Pager("How to play", Group(*(_chapter(title, entries) for title, entries in parts.items())))


def _in_columns(*signs: Sign) -> str:
    lines = (signs[first : first + COLUMNS] for first in range(0, len(signs), COLUMNS))
    return "\n".join("".join(f"{sign!s:13}" for sign in line) for line in lines)


def _chapter(title: str, entries: dict[str, str]) -> Group:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="strong", min_width=7, no_wrap=True)
    for name, text in entries.items():
        table.add_row(name, text)
    return Group(Text(title, "accent"), table, "")
