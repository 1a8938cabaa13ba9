"""Every move, tried out in the engine on what the seat can see."""

from dataclasses import dataclass
from typing import Final

from gwent_cli.ai.veteran.worth import HandEvaluator
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import scoring
from gwent_cli.engine.moves import PASS, Move
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply, legal_moves
from gwent_cli.errors import GwentError

MOST_PICKS: Final = 12  # foreseen in one turn


@dataclass(slots=True, eq=False)
class Option:
    """A move with its follow-up picks made well, and where that leaves the seat."""

    move: Move
    card: Card | None
    state: State
    lead: int
    reserve: float
    gain: int = 0  # in the lead
    cost: float = 0  # to the reserve; below zero when the hand gets better

    def has(self, ability: str) -> bool:
        return self.card is not None and ability in self.card.abilities


def standing(state: State, evaluator: HandEvaluator) -> Option:
    """The table as it is, which is what a pass leaves."""
    return Option(PASS, None, state, scoring.lead(state, evaluator.seat), evaluator.reserve(state))


def options_from(start: Option, evaluator: HandEvaluator) -> list[Option]:
    """All but the pass. The opponent is taken to stand still, so options can follow one another."""
    state = start.state.copy()
    if state.phase == "handover" and not state.pick:
        state.phase, state.steps = "turn", 0
    options = []
    for move in legal_moves(state):
        if move is not PASS and (after := _tried(state, move, evaluator)):
            lead, reserve = scoring.lead(after, evaluator.seat), evaluator.reserve(after)
            card = state.cards.cards.get(move.card or "")
            options.append(
                Option(move, card, after, lead, reserve, lead - start.lead, start.reserve - reserve)
            )
    return options


def draws(before: State, option: Option, seat: int) -> int:
    return option.state.sides[seat].hand.count(UNKNOWN) - before.sides[seat].hand.count(UNKNOWN)


def _tried(state: State, move: Move, evaluator: HandEvaluator) -> State | None:
    try:
        state = _after(state, move)
        for _ in range(MOST_PICKS):
            if not state.pick:
                break
            state = _best_pick(state, evaluator)
    except GwentError:  # a custom effect that never ends, or a pick among cards that it cannot see
        return None
    return state


def _best_pick(state: State, evaluator: HandEvaluator) -> State:
    """A medic fetches another medic first, since that costs it nothing."""
    moves = legal_moves(state)
    if state.pick and state.pick.step.cause == "medic":
        for move, spot in zip(moves, state.pick.options, strict=True):
            if "medic" in spot.card.abilities and len(moves) > 1:
                return _after(state, move)
    seat, hand = evaluator.seat, state.sides[evaluator.seat].hand
    in_hand = evaluator.reserve(state)

    def merit(after: State) -> float:
        return scoring.lead(after, seat) + (
            in_hand if after.sides[seat].hand is hand else evaluator.reserve(after)
        )

    return max([_after(state, move) for move in moves], key=merit)


def _after(state: State, move: Move) -> State:
    state = state.copy()
    apply(state, move)
    return state
