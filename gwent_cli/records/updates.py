"""What a display is told after each move or phase, whether the match is live or played back."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.engine import Event, Game, Move, View, seen_by


class Update(NamedTuple):
    """A move or phase as certain seats saw it. It holds nothing that is hidden from all of them."""

    views: Mapping[int, View]  # of those seats, afterwards
    events: list[Event]
    turn: int | None  # whose turn or pick it is, while a round is being played
    decision: Decision | None = None
    mover: int = 0  # who made the decision
    forfeit: str = ""  # why a bot has just forfeited

    @property
    def view(self) -> View:
        """Any one of the views, for what is public."""
        return next(iter(self.views.values()))


def update_for(
    seats: Collection[int], game: Game, events: list[Event], decision: Decision | None = None, mover: int = 0
) -> Update:
    in_round = game.question == "pick" or game.phase in ("turn_start", "turn", "handover")
    views = {seat: game.view(seat) for seat in seats}
    return narrowed(Update(views, events, game.to_move if in_round else None, decision, mover), seats)


def narrowed(update: Update, seats: Collection[int]) -> Update:
    """The update with nothing in it that is hidden from all of these seats."""
    decision = update.decision
    if decision and update.mover not in seats:  # its reasons show a hand, and its move may name a hidden card
        decision = Decision(Move(decision.move.verb), tactic=decision.tactic, remark=decision.remark)
    views = {seat: update.views[seat] for seat in seats}
    return update._replace(views=views, events=seen_by(seats, update.events), decision=decision)
