"""The tactics that agents name in their decisions. The names are the original game's; a dummy is a Decoy."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Final

from gwent_cli.ai.decision import Candidate
from gwent_cli.engine import Move
from gwent_cli.errors import GwentError, did_you_mean

UNPLAYABLE: Final = (-1000, -1)  # the original's two figures for a card that it will not play


class Tactic(StrEnum):
    MINIMAL_WIN = "MINIMAL_WIN"
    AVERAGE_WIN = "AVERAGE_WIN"
    MAXIMIZE_WIN = "MAXIMIZE_WIN"
    MINIMIZE_WIN = "MINIMIZE_WIN"
    MINIMIZE_LOSS = "MINIMIZE_LOSS"
    JUST_WAIT = "JUST_WAIT"
    WAIT_DUMMY = "WAIT_DUMMY"
    SPY = "SPY"
    SPY_DUMMY_BEST_THEN_PASS = "SPY_DUMMY_BEST_THEN_PASS"
    PLAY_AVENGER = "PLAY_AVENGER"
    BERSERKER = "BERSERKER"
    PASS = "PASS"


@lru_cache(maxsize=4096)  # a hand changes little from turn to turn
def weighed(move: Move, power_change: int, strategic_value: int) -> Candidate:
    """A move with its expected change in the lead, and the cost of spending its card now."""
    return Candidate(move, {"power_change": power_change, "strategic_value": strategic_value})


def is_unplayable(figures: Mapping[str, float]) -> bool:
    return figures == {"power_change": UNPLAYABLE[0], "strategic_value": UNPLAYABLE[1]}


def find_tactic(typed: str) -> Tactic:
    name = typed.strip().upper().replace("-", "_")
    if name not in Tactic.__members__:
        hint = did_you_mean(name, Tactic.__members__) or f" Choose from {', '.join(Tactic)}."
        raise GwentError(f"there is no tactic {typed!r}.{hint}")
    return Tactic(name)
