"""A hint in words: what to do and why, how clear that is, and what to keep."""

from collections.abc import Mapping
from typing import Final

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.win_chance import MARGIN, WinChance
from gwent_cli.coach.plans.keeping import why_before_the_match, why_keep
from gwent_cli.coach.plans.passing import why_pass
from gwent_cli.coach.plans.playing import why_play
from gwent_cli.coach.plans.wording import named
from gwent_cli.engine import PASS, Move, View
from gwent_cli.grammar import joined, spelt

CLOSE: Final = 0.02
GAP_ERROR: Final = 0.6  # as a share of the wider margin: both chances come from the same deals, so err alike
HOPELESS: Final = 0.01
SAFE: Final = 0.95
LONGEST: Final = 210  # letters, for which the smallest window has room
MOST_NAMED: Final = 2

Chances = Mapping[Move, WinChance]


def chances_in(decision: Decision) -> dict[Move, WinChance]:
    """The chosen move's first, and then the best of the others."""
    return {
        move: WinChance(figures["win_chance"], figures.get(MARGIN, 0))
        for move, figures in decision.candidates
    }


def is_close(best: WinChance, other: WinChance) -> bool:
    """Whether the search cannot tell the two apart. Nothing is close to a certain win but another."""
    if best.value == 1:
        return other.value == 1
    return best.value - other.value < max(CLOSE, GAP_ERROR * max(best.margin, other.margin))


def plan_for(view: View, decision: Decision) -> str:
    """For a decision of the master's."""
    chances = chances_in(decision)
    plan = why(view, decision)
    if decision.rule == "sure_win":
        return plan if "the match" in plan else f"{plan} That makes sure of the match."
    plan = f"{plan} {_how_clear(view, decision.move, chances)}".rstrip()
    if decision.move == PASS or view.question != "turn":
        return plan
    tempting = sorted(_worse_cards(decision.move, chances), key=view.swing, reverse=True)
    for move in tempting:
        if (keep := why_keep(view, move)) and len(f"{plan} {keep}") <= LONGEST:
            return f"{plan} {keep}"
    return plan


def why(view: View, decision: Decision) -> str:
    if view.question in ("opener", "redraw"):
        return why_before_the_match(view, decision.move)
    if decision.move == PASS:
        return why_pass(view)
    first_reply = min(decision.replies, default=len(decision.line))
    return why_play(view, decision.move, decision.line[:first_reply])


def _how_clear(view: View, move: Move, chances: Chances) -> str:
    best, others = chances[move], [other for other in chances if other != move]
    if not others or best.value == 1:
        return ""
    if max(chance.value for chance in chances.values()) < HOPELESS:
        return "No move gives you as much as 1%."
    if not (close := [other for other in others if is_close(best, chances[other])]):
        return f"That gives you {best}, against {chances[others[0]]} for {named(view, others[0])}."
    if best.value > SAFE:
        return f"You are at {WinChance(best.value)}, so the best moves are too close to call."
    names = [named(view, other) for other in close[:MOST_NAMED]]
    if more := len(close) - len(names):
        names.append(f"{spelt(more)} more")
    return f"Too close to call with {joined(names, 'and')}, at {WinChance(best.value)}."


def _worse_cards(chosen: Move, chances: Chances) -> list[Move]:
    """The best way to play each other card, if even that is clearly worse."""
    best_ways: dict[str | None, Move] = {}
    for move in chances:
        best_ways.setdefault(move.card, move)
    return [move for move in best_ways.values() if not is_close(chances[chosen], chances[move])]
