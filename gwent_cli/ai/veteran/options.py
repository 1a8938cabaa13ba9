"""Every move, tried out in the engine on what the seat can see."""

from typing import Final

from gwent_cli.ai.veteran.worth import HandEvaluator
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.engine import PASS, Move
from gwent_cli.engine.search import Scenario
from gwent_cli.errors import GwentError

MOST_PICKS: Final = 12  # foreseen in one turn


class Option:
    """A move with its follow-up picks made well, and where that leaves the seat."""

    __slots__ = ("_evaluator", "_reserve", "_start", "card", "gain", "lead", "move", "scenario")

    def __init__(
        self, scenario: Scenario, evaluator: HandEvaluator, move: Move = PASS, start: "Option | None" = None
    ) -> None:
        """Without a move, it is the table as it stands, which is what a pass leaves."""
        self.scenario, self.move, self.card = scenario, move, scenario.cards.cards.get(move.card or "")
        self.lead = scenario.lead()
        self.gain = self.lead - start.lead if start else 0
        self._evaluator, self._start = evaluator, start
        self._reserve: float | None = None

    @property
    def reserve(self) -> float:
        """Worked out only if a rule asks, as few do in a last round."""
        if self._reserve is None:
            self._reserve = self._evaluator.reserve(self.scenario)
        return self._reserve

    @property
    def cost(self) -> float:
        """To the reserve; below zero when the hand gets better."""
        return self._start.reserve - self.reserve if self._start else 0

    def has(self, ability: str) -> bool:
        return self.card is not None and ability in self.card.abilities


def options_from(start: Option, evaluator: HandEvaluator) -> list[Option]:
    """All but the pass. The opponent is taken to stand still, so options can follow one another."""
    scenario = start.scenario.at_turn()
    return [
        Option(after, evaluator, move, start)
        for move in scenario.legal_moves()
        if move is not PASS and (after := _tried(scenario, move, evaluator))
    ]


def draws(before: Scenario, option: Option) -> int:
    return option.scenario.me.hand.count(UNKNOWN) - before.me.hand.count(UNKNOWN)


def _tried(scenario: Scenario, move: Move, evaluator: HandEvaluator) -> Scenario | None:
    try:
        scenario, picks = scenario.after_effects(move), 0
        while (pick := scenario.pick) and picks < MOST_PICKS:
            scenario, picks = _best_pick(scenario, pick.cause, evaluator), picks + 1
    except GwentError:  # a pick among cards that it cannot see
        return None
    return scenario


def _best_pick(scenario: Scenario, cause: str, evaluator: HandEvaluator) -> Scenario:
    """After the best pick. A medic fetches another medic first, since that costs it nothing."""
    moves = scenario.legal_moves()
    if len(moves) == 1:
        return scenario.after_effects(moves[0])
    if cause == "medic":
        for move in moves:
            if "medic" in scenario.cards.card(move.card or "").abilities:
                return scenario.after_effects(move)
    in_hand = evaluator.reserve(scenario)

    def merit(after: Scenario) -> float:
        return after.lead() + (in_hand if after.me.hand is scenario.me.hand else evaluator.reserve(after))

    return max(map(scenario.after_effects, moves), key=merit)
