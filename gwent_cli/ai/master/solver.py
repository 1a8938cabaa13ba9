"""Searching the rest of a round once the opponent has passed, when no hidden card matters."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Final

from gwent_cli.ai.master.chance_outcomes import chance_outcomes
from gwent_cli.ai.master.lookahead import win_chances
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.sure_win import LONGEST_LINE, dependable_moves
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.engine import PASS, Move
from gwent_cli.engine.search import Scenario

MOST_TRIES: Final = 4_000  # in a decided game every line looks alike, and most lead to tables already seen
WIDTH: Final = 10  # positions opened at a time
SLACK: Final = 0.1  # how far the network may underrate a position
DEPTH_BONUS: Final = 0.01  # for each move made, so that lines are played out before others are begun
DISCOUNT: Final = 0.999  # each move discounts a line, so that of lines about as good it takes the shortest

NodeValues = dict[int, float]  # by the id of a node


@dataclass
class Node:
    scenario: Scenario
    depth: int
    estimate: float = 0  # the network's
    branches: dict[Move, list[tuple[float, Node]]] = field(default_factory=dict)


class RoundSolver:
    """Plays every promising sequence out to the end of the round, where the network judges what is left."""

    def __init__(self, network: Network, known: Scenario, steps: int, opening: Move | None = None) -> None:
        """With an `opening`, only the lines that begin with it."""
        self._network, self._opening = network, opening
        self._root = Node(known, 0)
        self._nodes: dict[Hashable, Node] = {}
        self._values: NodeValues = {}
        self._open: list[Node] = []
        self._tries = 0
        self._expand([self._root])
        while len(self._nodes) < steps and self._tries < MOST_TRIES and (promising := self._promising()):
            self._expand(promising)

    def chances(self) -> dict[Move, float]:
        """Each move's win chance. One whose lines were not played out keeps the network's, below the best."""
        best = self._value(self._root, self._values)
        estimates = {id(node): node.estimate for node in self._open}
        return {
            move: max(self._worth(ends, self._values), min(self._worth(ends, estimates), best * DISCOUNT))
            for move, ends in self._root.branches.items()
        }

    def line(self, move: Move) -> list[Move]:
        """The best moves after this one, as far as the first random event or draw."""
        line: list[Move] = []
        ends = self._root.branches[move]
        while len(ends) == 1 and (node := ends[0][1]).branches and not self._has_drawn(node):
            move, ends = max(
                node.branches.items(),
                key=lambda branch: (self._worth(branch[1], self._values), branch[0] == PASS),
            )
            line.append(move)
            if len(line) > LONGEST_LINE:
                break
        return line

    def _promising(self) -> list[Node]:
        bar = self._value(self._root, self._values) - SLACK
        self._open.sort(key=lambda node: -node.estimate - DEPTH_BONUS * node.depth)
        chosen = [node for node in self._open[:WIDTH] if node.estimate > bar]
        self._open = [node for node in self._open if not any(node is other for other in chosen)]
        return chosen

    def _expand(self, parents: Sequence[Node]) -> None:
        added = []
        for parent in parents:
            for move in self._moves(parent):
                ends = parent.branches[move] = []
                for odds, scenario in chance_outcomes(parent.scenario, move):
                    self._tries += 1
                    if (key := scenario.key()) not in self._nodes:
                        self._nodes[key] = Node(scenario, parent.depth + 1)
                        added.append(self._nodes[key])
                    ends.append((odds, self._nodes[key]))
        estimates = win_chances(self._network, [node.scenario for node in added])
        for node, estimate in zip(added, estimates, strict=True):
            node.estimate = estimate
        self._open += [node for node in added if not self._is_end(node) and node.depth < LONGEST_LINE]
        self._values.clear()

    def _moves(self, node: Node) -> Sequence[Move]:
        return [self._opening] if self._opening and node is self._root else dependable_moves(node.scenario)

    def _value(self, node: Node, values: NodeValues) -> float:
        """What the lines played out so far guarantee. `values` has the nodes that are settled already."""
        if id(node) not in values:
            # With cards drawn unseen, the network's estimate stands for what they might do.
            values[id(node)] = value = node.estimate if self._is_end(node) or self._has_drawn(node) else 0
            values[id(node)] = max([value, *[self._worth(ends, values) for ends in node.branches.values()]])
        return values[id(node)]

    def _worth(self, ends: list[tuple[float, Node]], values: NodeValues) -> float:
        return sum([odds * self._value(end, values) for odds, end in ends]) * DISCOUNT

    def _is_end(self, node: Node) -> bool:
        now = node.scenario
        return now.phase == "over" or now.round != self._root.scenario.round or now.to_move != now.seat

    def _has_drawn(self, node: Node) -> bool:
        return UNKNOWN in node.scenario.me.hand
