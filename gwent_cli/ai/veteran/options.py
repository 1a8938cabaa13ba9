"""Every move, tried out in the engine on what the seat can see."""

from dataclasses import dataclass
from typing import Final

from gwent_cli.ai.veteran.worth import HandEvaluator
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import PASS, Move
from gwent_cli.engine.search import Scenario
from gwent_cli.errors import GwentError

MOST_PICKS: Final = 12  # foreseen in one turn


@dataclass(slots=True, eq=False)
class Option:
    """A move with its follow-up picks made well, and where that leaves the seat."""

    move: Move
    card: Card | None
    scenario: Scenario
    lead: int
    reserve: float
    gain: int = 0  # in the lead
    cost: float = 0  # to the reserve; below zero when the hand gets better

    def has(self, ability: str) -> bool:
        return self.card is not None and ability in self.card.abilities


def standing(scenario: Scenario, evaluator: HandEvaluator) -> Option:
    """The table as it is, which is what a pass leaves."""
    return Option(PASS, None, scenario, scenario.lead(), evaluator.reserve(scenario))


def options_from(start: Option, evaluator: HandEvaluator) -> list[Option]:
    """All but the pass. The opponent is taken to stand still, so options can follow one another."""
    scenario, options = start.scenario.at_turn(), []
    for move in scenario.legal_moves():
        if move is not PASS and (after := _tried(scenario, move, evaluator)):
            lead, reserve = after.lead(), evaluator.reserve(after)
            card = scenario.cards.cards.get(move.card or "")
            options.append(
                Option(move, card, after, lead, reserve, lead - start.lead, start.reserve - reserve)
            )
    return options


def draws(before: Scenario, option: Option) -> int:
    return option.scenario.me.hand.count(UNKNOWN) - before.me.hand.count(UNKNOWN)


def _tried(scenario: Scenario, move: Move, evaluator: HandEvaluator) -> Scenario | None:
    try:
        scenario = scenario.after_effects(move)
        for _ in range(MOST_PICKS):
            if not (pick := scenario.pick):
                break
            scenario = _best_pick(scenario, pick.cause, evaluator)
    except GwentError:  # a pick among cards that it cannot see
        return None
    return scenario


def _best_pick(scenario: Scenario, cause: str, evaluator: HandEvaluator) -> Scenario:
    """After the best pick. A medic fetches another medic first, since that costs it nothing."""
    moves = scenario.legal_moves()
    if cause == "medic" and len(moves) > 1:
        for move in moves:
            if "medic" in scenario.cards.card(move.card or "").abilities:
                return scenario.after_effects(move)
    in_hand = evaluator.reserve(scenario)

    def merit(after: Scenario) -> float:
        return after.lead() + (in_hand if after.me.hand is scenario.me.hand else evaluator.reserve(after))

    return max(map(scenario.after_effects, moves), key=merit)
