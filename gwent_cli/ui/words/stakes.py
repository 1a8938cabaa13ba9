"""What a match is played for, and what came of it, in words."""

from typing import Final

from gwent_cli.career import stakes
from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.matchup import name_of
from gwent_cli.career.progress import Outcome
from gwent_cli.ui.words.phrases import Line

REASONS: Final = {
    stakes.UNRATED_OPPONENT: "this opponent, as it is set up, has no rating",
    stakes.CUSTOM_CARDS: "a deck holds custom cards",
    stakes.ILLEGAL_DECK: "your deck breaks the limits",
    stakes.STRONGER_DECK: "your deck is stronger than theirs",
    stakes.WEAKER_DECK: "their deck is stronger than yours",
    stakes.CHOSEN_DECK: "their deck was not made even with yours",
    stakes.KNOWN_DEAL: "the seed was chosen, so the deal is known",
    stakes.COPY: "it was resumed from a copy of its record",
    stakes.PLAYED_ON: "this is practice, from a move of another match",
    stakes.HINTED: "you took a hint",
}
HINT_WARNING: Final = (
    "This match is rated. After a hint, a win no longer counts for your rating or the ladder. "
    "A loss still does."
)
TAKEN_BACK: Final = "Your last move is taken back."


def stakes_line(at_stake: str) -> Line:
    """Before play. Empty for a match that has no stakes."""
    if at_stake == stakes.RATED:
        return [("Rated match: ", "good"), ("the decks are even.", "")]
    if at_stake == stakes.HINTED:
        return [("You took a hint: ", "accent"), ("a win is not rated now, but a loss is.", "")]
    return _not_rated(at_stake) if at_stake else []


def why_no_takeback(session: BaseSession) -> str:
    if session.allows_takeback:
        return "There is no move of yours to take back yet."
    return f"A move cannot be taken back {'in a rated match' if session.stakes else 'here'}."


def outcome_line(outcome: Outcome) -> Line:
    """After play: the rating's change, or why there is none."""
    if outcome.unrated:
        return _not_rated(outcome.unrated)
    change = outcome.after - outcome.before
    ink = "good" if change > 0 else "bad" if change < 0 else "muted"
    return [("Rating ", "muted"), (f"{outcome.before} → {outcome.after} ", "strong"), (f"({change:+})", ink)]


def next_up_line(outcome: Outcome) -> Line:
    if outcome.beat_champion:
        return [("You have beaten the champion.", "accent")]
    return [("Next up: ", "muted"), (name_of(outcome.next_up), "accent")]


def _not_rated(reason: str) -> Line:
    return [("Not rated: ", "accent"), (f"{REASONS.get(reason, 'it is no even match')}.", "")]
