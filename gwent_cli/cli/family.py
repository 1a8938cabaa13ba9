"""The family of subcommands."""

from importlib import import_module
from typing import Annotated, Final

import typer

from gwent_cli.cli.menu import open_menu
from gwent_cli.cli.parsing import Commands
from gwent_cli.ui.printing import tell_notes

# Each command's module, in the order of the help: playing, looking back, decks, measuring.
MODULES: Final = {"play": "play", "tutorial": "play"} | {
    name: name
    for name in (
        "campaign", "puzzle", "host", "opponents", "stats", "replay", "log", "review", "advise", "ghost",
        "deck", "cards", "simulate", "tournament", "export", "train",
    )
}  # fmt: skip


def family(called: str = "") -> typer.Typer:
    """The whole family, or for a quicker start only the module of the command that is `called`."""
    app = typer.Typer(
        name="gwent",
        cls=Commands,
        help="The Witcher 3's card game in the terminal. Without a command, opens the menu.",
        epilog="Example: gwent play --deck monsters --opponent master",
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(invoke_without_command=True)(_start)
    for module in [MODULES[called]] if called in MODULES else dict.fromkeys(MODULES.values()):
        app.add_typer(import_module(f"gwent_cli.cli.{module}").app)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gwent {version('gwent-cli')}")
        raise typer.Exit


def _start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    if context.invoked_subcommand:
        tell_notes()
    else:
        open_menu()
