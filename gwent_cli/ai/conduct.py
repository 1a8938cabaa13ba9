"""Moves that look senseless at the table, whatever an evaluation says."""

from gwent_cli.engine.moves import Move
from gwent_cli.engine.view import View


def breach(view: View, move: Move) -> str | None:
    """The name of the rule of conduct that a legal move breaks, if it breaks one."""
    card = view.card(move.card) if move.card and move.verb == "play" else None
    if card and card.is_unit:
        return None
    events = view.preview(move).events
    if {event.seat for event in events if event.kind == "destroyed"} == {view.seat}:
        return "no_self_scorch"
    covered = {row for weather in view.weather for row in weather.rows}
    laid = [card for event in events if event.kind in ("played", "summoned") for card in event.cards]
    if any(card.kind == "weather" and card.rows and covered.issuperset(card.rows) for card in laid):
        return "no_idle_weather"
    return None
