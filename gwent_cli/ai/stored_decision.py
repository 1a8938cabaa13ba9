"""A decision as JSON values: in a record, in `--json`, and on its way back from a bot's process."""

import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

from msgspec import Struct

from gwent_cli.ai.decision import Candidate, Decision, Fact, Roll
from gwent_cli.engine import Move
from gwent_cli.errors import GwentError

Scalar = bool | int | float | str | None  # JSON has no NaN and no infinity, so both are null


class StoredCandidate(Struct):
    move: str
    figures: dict[str, Scalar]


class StoredRoll(Struct):
    rule: str
    chance: float
    rolled: float


class StoredDecision(Struct, omit_defaults=True, kw_only=True):
    move: str
    tactic: str = ""
    rule: str = ""
    reason: str = ""
    facts: dict[str, Scalar] = {}
    candidates: list[StoredCandidate] = []
    line: list[str] = []
    replies: list[int] = []
    skipped: list[str] = []
    dice: list[StoredRoll] = []
    notes: list[str] = []
    remark: str = ""


def store_decision(decision: Decision) -> StoredDecision:
    return StoredDecision(
        move=str(decision.move),
        tactic=str(decision.tactic or ""),
        rule=str(decision.rule or ""),
        reason=str(decision.reason or ""),
        facts=_scalars(decision.facts),
        candidates=[StoredCandidate(str(move), _scalars(figures)) for move, figures in decision.candidates],
        line=[str(move) for move in decision.line],
        replies=[int(place) for place in decision.replies],
        skipped=[str(rule) for rule in decision.skipped],
        dice=[
            StoredRoll(str(rule), _share(chance), _share(rolled)) for rule, chance, rolled in decision.dice
        ],
        notes=[str(note) for note in decision.notes],
        remark=str(decision.remark or ""),
    )


def restore_decision(stored: StoredDecision) -> Decision:
    return Decision(
        Move.parse(stored.move),
        tactic=stored.tactic or None,
        rule=stored.rule or None,
        reason=stored.reason,
        facts=_facts(stored.facts),
        candidates=[_candidate(candidate) for candidate in stored.candidates],
        line=[_parse_leniently(move) for move in stored.line],
        replies=stored.replies,
        skipped=stored.skipped,
        dice=[Roll(roll.rule, _share(roll.chance), _share(roll.rolled)) for roll in stored.dice],
        notes=stored.notes,
        remark=stored.remark,
    )


def _share(value: float) -> float:
    return round(min(1.0, max(0.0, float(value))), 4)


def _scalars(values: Mapping[str, object]) -> dict[str, Scalar]:
    return {str(name): _scalar(value) for name, value in values.items()}


def _scalar(value: Any) -> Scalar:
    """A bot may hand us anything. What is neither a number nor a truth becomes text."""
    if type(value) is int or type(value) is str:
        return value
    if getattr(value, "ndim", None) == 0:  # one of numpy's scalars
        value = value.item()
    if isinstance(value, int):
        return value if isinstance(value, bool) else int(value)
    if isinstance(value, float | Real):
        return round(float(value), 4) if math.isfinite(value) else None
    return str(value)


def _facts(stored: Mapping[str, Scalar]) -> dict[str, Fact]:
    return {name: math.nan if value is None else value for name, value in stored.items()}


def _candidate(stored: StoredCandidate) -> Candidate:
    figures = {name: figure for name, figure in _facts(stored.figures).items() if not isinstance(figure, str)}
    return Candidate(_parse_leniently(stored.move), figures)


def _parse_leniently(text: str) -> Move:
    """A move among a bot's reasons. Nobody checked it when it was written, so it cannot spoil the record."""
    try:
        return Move.parse(text)
    except GwentError:
        return Move("choose", text)
