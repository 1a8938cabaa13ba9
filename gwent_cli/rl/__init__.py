"""Environments for reinforcement learning. They need the `rl` extra; the encoding alone does not."""

import pkgutil
from typing import TYPE_CHECKING

from gwent_cli.errors import GwentError
from gwent_cli.rl.actions import MOVES, action_mask
from gwent_cli.rl.observations import FEATURES, VERSION, observation

if TYPE_CHECKING:
    from gwent_cli.rl.both_seats import env
    from gwent_cli.rl.solo import SoloEnv

__all__ = ["FEATURES", "MOVES", "VERSION", "SoloEnv", "action_mask", "env", "observation"]

_MODULES = {"env": "both_seats", "SoloEnv": "solo"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return pkgutil.resolve_name(f"{__name__}.{_MODULES[name]}:{name}")
    except ModuleNotFoundError as error:
        raise GwentError(f'{name} needs {error.name}. In a checkout, run: pip install ".[rl]"') from None
