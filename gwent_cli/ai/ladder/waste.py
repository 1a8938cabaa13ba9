"""Special cards and leaders spent for nothing. A weak player misjudges a card, but does not do that."""

from typing import Final

from gwent_cli.cards.card import ROWS
from gwent_cli.engine import SEATS, Event, Move, View

# These only tell that the card or the leader was used. What weather does shows in the strengths.
MERE_USE: Final = ("played", "leader", "cleared")


def is_wasted(view: View, move: Move) -> bool:
    """Whether it changes no strength and moves no other card, or only sets its own player back."""
    if not _spends_an_effect(view, move):
        return False
    preview = view.preview(move)
    after = preview.view
    if not preview.certain:
        return False
    if after.choice:  # such as a leader's pick of weather
        return all(is_wasted(after, pick) for pick in after.legal_moves())
    if after.lead < view.lead:
        return True
    return _strengths(after) == _strengths(view) and not any(map(_moves_a_card, preview.events))


def _spends_an_effect(view: View, move: Move) -> bool:
    """A unit always brings its body, and a Decoy always takes one back."""
    if move.verb == "choose":
        is_played = view.choice is not None and view.choice.action == "summon"
        return is_played and not view.card(move.card or "").is_unit
    if move.verb == "play":
        return not (move.target or view.card(move.card or "").is_unit)
    return move.verb == "leader"


def _moves_a_card(event: Event) -> bool:
    if event.kind == "summoned":  # a leader's weather or horn is the effect itself
        return any(card.is_unit for card in event.cards)
    return event.kind not in MERE_USE


def _strengths(view: View) -> list[tuple[int, ...]]:
    return [view.player(seat).strengths(row) for seat in SEATS for row in ROWS]
