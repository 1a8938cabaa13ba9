"""Each turn: try every move, keep or change the round's plan, and follow the first rule that applies."""

from collections.abc import Hashable, Sequence
from typing import Final

from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.decision import Candidate, Decision, Fact
from gwent_cli.ai.tactics import weighed
from gwent_cli.ai.veteran.assessment import Assessment, RoundPlan
from gwent_cli.ai.veteran.chase import finish_round
from gwent_cli.ai.veteran.options import Option, Options
from gwent_cli.ai.veteran.rule_order import rules_before
from gwent_cli.ai.veteran.rules import advise, choose_plan
from gwent_cli.ai.veteran.worth import HandEvaluator, find_par
from gwent_cli.engine import FIRST, KEEP, SECOND, Move, View
from gwent_cli.engine.search import Scenario

REDRAW_GAIN: Final = 0.3  # in par: the least that is worth the gamble


class Veteran(BuiltInAgent):
    """With `redraw` off it keeps the hand that it is dealt, as the classic agent does."""

    def __init__(self, *, seed: int = 0, redraw: bool = True) -> None:
        super().__init__(seed=seed)
        self.redraw = redraw
        self.evaluator: HandEvaluator | None = None
        self.searched: dict[Hashable, Options] = {}
        self.previous = "NONE"
        self.plans: dict[int, RoundPlan] = {}  # by round

    def logged_facts(self, view: View) -> dict[str, Fact]:
        return {"previous_tactic": self.previous, **super().logged_facts(view)}

    def choose_action(self, view: View) -> Decision:
        now, plan = self._assess(view), None
        if now.scenario.opponent_may_act():
            plan = self.plans[view.round] = choose_plan(now, self.plans.get(view.round))
            if self.explains:
                self.facts |= {"plan": str(plan), "odds_if_passing": round(now.odds_of_passing, 2)}
            advice = advise(now, plan)
        else:
            advice = finish_round(now)
        self.previous = str(advice.tactic)
        return Decision(
            advice.option.move,
            tactic=self.previous,
            rule=advice.rule,
            reason=advice.reason,
            candidates=_candidates([*now.options, now.as_is]) if self.explains else (),
            line=advice.line,
            skipped=rules_before(advice.rule, now, plan) if self.explains else (),
        )

    def choose_target(self, view: View, moves: Sequence[Move]) -> Move | Decision:
        if FIRST in moves:
            return Decision(SECOND, rule="answer", reason="Whoever moves second sees what they must beat.")
        if KEEP in moves:
            return self._redraw(view)
        options = self._assess(view).options
        if not options:
            return moves[0]
        best = max(options, key=lambda option: option.gain - option.cost)
        reason = "This brings the most, on the board and in hand together."
        candidates = _candidates(options) if self.explains else ()
        return Decision(best.move, rule="best_pick", reason=reason, candidates=candidates)

    def _redraw(self, view: View) -> Decision:
        if not self.redraw:
            return Decision(KEEP, rule="no_redraw", reason="Redrawing is switched off.")
        now = self._assess(view)
        options = [option for option in now.options if option.move != KEEP]
        worst = min(options, key=lambda option: option.cost, default=None)
        if worst and worst.cost < -REDRAW_GAIN * now.par:
            return Decision(
                worst.move, rule="redraw_weakest", reason="An average card would add more to this hand."
            )
        return Decision(
            KEEP, rule="keep_hand", reason="Every card is about as good as a fresh one, or better."
        )

    def _assess(self, view: View) -> Assessment:
        scenario = Scenario.of(view, seed=0)  # so it foresees only one outcome of a random pick
        self.evaluator = self.evaluator or HandEvaluator(scenario, find_par(scenario))
        return Assessment(scenario, self.evaluator, self.searched)


def _candidates(options: list[Option]) -> list[Candidate]:
    return [weighed(option.move, option.gain, round(option.cost)) for option in options]
