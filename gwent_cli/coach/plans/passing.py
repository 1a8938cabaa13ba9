"""Why to pass."""

from gwent_cli.coach.plans.wording import hands, standing
from gwent_cli.engine import Move, View, seat_ahead
from gwent_cli.engine.search import Scenario
from gwent_cli.grammar import sentence, spelt


def why_pass(view: View) -> str:
    me, them, winner = view.me, view.opponent, seat_ahead(view)
    if not Scenario.of(view).opponent_may_act() and winner != 1 - view.seat:
        return f"They can play no more, and {standing(view)}: pass, and {_settled(view, winner)}."
    if me.lives == 1:
        return _on_the_last_life(view, winner)
    if winner == view.seat:
        return f"{sentence(standing(view))} with {hands(view)}: pass, and make them pay to catch up."
    if len(them.hand) > len(me.hand):
        return f"They hold {spelt(len(them.hand), 'card')} to your {spelt(len(me.hand))}: let this round go."
    if view.lead < 0 and not any(may_reach(view, move, 0) for move in view.legal_moves()):
        return f"You trail by {-view.lead}, too far for one card: let this round go, and keep {hands(view)}."
    return f"Let this round go, and keep {hands(view)} for the next."


def _settled(view: View, winner: int | None) -> str:
    own, theirs = (Scenario.of(view).lives_after(winner)[seat] for seat in (view.seat, 1 - view.seat))
    if not theirs:
        return "the match is yours" if own else "the match is drawn"
    if not own:
        return "the match is over"
    return "each side loses a life" if winner is None else "the round is yours"


def _on_the_last_life(view: View, winner: int | None) -> str:
    if winner != view.seat:
        return f"{sentence(standing(view))}, and the coach finds nothing better than to pass."
    if view.opponent.lives > 1:
        return f"{sentence(standing(view))}: pass, and keep {hands(view)} for the last round."
    return f"{sentence(standing(view))}: pass, and count on that to hold."


def may_reach(view: View, move: Move, lead: int) -> bool:
    """Whether a move could bring this lead. What a pick or luck may still add counts as enough."""
    after, _, is_certain = view.preview(move)
    return after.lead >= lead or bool(after.choice) or not is_certain
