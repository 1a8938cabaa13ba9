"""What a move may lead to, each outcome with its weight."""

from collections import Counter
from typing import Final

from gwent_cli.engine import KEEP, Move
from gwent_cli.engine.search import Scenario

SAMPLES: Final = 5  # of a move with too many outcomes to list
DEALS: Final = 48  # sampled to decide who opens
BLIND_SHARE: Final = 0.4  # for the hand with its new card face down, which allows for a second redraw

Outcomes = list[tuple[float, Scenario]]


def chance_outcomes(known: Scenario, move: Move) -> Outcomes:
    if known.phase == "opener":
        return _sampled(known, move, DEALS)
    if known.phase == "redraw":
        return _replacements(known, move)
    return known.outcomes(move) or _sampled(known, move, SAMPLES)


def _sampled(known: Scenario, move: Move, count: int) -> Outcomes:
    return [(1 / count, known.after_phases(move, seed)) for seed in range(count)]


def _replacements(known: Scenario, move: Move) -> Outcomes:
    """The table after a redraw, with each card that could come."""
    blind, drawable = known.after_phases(move), Counter(known.me.deck) - Counter(known.me.redrawn)
    if move == KEEP or not drawable:
        return [(1, blind)]
    kept = blind.after_phases(KEEP) if blind.redraws_left() else blind
    dealt = [
        ((1 - BLIND_SHARE) * copies / drawable.total(), kept.holding(known.seat, card))
        for card, copies in drawable.items()
    ]
    return [(BLIND_SHARE, blind), *dealt]
