"""Numbered lists to choose from, in plain mode."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from gwent_cli.ui.plain.lines import ask, say

T = TypeVar("T")


class BackError(Exception):
    """The player wants the list before this one."""


class QuitError(Exception):
    """The player leaves, or the input has ended."""


def choose(title: str, choices: Sequence[tuple[str, T]]) -> T:
    return ask_number(list_choices(title, choices))


def list_choices(title: str, choices: Sequence[tuple[str, T]]) -> dict[str, T]:
    """Print the choices' labels, and return their values by number."""
    say(title, *(f"{number}. {label}" for number, (label, _) in enumerate(choices, 1)))
    return {str(number): value for number, (_, value) in enumerate(choices, 1)}


def ask_number(choices: Mapping[str, T]) -> T:
    return ask_key(f"A number from 1 to {len(choices)}, or back:", choices)


def ask_key(prompt: str, choices: Mapping[str, T]) -> T:
    while (answer := ask(prompt)) is not None and answer.lower() not in ("q", "quit"):
        if (key := answer.upper().removesuffix(".")) in choices:
            return choices[key]
        if key in ("B", "BACK"):
            raise BackError
        if key:
            say("That is not one of the choices.")
    raise QuitError
