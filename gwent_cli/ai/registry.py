"""Agents by spec: a name with options, such as `classic:tactic=SPY,repaired=true`."""

import inspect
import pkgutil
from typing import Any, Final

from gwent_cli.ai.agent import Agent
from gwent_cli.errors import GwentError, did_you_mean

# By path, so that a command imports only the agents that it uses.
AGENTS: Final = {
    "random": "gwent_cli.ai.random_agent:RandomAgent",
    "aggressive": "gwent_cli.ai.aggressive:Aggressive",
    "classic": "gwent_cli.ai.classic.agent:Classic",
}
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
    name, _, options = spec.strip().partition(":")
    if name not in AGENTS:
        raise GwentError(
            f"there is no agent {name!r}.{did_you_mean(name, AGENTS)} Built in: {', '.join(AGENTS)}."
        )
    kind: type[Agent] = pkgutil.resolve_name(AGENTS[name])
    return kind(seed=seed, **(_parse_options(name, kind, options) if options else {}))


def _parse_options(name: str, kind: type[Agent], text: str) -> dict[str, Any]:
    defaults = {
        key: part.default for key, part in inspect.signature(kind).parameters.items() if key != "seed"
    }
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
