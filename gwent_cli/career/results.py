"""What the profile keeps of one finished match."""

from datetime import UTC, datetime

from msgspec import Struct

from gwent_cli.ai.ladder.habits import MatchHabits, habits_shown
from gwent_cli.ai.ladder.roster import ratings
from gwent_cli.career.stakes import HINTED, PLAYED_ON, RATED, is_for_profile, stakes_of
from gwent_cli.engine import match_score
from gwent_cli.records.reader import Record
from gwent_cli.records.setup import Rating, Setup


class MatchResult(Struct, frozen=True, omit_defaults=True):
    match: str  # the name of its save
    ended: str
    opponent: str  # a spec
    opponent_rating: Rating | None  # None unless it counts for the rating and the ladder
    deck: str
    score: int | float
    habits: MatchHabits | None  # None once they have been forgotten
    unrated: str = ""  # why it does not count

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.ended)
        if self.score not in (0, 0.5, 1):
            raise ValueError("a score is 1, 0.5 or 0")


def result_of(record: Record, timestamp: float) -> MatchResult | None:
    """None unless a person has finished a match against an AI, outside practice and the campaign."""
    setup = record.setup
    if not record.is_over or not is_for_profile(setup) or setup.about.stakes == PLAYED_ON:
        return None
    (seat,) = setup.people
    view, spec = record.game.view(seat), setup.players[1 - seat].agent.strip()
    score = match_score(record.winner, seat)
    rating, unrated = _rating_at_stake(setup, spec, score)
    return MatchResult(
        record.path.stem,
        datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds"),
        spec,
        rating,
        setup.decks[seat].name,
        score,
        # A match given up within its first round says too little of anyone's habits.
        habits_shown(view, seat) if view.round_scores else None,
        unrated,
    )


def _rating_at_stake(setup: Setup, spec: str, score: float) -> tuple[int | None, str]:
    """The opponent's rating if the match counts, or else why it does not."""
    stakes = stakes_of(setup)
    if not stakes:  # played when every match against a rated opponent counted
        return ratings().get(spec), ""
    # Were a hinted loss not to count, a hint would be the way out of every lost match.
    if stakes == RATED or (stakes == HINTED and score == 0):
        return setup.about.opponent_rating, ""
    return None, stakes
