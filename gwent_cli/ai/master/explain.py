"""The master's choice in a plain sentence."""

from collections.abc import Mapping
from typing import Final

from gwent_cli.ai.win_chance import WinChance
from gwent_cli.engine import PASS, Event, Move, View, seat_ahead
from gwent_cli.grammar import spelt

AS_GOOD: Final = 0.01  # in win chance
NAMES: Final = {
    "pass": "passing",
    "leader": "the leader",
    "keep": "keeping the hand",
    "first": "going first",
    "second": "going second",
}


def explain(
    view: View, move: Move, rival: Move | None, chances: Mapping[Move, WinChance], *, sure: bool
) -> str:
    if sure:
        return f"{name_of(view, move)} {'wins the match' if move == PASS else 'makes sure of the match'}."
    sentence = f"{name_of(view, move)} {_merit(view, move)}: {chances[move]} to win the match"
    if rival is None or rival not in chances:
        return f"{sentence}."
    if chances[rival].value > chances[move].value - AS_GOOD:
        return f"{sentence}, with {_phrase(view, rival)} about as good."
    return f"{sentence}, against {chances[rival]} for {_phrase(view, rival)}."


def name_of(view: View, move: Move) -> str:
    phrase = _phrase(view, move)
    return phrase[0].upper() + phrase[1:]


def _phrase(view: View, move: Move) -> str:
    if not move.card:
        return NAMES[move.verb]
    name = view.card(move.card).name
    if move.verb == "redraw":
        return f"redrawing {name}"
    if move.target:
        return f"{name} on {view.card(move.target).name}"
    return f"{name} in the {move.row} row" if move.row else name


def _merit(view: View, move: Move) -> str:
    if move == PASS:
        return _merit_of_passing(view)
    if view.question in ("opener", "redraw"):
        return "gives the best start"
    after, events, _ = view.preview(move)
    gain = after.lead - view.lead
    if merit := _merit_of_effects(view, events):
        return merit
    if after.choice:
        return "brings a unit back" if after.choice.cause == "medic" else "opens a choice of cards"
    if view.lead <= 0 < after.lead:
        return f"takes the lead by {after.lead}"
    if view.lead < 0 == after.lead:
        return "draws level" if seat_ahead(after) != view.seat else "draws level, and Nilfgaard wins ties"
    if gain > 0:
        return f"{'stretches the lead' if view.lead > 0 else 'narrows the gap'} by {gain}"
    return "buys a turn" if view.question == "turn" else "is the best pick"


def _merit_of_effects(view: View, events: list[Event]) -> str | None:
    burnt = sum(event.kind == "destroyed" and event.seat != view.seat for event in events)
    if burnt:
        return f"burns {spelt(burnt, 'opposing unit')}"
    for event in events:
        if event.kind == "drew" and event.seat == view.seat:
            return f"draws {spelt(len(event.cards), 'card')}"
        if event.kind == "took" and event.seat == view.seat:
            if event.cause == "decoy":
                return "takes it back to play again"
            return "gains a card" if view.question == "turn" else "is the card to take"
        if event.kind == "discarded":
            return "is the card to spare"
    return None


def _merit_of_passing(view: View) -> str:
    me, opponent = view.me, view.opponent
    winner = seat_ahead(view)
    if opponent.passed and winner == view.seat:
        return "takes the round"
    if me.lives == 1:
        return _merit_of_the_last_pass(view, winner)
    if opponent.passed and winner is None:
        return "ties the round and costs each side a life"
    if (spare := len(me.hand) - len(opponent.hand)) > 0:
        return f"keeps {spelt(spare, 'more card')} than the opponent"
    if winner == view.seat:
        return "makes the opponent pay to catch up"
    return f"saves {spelt(len(me.hand), 'card')} for the next round"


def _merit_of_the_last_pass(view: View, winner: int | None) -> str:
    if winner == view.seat:
        return "counts on the lead to hold"
    if winner is None and view.opponent.lives == 1:
        return "draws the match" if view.opponent.passed else "plays for a draw"
    return "gives up the match"
