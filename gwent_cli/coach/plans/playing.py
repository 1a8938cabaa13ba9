"""Why to play a card or the leader, or to make a pick."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.cards.card import ROWS, Card
from gwent_cli.coach.plans.keeping import units_for
from gwent_cli.coach.plans.passing import may_reach
from gwent_cli.coach.plans.wording import hands, listed, named, play, standing
from gwent_cli.engine import PASS, Move, View
from gwent_cli.engine.search import Scenario
from gwent_cli.grammar import counted, sentence, spelt

LONGEST_LINE: Final = 4  # moves that a sentence lists


def why_play(view: View, move: Move, line: Sequence[Move]) -> str:
    """`line` holds the player's own moves that should follow at once."""
    return _to_the_end(view, [move, *line]) or _for_its_effect(view, move, line) or _for_the_round(view, move)


def _to_the_end(view: View, line: list[Move]) -> str | None:
    """The rest of the round, if the opponent is out of it and the line takes it with no luck."""
    now, moves = Scenario.of(view, seed=0), [move for move in line if move != PASS]
    if now.opponent_may_act():
        return None
    for move in moves:
        now = now.at_turn()
        if move not in now.legal_moves():
            return None
        now = now.after_effects(move)
    is_done = line[-1] == PASS or not now.me.hand
    if not is_done or now.pick or now.used_chance or now.opponent_may_act() or now.lead() <= 0:
        return None
    steps = ", then ".join([play(view, moves[0]), *(named(view, move) for move in moves[1:LONGEST_LINE])])
    if len(moves) > LONGEST_LINE:
        steps += f" and {spelt(len(moves) - LONGEST_LINE)} more"
    if view.opponent.lives == 1:
        return f"They can play no more: {steps}, and win the match by {now.lead()}."
    left = spelt(len(now.me.hand), "card")
    return f"They can play no more: {steps}, and take the round by {now.lead()} with {left} left."


def _for_its_effect(view: View, move: Move, line: Sequence[Move]) -> str | None:
    after, events, _ = view.preview(move)
    do, swing = sentence(play(view, move)), after.lead - view.lead

    def cards(kind: str, seat: int = view.seat) -> list[Card]:
        return [card for event in events if (event.kind, event.seat) == (kind, seat) for card in event.cards]

    if move.target:
        return f"{do}: {_why_take_back(view, move)}."
    if burnt := cards("destroyed", 1 - view.seat):
        return f"{do} now: it burns their {listed(burnt)}, for a swing of {swing}."
    if cards("drew"):
        cost = counted(-swing, "point") if swing < 0 else "nothing"
        return f"{do} for new cards: it costs {cost}, and leaves you {hands(after)}."
    if after.choice and line and line[0].verb == "choose":
        verb = "bring back" if after.choice.cause == "medic" else "choose"
        return f"{do}, and {verb} {named(view, line[0])}."
    if after.choice:
        return f"{do}, and choose among {spelt(len(set(after.choice.options)), 'card')}."
    if taken := cards("took"):
        brings = "" if view.choice else f" to take {listed(taken)}"
        return f"{do}{brings}: you will hold {hands(after)}."
    if cards("discarded") and view.choice:
        return f"{do}: it is the card that you will miss least."
    if after.weather != view.weather and swing > 0:
        own, theirs = after.me.score - view.me.score, after.opponent.score - view.opponent.score
        if len(after.weather) < len(view.weather) and theirs >= 0:
            return f"{do} now: it gives you back {counted(own, 'point')}, and them {theirs}."
        if own <= 0:
            return f"{do} now: it costs them {counted(-theirs, 'point')}, and you {-own}."
    if called := [event for event in events if event.cause == "muster" and event.kind == "summoned"]:
        return f"{do}: it musters {spelt(len(called))} more, for {counted(swing, 'point')} in one turn."
    card = view.card(move.card) if move.card else None
    if card and "bond" in card.abilities and swing > 2 * card.power and _has_bond_out(view, card):
        return f"{do}: it bonds with your board, for {swing} points."
    if swing > (card.power if card else 0) and "horn" in (card.abilities if card else view.me.leader.ability):
        return f"{do} now: the horn adds {counted(swing, 'point')}."
    if beasts := [event for event in events if event.kind == "transformed"]:
        return f"{do}: it turns {spelt(len(beasts), 'berserker')}, for {counted(swing, 'point')}."
    return None


