"""Moves that look senseless at the table, whatever an evaluation says."""

from typing import Final

from gwent_cli.ai.sure_win import sure_win
from gwent_cli.cards.card import Card
from gwent_cli.engine import PASS, Move, View

RULES: Final = {
    "no_self_scorch": "no Scorch that burns only its own cards",
    "no_idle_weather": "no weather on rows that have it already",
    "no_thrown_match": "no pass while it can win the match on the spot",
}


def breach(view: View, move: Move) -> str | None:
    """The name of the rule of conduct that a legal move breaks, if it breaks one."""
    if move == PASS:
        return "no_thrown_match" if sure_win(view) not in ([], [PASS]) else None
    if move.verb not in ("play", "leader") or (move.card and _is_harmless(view.card(move.card), view)):
        return None
    events = view.preview(move).events
    if {event.seat for event in events if event.kind == "destroyed"} == {view.seat}:
        return "no_self_scorch"
    covered = {row for weather in view.weather for row in weather.rows}
    laid = [card for event in events if event.kind in ("played", "summoned") for card in event.cards]
    if any(card.kind == "weather" and card.rows and covered.issuperset(card.rows) for card in laid):
        return "no_idle_weather"
    return None


def _is_harmless(card: Card, view: View) -> bool:
    """Whether playing it can break no rule, and so need not be tried."""
    if "scorch" in card.abilities:
        return False
    return card.is_unit or not (card.effect or (card.kind == "weather" and card.rows and view.weather))


def looks_senseless(view: View, move: Move) -> bool:
    """Whether it gives up the match, or spends a special card or the leader to no good end."""
    if move.verb == "pass":
        return view.me.lives == 1 and view.lead <= 0
    if move.verb not in ("play", "leader"):
        return False
    card = view.card(move.card) if move.card else None
    if move.target or (card and card.is_unit):
        return False
    swing = view.swing(move)
    return swing < 0 or (swing == 0 and move.row is not None) or breach(view, move) is not None
