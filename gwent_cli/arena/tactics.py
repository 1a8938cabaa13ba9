"""How often each tactic and rule fired, and how those games ended."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from functools import lru_cache
from operator import add
from typing import Final, NamedTuple, Self

from gwent_cli.formats import Count, convert

NamedDecision = tuple[str | None, str | None, int]  # a decision's tactic, rule and round
StoredRule = tuple[str, str, Count, Count, Count, Count, Count]  # a RuleKey, then its RuleStats

ANY_ROUND: Final = 0
MOST_RULES: Final = 2_000  # a bot that names its rules with running numbers must not fill the memory


class RuleKey(NamedTuple):
    tactic: str  # empty for a decision without one
    rule: str  # empty for the tactic as a whole
    round: int


@dataclass(slots=True)
class RuleStats:
    """How often a tactic or rule fired, and how its games ended. Each game counts once."""

    fired: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float | None:
        return (self.wins + self.draws / 2) / self.games if self.games else None


class TacticStats:
    """One agent's, over many games."""

    def __init__(self, uses: dict[RuleKey, RuleStats] | None = None) -> None:
        self.uses = uses or {}
        self._with_totals: dict[RuleKey, dict[RuleKey, RuleStats]] = {}

    def store(self) -> list[StoredRule]:
        return [(*key, use.fired, use.wins, use.draws, use.losses) for key, use in self.uses.items()]

    @classmethod
    def restore(cls, values: object) -> Self:
        return cls({RuleKey(*row[:3]): RuleStats(*row[3:]) for row in convert(values, list[StoredRule])})

    def __add__(self, other: "TacticStats") -> "TacticStats":
        keys = self.uses | other.uses
        return TacticStats(
            {key: RuleStats(*map(add, astuple(self.use(*key)), astuple(other.use(*key)))) for key in keys}
        )

    def add_game(self, rules_fired: Mapping[RuleKey, int], score: float | None) -> None:
        """`score` is this agent's, or None if the game is unfinished."""
        in_this_game: dict[RuleKey, RuleStats] = {}
        for key, times in rules_fired.items():
            uses = self._with_totals.get(key) or self._add_rule(key)
            in_this_game |= uses
            for use in uses.values():
                use.fired += times
        won, drawn, lost = score == 1, score == 0.5, score == 0
        for use in in_this_game.values():
            use.wins += won
            use.draws += drawn
            use.losses += lost

    def _add_rule(self, key: RuleKey) -> dict[RuleKey, RuleStats]:
        """The rule's own counts and the totals that it counts towards, as far as there is room for them."""
        rules = (key.rule, "") if key.rule else ("",)
        keys = [RuleKey(key.tactic, rule, round_) for rule in rules for round_ in (key.round, ANY_ROUND)]
        for one in keys:
            if one not in self.uses and len(self.uses) < MOST_RULES:
                self.uses[one] = RuleStats()
        uses = {one: self.uses[one] for one in keys if one in self.uses}
        if key in self.uses:
            self._with_totals[key] = uses
        return uses

    def use(self, tactic: str, rule: str = "", round_: int = ANY_ROUND) -> RuleStats:
        return self.uses.get(RuleKey(tactic, rule, round_)) or RuleStats()

    def rules_by_tactic(self) -> dict[str, list[str]]:
        """Both with the most used first, and the decisions without a tactic last."""
        totals = [key for key in self.uses if key.round == ANY_ROUND]
        totals.sort(key=lambda key: (not key.tactic, -self.uses[key].fired, key))
        tactics = [key.tactic for key in totals if not key.rule]
        return {name: [key.rule for key in totals if key.tactic == name and key.rule] for name in tactics}


def count_rules(decisions: Iterable[NamedDecision]) -> dict[RuleKey, int]:
    counts: dict[RuleKey, int] = {}
    for (tactic, rule, round_), times in Counter(decisions).items():
        key = _rule_key(tactic, rule, round_)
        counts[key] = counts.get(key, 0) + times
    return counts


@lru_cache(MOST_RULES)
def _rule_key(tactic: str | None, rule: str | None, round_: int) -> RuleKey:
    return RuleKey(str(tactic or ""), str(rule or ""), round_)
