"""The running totals of A against B, as a run stores them. They do not grow with the games played."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct

from gwent_cli.arena import statistics
from gwent_cli.arena.referee import Outcome
from gwent_cli.arena.tactics import TacticStats
from gwent_cli.formats import Count


class Score(Struct):
    """From A's side."""

    wins: Count
    draws: Count
    losses: Count
    # By A's half points, from 0 to 4.
    pairs: Annotated[list[Count], Meta(min_length=5, max_length=5, description="a list of five counts")]

    @classmethod
    def empty(cls) -> Self:
        return cls(0, 0, 0, [0] * 5)

    def __add__(self, other: "Score") -> "Score":
        pairs = [ours + theirs for ours, theirs in zip(self.pairs, other.pairs, strict=True)]
        return Score(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses, pairs)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        return statistics.interval(self.pairs)

    def add_game(self, outcome: Outcome) -> None:
        self.wins += outcome.winner == 0
        self.draws += outcome.winner is None
        self.losses += outcome.winner == 1

    def add_pair(self, both: Sequence[Outcome]) -> None:
        for outcome in both:
            self.add_game(outcome)
        self.pairs[round(2 * sum(outcome.score for outcome in both))] += 1

    def reversed(self) -> "Score":
        """From B's side."""
        return Score(self.losses, self.draws, self.wins, self.pairs[::-1])


class AgentTotals(Struct):
    """How one side played."""

    moves: Count
    seconds: float
    slowest: float
    forfeits: Count
    tactics: TacticStats

    @classmethod
    def empty(cls) -> Self:
        return cls(0, 0.0, 0.0, 0, TacticStats())

    @property
    def seconds_a_move(self) -> float:
        return self.seconds / max(self.moves, 1)

    def add_game(self, outcome: Outcome, side: int) -> None:
        stats = outcome.stats[side]
        self.moves += stats.moves
        self.seconds += stats.seconds
        self.slowest = max(self.slowest, stats.slowest)
        self.forfeits += bool(outcome.forfeit and outcome.forfeit.side == side)
        self.tactics.add_game(stats.rules_fired, 1 - outcome.score if side else outcome.score)


class Tally(Struct):
    overall: Score
    by_deck: dict[str, Score]
    by_opener: tuple[Score, Score]  # games, not pairs
    sides: tuple[AgentTotals, AgentTotals]
    rounds: Count
    turns: Count
    stopped: dict[str, Count] = {}  # by a card's name: the games in which its effect reached a limit

    @classmethod
    def empty(cls) -> Self:
        by_opener, sides = (Score.empty(), Score.empty()), (AgentTotals.empty(), AgentTotals.empty())
        return cls(Score.empty(), {}, by_opener, sides, 0, 0)

    def add(self, both: Sequence[Outcome], deck: str | None) -> None:
        self.overall.add_pair(both)
        if deck is not None:
            self.by_deck.setdefault(deck, Score.empty()).add_pair(both)
        for outcome in both:
            self.by_opener[outcome.opener].add_game(outcome)
            self.rounds += outcome.rounds
            self.turns += outcome.turns
            for name in outcome.stopped:
                self.stopped[name] = self.stopped.get(name, 0) + 1
            for side, totals in enumerate(self.sides):
                totals.add_game(outcome, side)
