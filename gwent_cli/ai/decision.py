"""A move with its reasons, kept as data so that each screen can show them its own way."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from gwent_cli.engine import Move

Fact = bool | int | float | str


class Candidate(NamedTuple):
    """A move that was weighed, with figures such as "power_change" or "win_chance" (from 0 to 1)."""

    move: Move
    figures: Mapping[str, float]


class Roll(NamedTuple):
    """A throw of the dice, from 0 to 1. It goes the rule's way if it is below the chance."""

    rule: str
    chance: float
    rolled: float


@dataclass(slots=True)
class Decision:
    move: Move
    _: KW_ONLY
    tactic: str | None = None
    rule: str | None = None  # the name of the rule that decided
    reason: str = ""  # the same in plain words
    facts: Mapping[str, Fact] = field(default_factory=dict)
    candidates: Sequence[Candidate] = ()
    line: Sequence[Move] = ()  # the moves that it expects to follow
    notes: Sequence[str] = ()  # anything else for the log
    remark: str = ""  # said aloud at the table, so it must give nothing away
    replies: Sequence[int] = ()  # the places in `line` of the opponent's moves
    skipped: Sequence[str] = ()  # the rules that were tried first, and did not apply
    dice: Sequence[Roll] = ()
