"""What the veteran knows when its turn comes."""

from enum import StrEnum
from typing import NamedTuple

from gwent_cli.ai.tactics import Tactic
from gwent_cli.ai.veteran.odds import Odds
from gwent_cli.ai.veteran.options import Option, options_from, standing
from gwent_cli.ai.veteran.worth import HORN_LEADERS, HandEvaluator, exposure
from gwent_cli.engine import LEADER, Move
from gwent_cli.engine.search import Scenario


class RoundPlan(StrEnum):
    CONTEST = "contest"  # win this round
    BLEED = "bleed"  # make the opponent pay for it
    CONCEDE = "concede"  # let it go, and take what can be had


class Advice(NamedTuple):
    """What a rule says to do."""

    option: Option
    tactic: Tactic
    rule: str
    reason: str
    line: tuple[Move, ...] = ()


class Assessment:
    def __init__(self, scenario: Scenario, par: float) -> None:
        self.scenario, self.seat, self.par = scenario, scenario.seat, par
        self.must_win = scenario.me.lives == 1
        self.can_finish = scenario.opponent.lives == 1
        self.evaluator, self.odds = HandEvaluator(scenario, par), Odds(scenario, par)
        self.as_is = standing(scenario, self.evaluator)
        self.lead = self.as_is.lead
        self.options = options_from(self.as_is, self.evaluator)

    @property
    def odds_of_passing(self) -> float:
        return self.odds.of_passing(self.lead, self.as_is.reserve)

    def is_winning(self, option: Option) -> bool:
        return self.odds.winner(option.lead) == self.seat

    def is_horn(self, option: Option) -> bool:
        by_leader = option.move == LEADER and self.scenario.me.ability in HORN_LEADERS
        return by_leader or option.has("horn")

    def is_sound(self, option: Option) -> bool:
        """Not a move that loses points, as a Scorch on its own units would; a Decoy gets them back."""
        return option.gain >= 0 or option.has("decoy")

    def reach(self, option: Option) -> float:
        """The lead that the whole hand would come to after this option, if the opponent stood still."""
        return self.evaluator.reach(option.scenario) - option.scenario.score(1 - self.seat)

    def exposure(self, option: Option) -> float:
        return exposure(option.scenario)
