"""The running totals of A against B, as a run stores them. They do not grow with the games played."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct, field

from gwent_cli.arena import statistics
from gwent_cli.arena.pairing import SIDE_A, SIDE_B
from gwent_cli.arena.referee import GameOutcome
from gwent_cli.arena.tactics import TacticStats
from gwent_cli.formats import Count

FiveCounts = Annotated[list[Count], Meta(min_length=5, max_length=5, description="a list of five counts")]


class Score(Struct):
    """From A's side."""

    wins: Count
    draws: Count
    losses: Count
    pairs: FiveCounts  # by A's half points, from 0 to 4; none if the games are each from another deal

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
        singly = self.losses, 0, self.draws, 0, self.wins
        return statistics.interval(self.pairs if any(self.pairs) else singly)

    def add_game(self, outcome: GameOutcome) -> None:
        self.wins += outcome.winner == SIDE_A
        self.draws += outcome.winner is None
        self.losses += outcome.winner == SIDE_B

    def add_pair(self, both: Sequence[GameOutcome]) -> None:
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

    def add_game(self, outcome: GameOutcome, side: int) -> None:
        stats = outcome.stats[side]
        self.moves += stats.moves
        self.seconds += stats.seconds
        self.slowest = max(self.slowest, stats.slowest)
        self.forfeits += bool(outcome.forfeit and outcome.forfeit.side == side)
        self.tactics.add_game(stats.rules_fired, outcome.score if side == SIDE_A else 1 - outcome.score)


class Tally(Struct):
    overall: Score
    by_deck: dict[str, Score]
    by_opener: tuple[Score, Score]  # of the pairs in which the coin let each side open once
    sides: tuple[AgentTotals, AgentTotals]
    rounds: Count
    turns: Count
    stopped: dict[str, Count] = {}  # by a card's name: the games in which its effect reached a limit
    opening_gains: FiveCounts = field(default_factory=lambda: [0] * 5)  # those pairs, by A's gain: -1 to 1

    def __post_init__(self) -> None:
        a, b = self.by_opener
        if a.games != b.games:  # the first release also counted games whose opener was chosen
            self.by_opener = Score.empty(), Score.empty()

    @classmethod
    def empty(cls) -> Self:
        by_opener, sides = (Score.empty(), Score.empty()), (AgentTotals.empty(), AgentTotals.empty())
        return cls(Score.empty(), {}, by_opener, sides, 0, 0)

    @property
    def opening_gain(self) -> statistics.Difference | None:
        """How much more A scores when it opens than when B does. The first release kept no count."""
        gains = self.opening_gains
        return statistics.Difference.of(gains) if 0 < sum(gains) == self.by_opener[SIDE_A].games else None

    def add(self, both: Sequence[GameOutcome], deck: str | None) -> None:
        self.overall.add_pair(both)
        if deck is not None:
            self.by_deck.setdefault(deck, Score.empty()).add_pair(both)
        opened_by = {outcome.opener: outcome for outcome in both}
        if opened_by.keys() == {SIDE_A, SIDE_B}:
            for side, score in enumerate(self.by_opener):
                score.add_game(opened_by[side])
            place = statistics.difference_place(opened_by[SIDE_A].score, opened_by[SIDE_B].score)
            self.opening_gains[place] += 1
        for outcome in both:
            self.rounds += outcome.rounds
            self.turns += outcome.turns
            for name in outcome.stopped:
                self.stopped[name] = self.stopped.get(name, 0) + 1
            for side, totals in enumerate(self.sides):
                totals.add_game(outcome, side)
