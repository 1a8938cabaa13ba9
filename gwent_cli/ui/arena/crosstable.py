"""The result of a tournament, for people."""

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from gwent_cli.arena.run import Run
from gwent_cli.arena.standings import Standing, standings
from gwent_cli.arena.tally import Score
from gwent_cli.ui.arena import figures
from gwent_cli.ui.arena.report import forfeits, stopped_effects, subtitle
from gwent_cli.ui.arena.tactics import tactic_tables
from gwent_cli.ui.printing import printable
from gwent_cli.ui.tables import literal, table

COLUMNS_A_TABLE = 9  # of the cross-table, which then fits 80 columns


def tournament_report(run: Run, *, summary: bool) -> list[RenderableType]:
    entrants = run.plan.entrants
    field = f"{len(entrants)} agents"
    if all(entrant.deck for entrant in entrants) and len({entrant.agent for entrant in entrants}) == 1:
        field = f"{len(entrants)} decks, played by {entrants[0].agent}"
    elif any(entrant.deck for entrant in entrants):
        field = f"{len(entrants)} entrants"
    parts: list[RenderableType] = [Text.assemble(literal(f"Round robin of {field}", "bold"), subtitle(run))]
    if not run.games:
        return parts
    ranked = standings(run)
    parts += ["", _ratings(ranked)]
    for first in range(0, len(ranked), COLUMNS_A_TABLE):
        parts += ["", _crosstable(ranked, first)]
    parts.append(Text("The row's score against the column, in %. A * marks a clear result.", "dim"))
    if summary:
        parts += ["", *tactic_tables({one.entrant.label: one.totals.tactics for one in ranked})]
    parts += [*stopped_effects(run), *forfeits(run)]
    if run.plan.record:
        parts += ["", printable(f"Records: {run.records_folder / run.prefix}-*.jsonl")]
    return parts


def _ratings(ranked: list[Standing]) -> Table:
    sheet = table("", "Elo", "95%", "Won", "Drawn", "Lost", "Score", "0       50     100%")
    for rank, (entrant, rating, total, _, _) in enumerate(ranked, 1):
        sheet.add_row(
            _ranked(rank, entrant.label),
            Text(figures.rating(rating.elo), "bold"),
            f"±{rating.margin:.0f}",
            *(f"{count:,}" for count in (total.wins, total.draws, total.losses)),
            f"{total.score:.1%}" if total.games else "",
            figures.bar(total),
        )
    return sheet


def _crosstable(ranked: list[Standing], first: int) -> Table:
    rivals = ranked[first : first + COLUMNS_A_TABLE]
    sheet = table("", *(f"{rank:3} " for rank, _ in enumerate(rivals, first + 1)))
    for column in sheet.columns:
        column.justify = "left"  # the cells are padded already, to leave a place for the mark
    for rank, standing in enumerate(ranked, 1):
        cells = (_cell(standing.against.get(rival.entrant.label)) for rival in rivals)
        sheet.add_row(_ranked(rank, standing.entrant.label), *cells)
    return sheet


def _ranked(rank: int, name: str) -> Table:
    """A long name, such as a program's command, wraps clear of the ranks."""
    cell = Table.grid(Column(no_wrap=True), Column(overflow="fold"))
    cell.add_row(Text(f"{rank:2} ", "dim"), literal(name))
    return cell


def _cell(score: Score | None) -> Text:
    if not score or not score.games:
        return Text("  ·", "dim")
    colour = figures.colour(score)
    return Text(f"{100 * score.score:3.0f}{'*' if colour else ' '}", colour)
