"""`gwent replay`: a match, move by move."""

import typer

from gwent_cli.cli import options

app = typer.Typer()


@app.command(epilog="Example: gwent replay match.jsonl")
def replay(record: options.Record = None, plain: options.Plain = False) -> None:
    """Step through a match on the board.

    Both hands and the AI's reasoning are in sight.
    """
    from gwent_cli.career.saves import latest_record
    from gwent_cli.records.reader import read_record
    from gwent_cli.ui import play as table

    table.replay(read_record(record or latest_record()), plain=plain)
