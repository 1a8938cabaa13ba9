"""What the profile keeps of one finished match."""

from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

from gwent_cli.ai.ladder.habits import MatchHabits, habits_shown
from gwent_cli.ai.ladder.roster import ratings
from gwent_cli.engine import match_score
from gwent_cli.records.reader import Record


class MatchResult(Struct, frozen=True):
    match: str  # the name of its save
    ended: str
    opponent: str  # a spec
    opponent_rating: Annotated[int, Meta(gt=-10_000, lt=10_000)] | None
    deck: str
    score: int | float
    habits: MatchHabits | None  # None once they have been forgotten

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.ended)
        if self.score not in (0, 0.5, 1):
            raise ValueError("a score is 1, 0.5 or 0")


def result_of(record: Record, timestamp: float) -> MatchResult | None:
    """None unless a person has finished a match against an AI, outside the tutorial and the campaign."""
    setup = record.setup
    if not record.is_over or len(setup.people) != 1 or setup.about.tutorial or setup.about.campaign:
        return None
    (seat,) = setup.people
    view, spec = record.game.view(seat), setup.players[1 - seat].agent.strip()
    return MatchResult(
        record.path.stem,
        datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds"),
        spec,
        ratings().get(spec),
        setup.decks[seat].name,
        match_score(record.winner, seat),
        # A match given up within its first round says too little of anyone's habits.
        habits_shown(view, seat) if view.round_scores else None,
    )
