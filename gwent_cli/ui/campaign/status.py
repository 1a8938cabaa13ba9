"""Where a saved campaign stands: in a line, in a few, and as values for programs."""

from pathlib import Path
from typing import Any

from gwent_cli.career.campaign.definition import cards_in
from gwent_cli.career.campaign.guide import furthest_place
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.loading import load_journey
from gwent_cli.career.campaign.playthrough import settled
from gwent_cli.errors import GwentError
from gwent_cli.ui.campaign import words
from gwent_cli.ui.words.phrases import text_of


def look_at(path: Path) -> Journey:
    """As it would be on opening it. Nothing is written, so another window may have it."""
    return settled(load_journey(path))


def line_for(path: Path) -> tuple[str, str]:
    """Its name, and how far it has come."""
    try:
        journey = look_at(path)
    except GwentError:
        return path.stem, "cannot be read"
    where = "won" if journey.is_finished else journey.campaign.places[furthest_place(journey)].name
    return (
        journey.progress.name,
        f"{journey.progress.difficulty} · {where} · {text_of(words.standing(journey))}",
    )


def status_lines(journey: Journey) -> list[str]:
    beaten = f"{len(journey.beaten)} of {len(journey.campaign.players)} players beaten"
    return [
        words.title(journey),
        f"{text_of(words.standing(journey))} · {beaten}.",
        text_of(words.goal_line(journey)),
        f"Next: {words.step_text(journey)}.",
    ]


def status_values(journey: Journey) -> dict[str, Any]:
    progress = journey.progress
    return {
        "name": progress.name,
        "difficulty": progress.difficulty,
        "seed": progress.seed,
        "crowns": progress.crowns,
        "wager": progress.match.wager if progress.match else 0,
        "cards": {card.id: progress.cards[card.id] for card in cards_in(progress.cards)},
        "leaders": [leader.id for leader in journey.leaders],
        "places": progress.places,
        "matches": len(progress.played),
        "beaten": progress.beaten,
        "finished": journey.is_finished,
    }
