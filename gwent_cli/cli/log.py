"""`gwent log`: why the AI did what it did."""

from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.cli.parsing import whole_number

if TYPE_CHECKING:
    from gwent_cli.records.folders import RecordFiles
    from gwent_cli.ui.log.reading import Filter

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent log --card pass --seat 1
  gwent log games --seat veteran --lost --card scorch --board
  gwent log games/*-lost.jsonl --summary"""


@app.command(epilog=EXAMPLES)
def log(
    records: options.Records = None,
    round_: Annotated[
        int | None, typer.Option("--round", metavar="N", parser=whole_number(1, 3), help="Only this round.")
    ] = None,
    seat: options.Seat = None,
    tactic: Annotated[str | None, typer.Option(metavar="NAME", help="Only moves with this tactic.")] = None,
    rule: Annotated[str | None, typer.Option(metavar="NAME", help="Only moves that this rule chose.")] = None,
    card: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only moves with this card. It may be pass or leader.")
    ] = None,
    lost: Annotated[bool, typer.Option("--lost", help="Only the moves of a player who lost.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Print one line for each move.")] = False,
    board: Annotated[bool, typer.Option("--board", help="Print the board before each move.")] = False,
    summary: options.Summary = False,
    plain: options.Plain = False,
    as_json: options.Json = False,
) -> None:
    """Read the reasons behind each move of the AI.

    A terminal gets a browser, unless a flag asks for print.
    This shows the AI's hand, in an unfinished match too.
    """
    from gwent_cli.ui.console import has_full_screen
    from gwent_cli.ui.log.printout import Printout
    from gwent_cli.ui.log.reading import Filter

    if brief + board + (summary or as_json) > 1:
        flag = "--brief goes with none of --board," if brief else "--board goes with neither"
        raise typer.BadParameter(f"{flag} --summary {'and' if brief else 'nor'} --json.")
    files, wanted = options.record_files(records), Filter(round_, seat, tactic, rule, card, lost)
    printout = Printout(files, wanted)
    if summary:
        printout.summary(as_json=as_json)
    elif as_json:
        printout.json_lines()
    elif brief or board or plain or not has_full_screen() or not _browse(files, wanted):
        printout.transcripts(brief=brief, boards=board, titled=len(files) > 1)


def _browse(files: "RecordFiles", wanted: "Filter") -> bool:
    """Returns whether there was a move to show."""
    from gwent_cli.ui.log.games import LoggedGames
    from gwent_cli.ui.table.log_browser import LogBrowser
    from gwent_cli.ui.terminal.running import run_page
    from gwent_cli.ui.terminal.screen import full_screen

    games = LoggedGames(len(files), files.read, wanted)
    if first := games.first():
        with full_screen() as screen:
            run_page(screen, LogBrowser(games, first, screen.wake))
    return bool(first)
