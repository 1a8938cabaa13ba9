"""Every command there is, by the words that call it."""

from typer.main import get_command

from gwent_cli.cli.family import family


def _walk(words, command):
    yield words, command
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _walk(f"{words} {name}", subcommand)


COMMANDS = dict(_walk("gwent", get_command(family())))


def options_of(command):
    return [parameter for parameter in command.params if parameter.param_type_name == "option"]
