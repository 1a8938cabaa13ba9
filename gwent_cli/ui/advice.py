"""Several agents' answers to one position, side by side."""

from collections.abc import Iterator, Sequence
from typing import Final

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.tactics import is_unplayable
from gwent_cli.ai.win_chance import MARGIN
from gwent_cli.engine import Move, View
from gwent_cli.ui.log.decision import SHORT_HEADINGS, reason_lines
from gwent_cli.ui.log.facts import figure, heading
from gwent_cli.ui.tables import literal, table
from gwent_cli.ui.words.moves import move_name

MOST_FIGURES: Final = 2  # for each agent
WIDEST_NAME: Final = 16

Answer = tuple[str, Decision]  # under its agent's name


def side_by_side(view: View, answers: Sequence[Answer], width: int) -> Iterator[RenderableType]:
    """A row for each legal move, and a column for each agent. Their reasons follow."""
    columns = [_column(name, decision, view.legal_moves()) for name, decision in answers]
    sheet = table("\nMove", *(column[0] for column in columns))
    room = width - sum(
        2 + max(len(line) for cell in column for line in cell.plain.splitlines() or [""])
        for column in columns
    )
    for row, move in enumerate(view.legal_moves(), 1):
        is_chosen = any(decision.move == move for _, decision in answers)
        label = literal(move_name(move, view.card_set), "bold" if is_chosen else "")
        if label.cell_len > room:
            label.plain = move_name(move, view.card_set, short=True)
        sheet.add_row(label, *(column[row] for column in columns))
    yield sheet
    for name, decision in answers:
        yield ""
        yield Text.assemble(
            literal(f"{name}: ", "bold"),
            literal(move_name(decision.move, view.card_set), "bold"),
            literal(f"  ({decision.move})", "dim"),
        )
        for line in reason_lines(decision, view.card_set, width - 2):
            yield Padding(line, (0, 0, 0, 2), expand=False)


def _column(name: str, decision: Decision, moves: Sequence[Move]) -> list[Text]:
    """A heading, and then a cell for each move: a mark if it was chosen, and the agent's first figures."""
    weighed = {move: figures for move, figures in decision.candidates if not is_unplayable(figures)}
    names = [*dict.fromkeys(key for figures in weighed.values() for key in figures if key != MARGIN)][
        :MOST_FIGURES
    ]
    titles = [literal(SHORT_HEADINGS.get(key) or heading(key)).plain for key in names]
    widths = [max(len(title), len("100.0%")) for title in titles]
    title = literal(name, "bold not dim")
    title.truncate(WIDEST_NAME, overflow="ellipsis")
    cells = [Text.assemble(title, "\n", " ".join(map(str.rjust, titles, widths)))]
    for move in moves:
        figures = weighed.get(move, {})
        shown = (figure(key, figures[key]) if key in figures else "" for key in names)
        mark, style = ("► ", "bold") if move == decision.move else ("", "")
        cells.append(Text(mark + " ".join(map(str.rjust, shown, widths)), style))
    return cells
