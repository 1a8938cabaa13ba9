"""Agents by spec: `classic:tactic=SPY`, an opponent's id, an installed bot's name, or `my_bot.py:MyBot`."""

import inspect
import pkgutil
import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, Final

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bot_files import BotFile, blamed, import_bot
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


def make_agent(spec: str, *, seed: int) -> Agent:
    """A new agent, for one game."""
    file = bot_file(spec)
    try:
        return make_agent_from(spec, file, seed=seed)
    except GwentError:
        raise
    except (Exception, SystemExit) as error:
        if not is_bot(spec):
            raise
        raise blamed(f"{spec} cannot be set up", error, file and file.path) from None


def make_agent_from(spec: str, file: BotFile | None, *, seed: int) -> Agent:
    """`file` is the spec's file, if it has been read already. A constructor's errors pass through."""
    if parts := FILE_SPEC.fullmatch(spec.strip()):
        kind = _class_in(file or BotFile.read(Path(parts["path"])), parts["name"])
        name, options = kind.__name__, parts["options"]
    else:
        name, _, options = spec.strip().partition(":")
        if name not in AGENTS and (character := _character(name, options, file, seed)):
            return character
        kind = pkgutil.resolve_name(AGENTS[name]) if name in AGENTS else _installed(name)
    return kind(seed=seed, **(_parse_options(name, _defaults(kind), options) if options else {}))


def bot_file(spec: str) -> BotFile | None:
    """The user's file that a spec comes from: a bot's code, or the file of their own opponents."""
    if parts := FILE_SPEC.fullmatch(spec.strip()):
        return BotFile.read(Path(parts["path"]))
    name = spec.strip().partition(":")[0]
    if name in AGENTS:
        return None
    from gwent_cli.ai.ladder.roster import ladder, own_file

    return None if name in ladder() or name in _entry_points() else own_file()


def is_bot(spec: str) -> bool:
    """Whether the agent's code is someone else's: in a file, or installed."""
    name = spec.strip().partition(":")[0]
    return bool(FILE_SPEC.fullmatch(spec.strip())) or (name not in AGENTS and name in _entry_points())


def _character(name: str, options: str, file: BotFile | None, seed: int) -> Agent | None:
    from gwent_cli.ai.ladder.roster import find_opponent

    if not (opponent := find_opponent(name, file)):
        return None
    from gwent_cli.ai.ladder.agent import Character

    if options:
        opponent = opponent.pinned(_parse_options(name, asdict(opponent.dials), options))
    return Character(opponent, make_agent(opponent.brain, seed=seed), seed=seed)


def _class_in(file: BotFile, name: str | None) -> type[Agent]:
    """The class may go unnamed if the file defines only one."""
    module = import_bot(file)
    if name and hasattr(module, name):
        return _checked(getattr(module, name), name, file.path)
    bots = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Agent) and value.__module__ == module.__name__
    }
    if not bots:
        raise GwentError("defines no subclass of gwent_cli.Agent.", file.path)
    if name:
        raise GwentError(f"has no class {name!r}. Its bots: {', '.join(bots)}.", file.path)
    if len(bots) > 1:
        raise GwentError(f"has several bots, so name one after a colon: {', '.join(bots)}.", file.path)
    return bots.popitem()[1]


@cache
def _entry_points() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=ENTRY_POINTS)}


def _installed(name: str) -> type[Agent]:
    points = _entry_points()
    if name not in points:
        from gwent_cli.ai.ladder.roster import ladder, own_file, own_opponents

        known = [*AGENTS, *ladder(), *own_opponents(own_file()), *points]
        raise GwentError(
            f"there is no agent {name!r}.{did_you_mean(name, known)} "
            f"Choose from {', '.join(known)}, or give a file: my_bot.py:MyBot."
        )
    try:
        kind = points[name].load()
    except (Exception, SystemExit) as error:
        raise blamed(f"the installed bot {name} cannot be imported", error, None) from None
    return _checked(kind, name, None)


def _checked(kind: object, name: str, path: str | None) -> type[Agent]:
    if not (isinstance(kind, type) and issubclass(kind, Agent)):
        raise GwentError(f"{name} should be a subclass of gwent_cli.Agent.", path)
    return kind


def _defaults(kind: type[Agent]) -> dict[str, Any]:
    return {
        key: part.default
        for key, part in inspect.signature(kind).parameters.items()
        if key != "seed" and part.kind not in (part.VAR_POSITIONAL, part.VAR_KEYWORD)
    }


def _parse_options(name: str, defaults: Mapping[str, Any], text: str) -> dict[str, Any]:
    options = {}
    for option in text.split(","):
        key, equals, value = (part.strip() for part in option.partition("="))
        if key not in defaults:
            known = f"Its options: {', '.join(defaults)}." if defaults else "It has no options."
            raise GwentError(f"{name} has no option {key!r}.{did_you_mean(key, defaults)} {known}")
        if not equals:
            raise GwentError(f"the option {key} of {name} needs a value: write {key}=VALUE.")
        options[key] = _like(defaults[key], value, f"the option {key} of {name}")
    return options


def _like(default: object, value: str, label: str) -> object:
    """An option takes the type of its default."""
    try:
        if isinstance(default, bool):
            return TRUTH[value.lower()]
        return type(default)(value) if isinstance(default, int | float) else value
    except (KeyError, ValueError):
        wanted = {bool: "true or false", int: "a whole number"}.get(type(default), "a number")
        raise GwentError(f"{label} should be {wanted}, not {value!r}.") from None
