"""The family of subcommands."""

from importlib import import_module
from typing import Annotated, Any, Final

import typer

from gwent_cli.cli.menu import open_menu
from gwent_cli.cli.parsing import Commands
from gwent_cli.ui.printing import tell_notes

WHOLE_SENTENCE: Final = 200  # letters, so that no description is cut short
GROUPS: Final = {
    "Play": ("play", "tutorial", "campaign", "puzzle", "host", "ghost", "opponents", "stats"),
    "Compare bots and decks": ("simulate", "tournament", "deck", "cards", "export", "train"),
    "See why a move was made": ("log", "replay", "review", "advise"),
}
MODULES: Final = {name: name for names in GROUPS.values() for name in names} | {"tutorial": "play"}


class Family(Commands):
    """Its help lists the commands by what they are for."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, MODULES))
        for title, names in GROUPS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(WHOLE_SENTENCE))
                        for name in names
                    ]
                )


def family(called: str = "") -> typer.Typer:
    """The whole family, or for a quicker start only the module of the command that is `called`."""
    app = typer.Typer(
        name="gwent",
        cls=Family,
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
