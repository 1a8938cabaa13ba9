"""`gwent replay`: a match, move by move."""

import typer

from gwent_cli.cli import options

app = typer.Typer()


@app.command(epilog="Example: gwent replay match.jsonl --move 26")
def replay(
    record: options.Record = None, move: options.MoveNumber = None, plain: options.Plain = False
) -> None:
    """Step through a match on the board, with the coach's review.

    Both hands and the AI's reasoning are in sight. You can play on from any move.
    """
    from gwent_cli.career.saves import latest_record
    from gwent_cli.records.reader import read_record
    from gwent_cli.ui import play as table

    match = read_record(record or latest_record())
    if move:
        match.step(move)  # an error if there is none, before the screen opens
    table.replay(match, move, plain=plain)
