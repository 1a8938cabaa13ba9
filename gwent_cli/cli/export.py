"""`gwent export`: records as tables."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gwent_cli.cli import options
from gwent_cli.cli.deck_output import Force

if TYPE_CHECKING:
    from gwent_cli.records.reader import Record

app = typer.Typer()


@app.command(epilog="Example: gwent export games --to tables")
def export(
    to: Annotated[Path, typer.Option("--to", metavar="DIR", help="The folder for the five tables.")],
    records: options.Records = None,
    force: Force = False,
    as_json: options.Json = False,
) -> None:
    """Write records as CSV tables, for pandas or DuckDB.

    They are games, rounds, decisions, candidates and cards, joined by the column game.
    The tables of an earlier export are replaced without --force.
    """
    from gwent_cli.grammar import counted
    from gwent_cli.ui.csv_output import export_tables
    from gwent_cli.ui.printing import printable
    from gwent_cli.ui.progress import progress_bar

    files = options.record_files(records)
    with progress_bar(len(files), "records") as update:

        def counting() -> Iterator["Record"]:
            for done, record in enumerate(files, 1):
                yield record
                update(done)

        rows = export_tables(counting(), to, force=force)
    if as_json:
        print(json.dumps({"folder": str(to), "rows": rows, "skipped": len(files) - rows["games"]}))
        return
    for name, count in rows.items():
        print(printable(f"{to / name}.csv: {counted(count, 'row')}"))
