"""The master's choice in a plain sentence."""

from collections.abc import Mapping
from typing import Final

from gwent_cli.engine.events import Event
from gwent_cli.engine.moves import PASS, Move
from gwent_cli.engine.scoring import round_winner
from gwent_cli.engine.view import View, known_state

NAMES: Final = {
    "pass": "passing",
    "leader": "the leader",
    "keep": "keeping the hand",
    "first": "going first",
    "second": "going second",
}
NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def explain(view: View, move: Move, rival: Move | None, chances: Mapping[Move, float], *, sure: bool) -> str:
    if sure:
        return f"{name_of(view, move)} {'wins' if move == PASS else 'leads to a sure win of'} the match."
    sentence = f"{name_of(view, move)} {_merit(view, move)}: {chances[move]:.0%}"
    if rival is None or rival not in chances:
        return f"{sentence}."
    if chances[rival] > chances[move] - 0.01:
        return f"{sentence}, with {_phrase(view, rival)} about as good."
    return f"{sentence} against {chances[rival]:.0%} for {_phrase(view, rival)}."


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
        return "draws level"
    if gain > 0:
        return f"{'stretches the lead' if view.lead > 0 else 'narrows the gap'} by {gain}"
    return "buys a turn" if view.question == "turn" else "is the best pick"


def _merit_of_effects(view: View, events: list[Event]) -> str | None:
    burnt = sum(event.kind == "destroyed" and event.seat != view.seat for event in events)
    if burnt:
        return f"burns {_count(burnt, 'opposing unit')}"
    for event in events:
        if event.kind == "drew" and event.seat == view.seat:
            return f"draws {_count(len(event.cards), 'card')}"
        if event.kind == "took" and event.seat == view.seat:
            return "wins a card back" if event.cause == "decoy" else "gains a card"
        if event.kind == "discarded":
            return "is the card to spare"
    return None


def _merit_of_passing(view: View) -> str:
    me, opponent = view.me, view.opponent
    scores = (me.score, opponent.score) if view.seat == 0 else (opponent.score, me.score)
    winner = round_winner(known_state(view), scores)
    if opponent.passed and winner == view.seat:
        return "takes the round"
    if (spare := len(me.hand) - len(opponent.hand)) > 0 and me.lives > 1:
        return f"keeps {_count(spare, 'more card')} than the opponent"
    if winner == view.seat:
        return "makes the opponent pay to catch up"
    return f"saves {_count(len(me.hand), 'card')} for the next round" if me.lives > 1 else "ends the fight"


def _count(number: int, thing: str) -> str:
    return f"{NUMBERS[number] if number < len(NUMBERS) else number} {thing}{'' if number == 1 else 's'}"
