"""Agent specs: `classic:tactic=SPY`, an opponent, an installed bot, `my_bot.py` or `exec:COMMAND`."""

import inspect
import os
import pkgutil
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.stored_ghost import is_path
from gwent_cli.errors import GwentError, did_you_mean

# By path, so that a command imports only the agents that it uses.
AGENTS: Final = {
    "random": "gwent_cli.ai.random_agent:RandomAgent",
    "aggressive": "gwent_cli.ai.aggressive:Aggressive",
    "classic": "gwent_cli.ai.classic.agent:Classic",
    "veteran": "gwent_cli.ai.veteran.agent:Veteran",
    "master": "gwent_cli.ai.master.agent:Master",
}
ENTRY_POINTS: Final = "gwent_cli.agents"
EXEC: Final = "exec"
GHOST: Final = "ghost"
FILE_SPEC: Final = re.compile(
    r"(?!\w+:\w+=)"  # not a named agent whose option happens to end in .py
    r"(?P<path>.*?\.py)(?::(?P<name>\w*))?(?::(?P<options>.*))?"
)
TRUTH: Final = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


class Spec(NamedTuple):
    name: str  # of the agent, or of the class in a file
    options: str
    path: str = ""  # of a bot's file

    @staticmethod
    @lru_cache(maxsize=256)  # a simulation asks several times a game
    def parse(text: str) -> "Spec":
        name, _, options = text.strip().partition(":")
        if name.lower() == EXEC and options:
            return Spec(EXEC, options.strip())
        if parts := FILE_SPEC.fullmatch(text.strip()):
            return Spec(parts["name"] or "", parts["options"] or "", parts["path"])
        return Spec(name, options)

    @property
    def command(self) -> str:
        """What to run, if the agent is a program."""
        return self.options if self.name == EXEC and not self.path else ""

    @property
    def ghost(self) -> str:
        """Whose ghost it is, by name or by file. Without `of`, the name is free for a user's opponent."""
        key, _, of = self.options.partition("=")
        return of.strip() if self.name.lower() == GHOST and key.strip() == "of" and not self.path else ""

    @property
    def is_built_in(self) -> bool:
        return not self.path and self.name in AGENTS

    @property
    def named_file(self) -> str:
        """The path in the spec, if it has one: a bot's file, a ghost's, or the master's weights."""
        if is_path(self.ghost):
            return self.ghost
        weights = re.search(r"(?:^|,)\s*weights\s*=([^,]*)", self.options) if self.is_built_in else None
        return weights[1].strip() if weights else self.path


def resolve_spec_path(folder: str, spec: str) -> str:
    """The spec with its relative path starting from this folder, if the file is still there."""
    parsed = Spec.parse(spec)
    named, path = parsed.named_file, Path(folder, parsed.named_file)
    if not (folder and named and os.path.isfile(path)):  # noqa: PTH113 (Path raises for a name that is too long)
        return spec
    if not parsed.path and "," in folder:  # it would end the option
        return spec
    before, _, after = spec.partition(named) if parsed.path else spec.rpartition(named)
    return f"{before}{path}{after}"


def commands_of(specs: Iterable[str]) -> list[str]:
    """The programs that these agents would start."""
    return [command for spec in dict.fromkeys(specs) if (command := Spec.parse(spec).command)]


@cache
def installed_bots() -> dict[str, Any]:
    """Their entry points, by name."""
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=ENTRY_POINTS)}


def make_built_in(spec: Spec, seed: int) -> Agent:
    return construct(_built_in(spec.name), spec.name, spec.options, seed)


@cache
def _built_in(name: str) -> type[Agent]:
    kind: type[Agent] = pkgutil.resolve_name(AGENTS[name])
    return kind


def construct(kind: type[Agent], name: str, options: str, seed: int) -> Agent:
    return kind(seed=seed, **(parse_options(name, options_of(kind), options) if options else {}))


def options_of(kind: type[Agent]) -> dict[str, Any]:
    return {
        key: part.default
        for key, part in inspect.signature(kind).parameters.items()
        if key != "seed" and part.kind not in (part.VAR_POSITIONAL, part.VAR_KEYWORD)
    }


def parse_options(name: str, defaults: Mapping[str, Any], text: str) -> dict[str, Any]:
    options = {}
    for option in text.split(","):
        key, equals, value = (part.strip() for part in option.partition("="))
        if key not in defaults:
            known = f"Its options: {', '.join(defaults)}." if defaults else "It has no options."
            raise GwentError(f"{name} has no option {key!r}.{did_you_mean(key, defaults)} {known}")
        if not equals:
            raise GwentError(f"the option {key} of {name} needs a value: write {key}=VALUE.")
        options[key] = _typed_like(defaults[key], value, f"the option {key} of {name}")
    return options


def _typed_like(default: object, value: str, label: str) -> object:
    """An option takes the type of its default."""
    try:
        if isinstance(default, bool):
            return TRUTH[value.lower()]
        return type(default)(value) if isinstance(default, int | float) else value
    except (KeyError, ValueError):
        wanted = {bool: "true or false", int: "a whole number"}.get(type(default), "a number")
        raise GwentError(f"{label} should be {wanted}, not {value!r}.") from None
