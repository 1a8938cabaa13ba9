"""Scores, ratings and times as people read them."""

import math
from typing import Final

from rich.text import Text

from gwent_cli.arena.statistics import Difference
from gwent_cli.arena.tally import Score

HALF_BAR: Final = 9
HALF_DIFFERENCE: Final = 7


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


def points(share: float) -> str:
    return f"{round(100 * share, 1) or 0:+.1f}"


def points_and_span(difference: Difference) -> str:
    mean, low, high = map(points, difference)
    return f"{mean} points ({low} to {high})"


def difference_colour(difference: Difference) -> str:
    return "" if difference.is_noise else "green" if difference.mean > 0 else "red"


def difference_bar(difference: Difference, reach: float) -> Text:
    """From a mark at 0 to `reach` on either side: solid as far as is sure, thin across the interval."""
    sides, ink = [], difference_colour(difference)
    for near, far in (-difference.high, -difference.low), (difference.low, difference.high):
        sure, possible = (round(max(end, 0) / reach * HALF_DIFFERENCE) for end in (near, far))
        sides.append(
            [("━" * sure + "─" * (possible - sure), ink), ("·" * (HALF_DIFFERENCE - possible), "dim")]
        )
    left, right = sides
    return Text.assemble(*((signs[::-1], style) for signs, style in reversed(left)), "│", *right)


def rating(elo: float) -> str:
    if math.isinf(elo):
        return "+inf" if elo > 0 else "-inf"
    return f"{round(elo):+}" if round(elo) else "0"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{1000 * seconds:.{0 if seconds >= 0.01 else 2}f} ms"
