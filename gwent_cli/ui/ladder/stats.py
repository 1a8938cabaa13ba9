"""`gwent stats`, printed."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Final

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gwent_cli.ai.ladder.habits import HABITS
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.career.profile import Profile
from gwent_cli.career.progress import (
    FIRST_RATING,
    WinsAndLosses,
    habit_counts,
    rating_history,
    score_of,
    scores_by,
    suggestion,
)
from gwent_cli.career.results import MatchResult
from gwent_cli.ui.ladder.listing import wins_and_losses_text
from gwent_cli.ui.tables import literal, show, table

CHART_WIDTH, CHART_HEIGHT = 60, 5
NO_RESULTS: Final = "You have not finished a match against an AI yet, outside the campaign and the tutorial."
BLOCKS: Final = " ▄█"


def show_stats(profile: Profile) -> None:
    results = profile.results
    if results:
        total = f"Your matches: {wins_and_losses_text(score_of(results))}."
        show(Text(total, "bold"), *_rating(rating_history(results)))
        show("", _scores("Opponent", by_opponent(results)))
        show("", _scores("Your deck", scores_by(results, lambda result: result.deck)), *_habits(profile), "")
    else:
        show(NO_RESULTS)
    show(f"Next up: gwent play --opponent {suggestion(results)}")


def stats_values(profile: Profile) -> dict[str, Any]:
    results, history = profile.results, rating_history(profile.results)

    def plain(scores: Mapping[str, WinsAndLosses]) -> dict[str, Any]:
        return {name: score._asdict() for name, score in scores.items()}

    return {
        "matches": len(results),
        **score_of(results)._asdict(),
        "rating": history[-1][1] if history else None,
        "rating_history": [
            {"ended": result.ended, "opponent": result.opponent, "score": result.score, "rating": rating}
            for result, rating in history
        ],
        "by_opponent": plain(scores_by(results, lambda result: result.opponent)),
        "by_deck": plain(scores_by(results, lambda result: result.deck)),
        "habits": {
            habit: {"shown": shown, "matches": matches, "resentment": round(resentment, 3)}
            for habit, shown, matches, resentment in habit_counts(profile)
        },
        "suggested": suggestion(results),
    }


def by_opponent(results: Sequence[MatchResult]) -> dict[str, WinsAndLosses]:
    """The results against each opponent: the ladder in its order, then the rest."""
    scores = scores_by(results, lambda result: result.opponent)
    return {one.name: scores.pop(key) for key, one in ladder().items() if key in scores} | scores


def _scores(heading: str, scores: Mapping[str, WinsAndLosses]) -> Table:
    sheet = table(heading, "Won", "Drawn", "Lost", "Score")
    sheet.columns[0].min_width = 18
    for name, score in scores.items():
        sheet.add_row(literal(name), *map(str, score), f"{score.share:.0%}")
    return sheet


def _rating(history: Sequence[tuple[MatchResult, int]]) -> list[RenderableType]:
    if not history:
        return []
    points = [FIRST_RATING, *(rating for _, rating in history)]
    first, last = (f"{datetime.fromisoformat(history[end][0].ended):%Y-%m-%d}" for end in (0, -1))
    heading = Text(f"Rating {points[-1]}, from {FIRST_RATING} at the start. Your best is {max(points)}.")
    span = Text(
        f"{'':7}Match by match, {f'on {last}' if first == last else f'from {first} to {last}'}", "dim"
    )
    return [heading, "", *_chart(points), span] if len(history) > 1 else [heading]


def _chart(points: Sequence[int]) -> list[Text]:
    lines = chart_lines(points, min(CHART_WIDTH, 3 * len(points)), CHART_HEIGHT)
    return [Text.assemble((axis, "dim"), (bars, "cyan")) for axis, bars in lines]


def chart_lines(points: Sequence[int], width: int, height: int) -> list[tuple[str, str]]:
    """Each line of a bar chart, from the top: its part of the axis, and of the bars."""
    low, high = min(points), max(points)
    columns = [points[round(x * (len(points) - 1) / (width - 1))] for x in range(width)]
    halves = [1 + round((2 * height - 1) * (point - low) / max(high - low, 1)) for point in columns]
    labels = {height - 1: high, 0: low}
    return [
        (
            f"{labels.get(row, ''):>5} │",
            "".join(BLOCKS[min(max(half - 2 * row, 0), 2)] for half in halves).rstrip(),
        )
        for row in reversed(range(height))
    ]


def _habits(profile: Profile) -> list[RenderableType]:
    sheet = table("Your habits", "Matches", "Resentment")
    for habit, shown, matches, resentment in habit_counts(profile):
        if shown:
            level = Text(f"{resentment:.0%}", "yellow" if resentment >= 0.5 else "")
            sheet.add_row(HABITS[habit].meaning, f"{shown} of {matches}", level)
    note = "Resentment is a typical opponent's chance of answering with its best move."
    return ["", sheet, Text(note, "dim")] if sheet.rows else []