def _has_bond_out(view: View, card: Card) -> bool:
    return any(unit.id in card.links for row in card.rows for unit in view.me.row(row))


def _why_take_back(view: View, move: Move) -> str:
    unit = view.card(move.target or "")
    if "spy" in unit.abilities and view.me.deck:
        return "a spy played again draws more cards"
    if "medic" in unit.abilities:
        return "a medic played again can revive again"
    tallest = max(row.tallest for rows in Scenario.of(view).board() for row in rows)
    for row in ROWS:
        if row == move.row and (unit, tallest) in zip(view.me.row(row), view.me.strengths(row), strict=True):
            return f"at {tallest} it is what a Scorch would burn, and it can be played again"
    return f"it can be played again, and you still hold {spelt(len(view.me.hand), 'card')}"


def _for_the_round(view: View, move: Move) -> str:
    """For a move that only adds points, the reason is what is at stake in the round."""
    me, them, do, swing = view.me, view.opponent, play(view, move), view.swing(move)
    card = view.card(move.card) if move.card else None
    if view.choice:
        return f"{sentence(do)}: it adds {counted(swing, 'point')}." if swing > 0 else f"{sentence(do)}."
    if not Scenario.of(view).opponent_may_act():
        return f"They can play no more, and {standing(view)}: {do} first."
    if not swing and (waiting := _units_for_the_horn(view, move)):
        return f"{sentence(do)} to wait: the horn will double {spelt(len(waiting), 'unit')} that you hold."
    if not swing:
        return f"{sentence(do)} to wait: it changes no lead, and they must move next."
    detail = _what_stands_out(view, card)
    if me.lives == them.lives == 1:
        return f"It is the last round, with {hands(view)}: {do}{detail}."
    if view.lead <= 0 < view.lead + swing and card and _is_cheapest_lead(view, card):
        return f"{sentence(do)}: no weaker unit takes the lead, and they must answer it or fall behind."
    if them.lives == 1:
        return f"They cannot afford to lose this round: {do}{detail}, and make them spend cards."
    if me.lives == 1:
        return f"You must win this round, and {standing(view)}: {do}{detail}."
    return f"With {hands(view)}, stay in the round: {do}{detail}."


def _units_for_the_horn(view: View, move: Move) -> list[Card]:
    """Those in hand that belong in the row where this move sounds one."""
    after = view.preview(move).view.me
    for row in ROWS:
        if (special := after.special(row)) and "horn" in special.abilities and not view.me.special(row):
            return units_for(row, after.hand)
    return []


def _what_stands_out(view: View, card: Card | None) -> str:
    """What sets a unit apart from the rest of the hand, if anything does."""
    if not card or not card.is_unit:
        return ""
    others = [other.power for other in view.me.hand if other.is_unit and other is not card]
    if others and card.power < min(others):
        return ", your weakest unit"
    if card.kind == "hero":
        return ", a hero that nothing can burn"
    if "bond" in card.abilities and sum(other.id in card.links for other in view.me.hand) > 1:
        return ", whose bond you also hold"
    return ""


def _is_cheapest_lead(view: View, card: Card) -> bool:
    units = ((view.card(move.card), move) for move in view.legal_moves() if move.card)
    weaker = (move for unit, move in units if unit.is_unit and unit.power < card.power)
    return card.is_unit and not any(may_reach(view, move, 1) for move in weaker)
