"""The chance of winning the match, from a table of how rounds that began alike have ended."""

import json
import math
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

from gwent_cli.engine import LEADERS
from gwent_cli.engine.search import Scenario

MOST_CARDS: Final = 16
LEADER_CARDS: Final = 0.9  # an unspent opposing leader counts as this much of a card
OVERSHOOT: Final = 1.0  # the cards that a chase wastes, since no hand holds the exact points
SPREAD: Final = 0.45  # how widely a card's points stray from par, on the logistic scale

Grid = list[list[float]]  # by own cards, then the opponent's


@cache
def odds_table() -> dict[str, Grid]:
    table: dict[str, Grid] = json.loads(files(__package__).joinpath("odds.json").read_bytes())["odds"]
    return table


def start_name(lives: int, opposing_lives: int, *, opens: bool) -> str:
    return f"{lives}-{opposing_lives} {'opening' if opens else 'answering'}"


def opposing_cards(scenario: Scenario) -> float:
    side = scenario.opponent
    ready = side.ability and not side.leader_used and LEADERS[side.ability].effect
    return len(side.hand) + (LEADER_CARDS if ready else 0)


def look_up(grid: Grid, own: float, theirs: float) -> float:
    """The table's odds for two hands, interpolated, since hands are counted in average cards."""
    own, theirs = min(max(own, 0), MOST_CARDS - 1e-6), min(max(theirs, 0), MOST_CARDS - 1e-6)
    row, column = int(own), int(theirs)
    down, across = own - row, theirs - column
    near = grid[row][column] * (1 - across) + grid[row][column + 1] * across
    far = grid[row + 1][column] * (1 - across) + grid[row + 1][column + 1] * across
    return near * (1 - down) + far * down


class NextRound(NamedTuple):
    grid: Grid
    own_draws: int
    their_draws: int
    they_play: bool


class Odds:
    """One seat's chances, by how the present round ends. Own cards are given in points."""

    def __init__(self, scenario: Scenario, par: float) -> None:
        self.scenario, self.seat, self.par = scenario, scenario.seat, par
        self.theirs = opposing_cards(scenario)
        self._next_rounds: dict[int | None, NextRound | float] = {}

    def winner(self, lead: float) -> int | None:
        if lead:
            return self.seat if lead > 0 else 1 - self.seat
        return self.scenario.tie_winner()

    def next_round(self, winner: int | None) -> NextRound | float:
        """How the next round would begin after this winner, or else the result of the match."""
        if winner not in self._next_rounds:
            self._next_rounds[winner] = self._next_round(winner)
        return self._next_rounds[winner]

    def _next_round(self, winner: int | None) -> NextRound | float:
        scenario, seat, rival = self.scenario, self.seat, 1 - self.seat
        lives = scenario.lives_after(winner)
        if not all(lives):
            return 0.5 if lives[seat] == lives[rival] else float(lives[seat] > 0)
        grid = odds_table()[start_name(lives[seat], lives[rival], opens=winner != rival)]
        draws = 0 if winner is None else scenario.draws_for_winning(winner)
        own_draws, their_draws = (draws, 0) if winner == seat else (0, draws)
        return NextRound(grid, own_draws, their_draws, they_play=not scenario.sits_out(rival))

    def after(self, winner: int | None, reserve: float, they_spend: float = 0) -> float:
        """The chance of the match if the round goes to `winner`, and the opponent spends more cards on it."""
        if not isinstance(next_round := self.next_round(winner), NextRound):
            return next_round
        grid, own_draws, their_draws, they_play = next_round
        theirs = max(0, self.theirs - they_spend) if they_play else 0
        return look_up(grid, reserve / self.par + own_draws, theirs + their_draws)

    def of_holding(self, lead: float, they_spend: float = 0) -> float:
        """The chance that all the opponent's cards together fall short of this lead."""
        cards = max(0, self.theirs - they_spend)
        margin = (lead / self.par - cards) / (SPREAD * math.sqrt(cards) + 0.01)
        return 0.5 + math.tanh(margin / 2) / 2

    def of_passing(self, lead: float, reserve: float, they_spend: float = 0) -> float:
        """Passing first: the opponent lets the round go or pays to take it, whichever suits them."""
        as_it_stands = self.after(self.winner(lead), reserve, they_spend)
        if self.winner(lead) == 1 - self.seat:
            return as_it_stands
        overtaken = self.after(1 - self.seat, reserve, they_spend + lead / self.par + OVERSHOOT)
        holds = self.of_holding(lead, they_spend)
        return holds * as_it_stands + (1 - holds) * min(as_it_stands, overtaken)

    def of_all_in(self, points: float) -> float:
        """Both play everything, with these points to set against the opposing hand."""
        grid = odds_table()[start_name(1, 1, opens=True)]
        if points < 0:
            return look_up(grid, 0, self.theirs - points / self.par)
        return look_up(grid, points / self.par, self.theirs)
