"""A game's review: the win chance move by move, and the costliest moves."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from gwent_cli.coach.opposition import opposition_of
from gwent_cli.coach.review import NOISE, ReviewedMove, costliest
from gwent_cli.records.reader import Record
from gwent_cli.ui.tables import literal
from gwent_cli.ui.words.moves import move_name

HALF_HEIGHT: Final = 4  # lines above the even mark, and as many below
CHART_WIDTH: Final = 68
AXIS: Final = {0: "100%", HALF_HEIGHT: " 50%", 2 * HALF_HEIGHT: "  0%"}


def review_page(record: Record, seat: int, judged: list[ReviewedMove]) -> RenderableType:
    name, opponent = (record.setup.players[player].name for player in (seat, 1 - seat))
    title = literal(f"{name} against {opponent}: {_result(record, seat)}", "bold")
    if not judged:
        return Group(title, Text("There is no move to review."))
    slips = costliest(judged)
    parts: list[RenderableType] = [title, Text("Chance of winning after each own move", "dim"), Text()]
    parts += _chart(judged, slips)
    parts += (
        Text(),
        Text(
            "Costliest moves"
            if slips
            else f"No move clearly cost {100 * NOISE:.0f} points of win chance or more.",
            "bold",
        ),
    )
    for rank, slip in enumerate(slips, 1):
        parts += _slip(record, rank, slip)
    parts += Text(), literal(_basis(record, seat), "dim")
    return Group(*parts)


def review_values(seat: int, judged: list[ReviewedMove]) -> dict[str, Any]:
    moves = [
        {
            "number": reviewed.number,
            "round": reviewed.view.round,
            "move": str(reviewed.played),
            "win_chance": round(reviewed.chance.value, 4),
            "win_chance_margin": round(reviewed.chance.margin, 4),
            "best": str(reviewed.best.move),
            "cost": round(reviewed.cost, 4),
            "hint": reviewed.best.reason,
        }
        for reviewed in judged
    ]
    return {"seat": seat, "moves": moves, "costliest": [slip.number for slip in costliest(judged)]}


def _basis(record: Record, seat: int) -> str:
    opponent = record.setup.players[1 - seat].name
    if opposition_of(record.setup, seat).rating is None:
        opponent = "an opponent of the coach's skill"
    return (
        "Judged by what this player could see. "
        f"The chances are for playing on as the coach would, against {opponent}."
    )


def _result(record: Record, seat: int) -> str:
    rounds = ", ".join(f"{scores[seat]}–{scores[1 - seat]}" for scores in record.last_view.round_scores)
    outcome = (
        {seat: "won", 1 - seat: "lost", None: "drawn"}[record.winner] if record.is_over else "unfinished"
    )
    return f"{outcome} ({rounds})" if rounds else outcome


def _chart(judged: Sequence[ReviewedMove], slips: Sequence[ReviewedMove]) -> Iterator[Text]:
    """Bars rise from the even mark when the player is ahead, and hang from it when behind."""
    shown = judged[:: 1 + (len(judged) - 1) // CHART_WIDTH]
    width = min(CHART_WIDTH // len(shown), 3)

    def cell(sign: str) -> str:
        return (sign * max(width - 1, 1)).ljust(width)

    for line in range(2 * HALF_HEIGHT + 1):
        text = Text.assemble((f"{AXIS.get(line, ''):>4} │", "dim"))
        if line == HALF_HEIGHT:
            text.append("─" * width * len(shown), "dim")
        else:
            for reviewed in shown:
                text.append(
                    cell(_bar(reviewed.chance.value, HALF_HEIGHT - line)),
                    "green" if line < HALF_HEIGHT else "red",
                )
        yield text
    if slips:
        ranks = {slip.number: str(rank) for rank, slip in enumerate(slips, 1)}
        yield Text(
            " " * 6 + "".join(ranks.get(reviewed.number, "").ljust(width) for reviewed in shown), "bold"
        )
    rounds = [
        (number, width * len(list(moves))) for number, moves in groupby(one.view.round for one in shown)
    ]
    yield Text(" " * 6 + "".join(_round_label(number, room) for number, room in rounds), "dim")


def _bar(chance: float, height: int) -> str:
    """The part of a bar that lies this many lines above the even mark, or below it."""
    reach = (chance - 0.5) * 2 * HALF_HEIGHT * (1 if height > 0 else -1) - abs(height) + 1
    return "█" if reach >= 0.75 else ("▄" if height > 0 else "▀") if reach >= 0.25 else " "


def _round_label(number: int, room: int) -> str:
    return (f"│Round {number}" if room > 8 else f"│{number}").ljust(room)[:room]


def _slip(record: Record, rank: int, slip: ReviewedMove) -> Iterator[RenderableType]:
    view, cards = slip.view, slip.view.card_set
    when = "Before round 1"
    if view.question in ("turn", "pick"):
        when = f"Round {view.round}, at {view.me.score}–{view.opponent.score}"
    yield Text()
    yield Text.assemble(
        (f" {rank}  ", "bold"),
        literal(move_name(slip.played, cards), "bold"),
        (f"  {slip.best_chance} → {slip.chance}", "red"),
        (f"  {when} (move {slip.number})", "dim"),
    )
    yield Padding(Text.assemble(("Better: ", "green"), literal(slip.lesson)), (0, 0, 0, 4), expand=False)
