"""`gwent log`: why the AI did what it did."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.cli.parsing import whole_number
from gwent_cli.errors import GwentError, UnreadableError

if TYPE_CHECKING:
    from gwent_cli.records.reader import Record

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent log --round 2 --seat 1
  gwent log games/*-lost.jsonl --summary"""


@app.command(epilog=EXAMPLES)
def log(
    records: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="RECORD", help="Records, or folders of them.", show_default="the latest match"
        ),
    ] = None,
    round_: Annotated[
        int | None, typer.Option("--round", metavar="N", parser=whole_number(1, 3), help="Only this round.")
    ] = None,
    seat: options.Seat = None,
    tactic: Annotated[str | None, typer.Option(metavar="NAME", help="Only moves with this tactic.")] = None,
    rule: Annotated[str | None, typer.Option(metavar="NAME", help="Only moves that this rule chose.")] = None,
    brief: Annotated[bool, typer.Option("--brief", help="One line for each move.")] = False,
    summary: options.Summary = False,
    as_json: options.Json = False,
) -> None:
    """Read the reasons behind each move of the AI.

    This shows the AI's hand, in an unfinished match too.
    """
    from gwent_cli.ui.log.printout import Printout
    from gwent_cli.ui.log.reading import Filter

    if brief and (summary or as_json):
        raise typer.BadParameter("--brief goes with neither --summary nor --json.")
    paths = _paths(records or [])
    printout = Printout(_read(paths, records or []), Filter(round_, seat, tactic, rule))
    if summary:
        printout.summary(as_json=as_json)
    elif as_json:
        printout.json_lines()
    else:
        printout.transcripts(brief=brief, titled=len(paths) > 1)


def _paths(given: list[Path]) -> list[Path]:
    from gwent_cli.career.saves import latest_record

    return [path for one in given for path in _expanded(one)] or [latest_record()]


def _expanded(path: Path) -> list[Path]:
    """The records in a folder, or those that match a pattern, which some shells do not expand."""
    import glob
    import os

    if os.path.isdir(path):  # noqa: PTH112 (Path raises for a name that is too long)
        if found := sorted(path.glob("*.jsonl")):
            return found
        raise GwentError("holds no records (*.jsonl).", path)
    matches = [] if os.path.lexists(path) else glob.glob(str(path))  # noqa: PTH207 (the pattern may be absolute)
    return sorted(map(Path, matches)) or [path]


def _read(paths: list[Path], named: list[Path]) -> Iterator["Record"]:
    """Among several, a damaged record is skipped. It is an error if none can be read."""
    from gwent_cli.notes import note
    from gwent_cli.records.reader import read_record

    skipped = 0
    for path in paths:
        try:
            yield read_record(path)
        except GwentError as error:
            if len(paths) == 1 or (path in named and isinstance(error, UnreadableError)):
                raise
            note(f"{error.cause} This record is skipped.", path, error.line)
            skipped += 1
    if skipped == len(paths):
        raise GwentError(f"none of the {skipped:,} records could be read.")
