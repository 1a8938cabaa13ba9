"""What the veteran knows when its turn comes."""

from collections.abc import Hashable
from enum import StrEnum
from typing import NamedTuple

from gwent_cli.ai.tactics import Tactic
from gwent_cli.ai.veteran.layout import HORN_LEADERS
from gwent_cli.ai.veteran.odds import Odds
from gwent_cli.ai.veteran.options import Option, Options
from gwent_cli.ai.veteran.worth import HandEvaluator, exposure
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
    def __init__(
        self, scenario: Scenario, evaluator: HandEvaluator, searched: dict[Hashable, Options]
    ) -> None:
        """`searched` caches moves from turn to turn, since a chase reaches positions that it has tried."""
        self.scenario, self.seat, self.par = scenario, scenario.seat, evaluator.par
        self.must_win = scenario.me.lives == 1
        self.can_finish = scenario.opponent.lives == 1
        self.evaluator, self.odds = evaluator, Odds(scenario, evaluator.par)
        self.as_is = Option(scenario, evaluator)  # the table as it stands, and so the pass
        self.lead = self.as_is.lead
        self._searched = searched
        self.moves = (
            self.moves_after(self.as_is) if scenario.opponent.passed else Options(self.as_is, evaluator)
        )
        self._reaches: dict[Option, float] = {}

    @property
    def options(self) -> list[Option]:
        return self.moves.all()

    def moves_after(self, option: Option) -> Options:
        if (key := option.scenario.at_turn().key()) not in self._searched:
            self._searched[key] = Options(option, self.evaluator)
        return self._searched[key]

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
        if option not in self._reaches:
            theirs = sum([row.total for row in option.scenario.board()[1]])
            self._reaches[option] = self.evaluator.reach(option.scenario) - theirs
        return self._reaches[option]

    def exposure(self, option: Option) -> float:
        return exposure(option.scenario)


def only_harm_left(now: Assessment) -> Advice:
    return Advice(now.as_is, Tactic.PASS, "only_harm_left", "Any card left would lose points.")
