"""Searching for a win of the match that needs no luck, against an opponent who can do no more."""

from collections.abc import Hashable, Sequence
from typing import Final

from gwent_cli.engine import LEADER, PASS, Move, View
from gwent_cli.engine.search import Scenario

MOST_STEPS: Final = 12_000
LONGEST_LINE: Final = 60


def sure_win(view: View) -> list[Move]:
    """The moves of such a win, if there is one."""
    scenario = Scenario.of(view, seed=0)
    if view.opponent.lives > 1 or scenario.opponent_may_act():
        return []
    return SureWin(scenario).line() or []


def dependable_moves(scenario: Scenario) -> Sequence[Move]:
    """After an unseen draw, a leader that searches the deck might not find its card there."""
    moves = scenario.legal_moves()
    return [move for move in moves if move != LEADER] if scenario.leader_is_uncertain() else moves


class SureWin:
    """Tries every order of play. A move counts only if it wins however chance falls."""

    def __init__(self, root: Scenario) -> None:
        self._root, self._steps = root, 0
        self._lines: dict[Hashable, list[Move] | None] = {}

    def line(self) -> list[Move] | None:
        """The moves of such a win, as far as the first random event."""
        return self._search(self._root, 0)

    def openings(self) -> list[Move]:
        """Every first move that keeps such a win, as far as the steps allow."""
        return [move for move, ends in self._branches(self._root) if self._all_win(ends, 1)]

    def _search(self, scenario: Scenario, depth: int) -> list[Move] | None:
        if scenario.round != self._root.round or scenario.phase == "over":
            return [] if scenario.winner == scenario.seat else None
        if scenario.to_move != scenario.seat:  # a move has given the opposing leader a target
            return None
        if (key := scenario.key()) not in self._lines:
            self._lines[key] = None
            if self._steps < MOST_STEPS and depth < LONGEST_LINE:
                self._lines[key] = self._try_moves(scenario, depth)
        return self._lines[key]

    def _try_moves(self, scenario: Scenario, depth: int) -> list[Move] | None:
        if (
            not scenario.pick
            and scenario.lead() >= 0
            and self._search(scenario.after_phases(PASS, 0), depth) == []
        ):
            return [PASS]
        for move, ends in self._branches(scenario):
            if self._all_win(ends, depth + 1):
                return [move, *(self._search(ends[0], depth + 1) or ())] if len(ends) == 1 else [move]
        return None

    def _branches(self, scenario: Scenario) -> list[tuple[Move, list[Scenario]]]:
        """Each move but the pass with all that it may lead to, the greatest lead first."""
        branches = []
        for move in dependable_moves(scenario):
            if move != PASS:
                ends = [end for _, end in scenario.outcomes(move)]
                self._steps += len(ends) + 1
                if ends:
                    branches.append((move, ends))
        return sorted(branches, key=lambda branch: -branch[1][0].lead())

    def _all_win(self, ends: list[Scenario], depth: int) -> bool:
        return all(self._search(end, depth) is not None for end in ends)
