"""`gwent opponents`, printed."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict
from rich.text import Text

from gwent_cli.ai.ladder.styles import STYLES
from gwent_cli.career.progress import Rung, WinsAndLosses
from gwent_cli.ui.tables import literal, show, table


def wins_and_losses_text(score: WinsAndLosses) -> str:
    parts = zip(score, ("won", "drawn", "lost"), strict=True)
    return ", ".join(f"{count} {word}" for count, word in parts if count)


def style_text(rung: Rung) -> str:
    return STYLES[rung.opponent.dials.style].summary


def show_ladder(rungs: Sequence[Rung], rating: int | None) -> None:
    sheet = table("", "Opponent", "Id", "Rating", "Style", "Your record", worded=(1, 2, 4, 5))
    sheet.columns[0].no_wrap = True
    for rung in rungs:
        sheet.add_row(
            f"{'►' if rung.suggested else ' '} {rung.number or ''}",
            literal(rung.opponent.name),
            literal(rung.opponent.id, "cyan"),
            str(rung.rating or "–"),
            style_text(rung),
            Text(wins_and_losses_text(rung.score), "green" if rung.beaten else ""),
            style="bold" if rung.suggested else "",
        )
    scale = "Only an even, unaided match is rated; classic is 1000."
    (next_up,) = (rung.opponent for rung in rungs if rung.suggested)
    show(sheet, "", Text(f"{scale} Yours is {rating}." if rating else scale, "dim"), "")
    show(Text(f"Next up: {next_up.name}. {next_up.character}"), f"  gwent play --opponent {next_up.id}")


def ladder_values(rungs: Sequence[Rung]) -> list[dict[str, Any]]:
    return [
        {
            "id": opponent.id,
            "name": opponent.name,
            "rung": number,
            "rating": rating,
            "character": opponent.character,
            "deck": opponent.deck,
            "brain": opponent.brain,
            "dials": asdict(opponent.dials),
            "when": opponent.when,
            "record": score._asdict(),
            "suggested": suggested,
            "beaten": beaten,
        }
        for opponent, number, rating, score, suggested, beaten in rungs
    ]
