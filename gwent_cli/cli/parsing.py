"""How the command line is read where typer would answer in its own words, or say nothing."""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

import typer
from typer.core import TyperGroup

from gwent_cli.grammar import joined
from gwent_cli.ui.printing import tell

Choice = TypeVar("Choice", bound=StrEnum)


def whole_number(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    bounds = (
        "" if least is None else f", {least:,} or more" if most is None else f" from {least:,} to {most:,}"
    )

    def parse(typed: str) -> int:
        try:
            value = int(typed.removesuffix(".0") if isinstance(typed, str) else typed)
        except ValueError:
            value = None
        if value is None or (least is not None and value < least) or (most is not None and value > most):
            raise typer.BadParameter(f"must be a whole number{bounds}, not {typed!s:.40}.")
        return value

    return parse


def number(typed: str) -> float:
    try:
        return float(typed)
    except ValueError:
        raise typer.BadParameter(f"must be a number, such as 2 or 0.5, not {typed:.40}.") from None


def one_of(choices: type[Choice]) -> Callable[[str], Choice]:
    def parse(typed: str) -> Choice:
        try:
            return choices(typed.lower())
        except ValueError:
            raise typer.BadParameter(f"must be {joined(list(choices), 'or')}, not {typed:.40}.") from None

    return parse


class Commands(TyperGroup):
    """The family of commands. Its help names no Python types, and it warns of a flag that is given twice."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        command: Any = self
        words = list(args)
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        for parameter in command.params:
            if parameter.param_type_name == "argument":
                _hide_type(parameter)
        if not ctx.resilient_parsing:
            _warn_of_repeats(command, words)
        return super().resolve_command(ctx, args)


def _hide_type(argument: Any) -> None:
    """Newer versions of typer would list an argument as `DECK <list[str]>`."""
    describe = argument.get_help_record

    def without_type(context: Any) -> tuple[str, str]:
        name, text = describe(context)
        return name.partition(" <")[0], text

    argument.get_help_record = without_type


def _warn_of_repeats(command: Any, words: list[str]) -> None:
    given = Counter(word.partition("=")[0] for word in words)
    for option in command.params:
        takes_one_value = option.param_type_name == "option" and not (option.is_flag or option.multiple)
        if takes_one_value and sum(given[flag] for flag in option.opts) > 1:
            tell(f"note: {option.opts[0]} is given more than once, and only the last counts.")
