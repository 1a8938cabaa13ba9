"""The `gwent` command: its family of subcommands, and how each way of ending is reported."""

import io
import os
import sys
from typing import Annotated

import typer

from gwent_cli.cli import (
    advise,
    cards,
    deck,
    log,
    opponents,
    play,
    review,
    simulate,
    stats,
    tournament,
    train,
)
from gwent_cli.errors import GwentError

app = typer.Typer(
    name="gwent",
    help="The Witcher 3's card game in the terminal. Without a command, opens the menu.",
    epilog="Example: gwent play --deck monsters --opponent master",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(help=play.HELP, epilog=play.EXAMPLE)(play.play)
app.command(help=play.TUTORIAL_HELP, epilog=play.TUTORIAL_EXAMPLE)(play.tutorial)
app.command(help=play.REPLAY_HELP, epilog=play.REPLAY_EXAMPLE)(play.replay)
app.command(help=opponents.HELP, epilog=opponents.EXAMPLE)(opponents.opponents)
app.command(help=stats.HELP, epilog=stats.EXAMPLE)(stats.stats)
app.command(help=simulate.HELP, epilog=simulate.EXAMPLE)(simulate.simulate)
app.command(help=tournament.HELP, epilog=tournament.EXAMPLE)(tournament.tournament)
app.command(help=log.HELP, epilog=log.EXAMPLE)(log.log)
app.command(help=review.HELP, epilog=review.EXAMPLE)(review.review)
app.command(help=advise.HELP, epilog=advise.EXAMPLE)(advise.advise)
app.command(help=train.HELP, epilog=train.EXAMPLE)(train.train)
app.command("cards", help=cards.HELP, epilog=cards.EXAMPLE)(cards.browse)
app.add_typer(deck.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gwent {version('gwent-cli')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        play.menu()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot spell must not crash us
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except GwentError as error:
        from gwent_cli.ui.printing import harmless

        print(f"gwent: {harmless(str(error), keep_lines=True)}", file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has had enough. Python flushes once more as it exits, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
