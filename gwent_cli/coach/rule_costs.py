"""Which of an agent's rules cost it the most, over many games."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, Literal, NamedTuple

from gwent_cli.arena.statistics import Z_95
from gwent_cli.coach.review import NOISE, review_moves
from gwent_cli.engine import Move
from gwent_cli.records.reader import Record

Grouping = Literal["rule", "tactic"]

WORST_KEPT: Final = 3


class MoveCost(NamedTuple):
    cost: float  # in win chance
    record: Path
    number: int
    played: Move
    best: Move


class SeatCosts(NamedTuple):
    """One player's moves in one game, by the rule or tactic that each named."""

    player: str
    moves: dict[str, list[MoveCost]]


@dataclass
class RuleCost:
    fired: int = 0
    slips: int = 0  # the firings that cost more than the coach's own error
    total: float = 0
    squares: float = 0  # of each game's total
    worst: list[MoveCost] = field(default_factory=list)

    def add_game(self, moves: list[MoveCost]) -> None:
        slips = [move for move in moves if move.cost >= NOISE]
        cost = sum(move.cost for move in moves)
        self.fired, self.slips = self.fired + len(moves), self.slips + len(slips)
        self.total, self.squares = self.total + cost, self.squares + cost**2
        self.worst = sorted([*self.worst, *slips], key=lambda move: -move.cost)[:WORST_KEPT]

    def margin(self, games: int) -> float | None:
        """Half the width of the 95% interval of the mean cost per game."""
        if games < 2:
            return None
        return Z_95 * math.sqrt(max(self.squares - self.total**2 / games, 0) / (games - 1) / games)


@dataclass
class PlayerCosts:
    games: int = 0
    rules: defaultdict[str, RuleCost] = field(default_factory=lambda: defaultdict(RuleCost))

    def ranked(self) -> list[tuple[str, RuleCost]]:
        return sorted(self.rules.items(), key=lambda rule: (-rule[1].total, rule[0]))


def seat_costs(record: Record, seat: int, by: Grouping) -> SeatCosts:
    """A move that names no rule or tactic goes under the empty name."""
    moves = defaultdict(list)
    for reviewed in review_moves(record, seat):
        name = getattr(record.steps[reviewed.number - 1].decision, by) or ""
        moves[name].append(
            MoveCost(reviewed.cost, record.path, reviewed.number, reviewed.played, reviewed.best.move)
        )
    return SeatCosts(record.setup.players[seat].name, dict(moves))


def total_costs(seats: Iterable[SeatCosts]) -> dict[str, PlayerCosts]:
    players: defaultdict[str, PlayerCosts] = defaultdict(PlayerCosts)
    for player, moves in seats:
        players[player].games += 1
        for name, costs in moves.items():
            players[player].rules[name].add_game(costs)
    return dict(players)
