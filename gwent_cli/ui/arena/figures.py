"""Scores, ratings and times as people read them."""

import math
from typing import Final

from rich.text import Text

from gwent_cli.arena.tally import Score

HALF_BAR: Final = 9


def span(score: Score) -> str:
    low, high = score.interval
    return f"{100 * low:.1f}–{100 * high:.1f}" if score.games else ""


def colour(score: Score) -> str:
    """Only a score whose interval leaves out 50% gets one."""
    low, high = score.interval
    return "green" if low > 0.5 else "red" if high < 0.5 else ""


def bar(score: Score) -> Text:
    """From 0 to 100% with a mark at half: solid as far as is sure, shaded across the interval."""
    low, high = score.interval if score.games else (score.score, score.score)
    cells = 2 * HALF_BAR
    sure, possible = round(low * cells), round(high * cells)
    drawn = Text.assemble(
        ("━" * sure, colour(score)),
        ("─" * (possible - sure), colour(score)),
        ("·" * (cells - possible), "dim"),
    )
    return Text("│", "not dim").join([drawn[:HALF_BAR], drawn[HALF_BAR:]])


def rating(elo: float) -> str:
    if math.isinf(elo):
        return "+inf" if elo > 0 else "-inf"
    return f"{round(elo):+}" if round(elo) else "0"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{1000 * seconds:.{0 if seconds >= 0.01 else 2}f} ms"
