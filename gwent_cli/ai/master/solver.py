"""The rest of a round once the opponent has passed: a puzzle for one, with nothing hidden that matters."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Final

from gwent_cli.ai.master.chance_outcomes import chance_outcomes
from gwent_cli.ai.master.lookahead import win_chances
from gwent_cli.ai.master.network import Network
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.engine.leaders import LEADERS
from gwent_cli.engine.moves import LEADER, PASS, Move
from gwent_cli.engine.scoring import lead
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import legal_moves

SURE_WIN_STEPS: Final = 12_000
LONGEST_LINE: Final = 60
MOST_TRIES: Final = 4_000  # in a decided game every line looks alike, and most lead to tables already seen
WIDTH: Final = 10  # positions opened at a time
DOUBT: Final = 0.1  # how far the network may underrate a position
HASTE: Final = 0.999  # each move discounts a line, so that of lines about as good it takes the shortest

Values = dict[int, float]  # by the id of a node


@dataclass
class Node:
    state: State
    depth: int
    estimate: float = 0  # the network's
    branches: dict[Move, list[tuple[float, Node]]] = field(default_factory=dict)


class SureWin:
    """Searches every order of play for a win of the match that needs no luck and no unseen card."""

    def __init__(self, known: State) -> None:
        self._root, self._seat, self._steps = known, known.to_move, 0
        self._lines: dict[Hashable, list[Move] | None] = {}

    def line(self) -> list[Move] | None:
        """The moves of such a win, as far as the first random event."""
        return self._search(self._root, 0)

    def openings(self) -> list[Move]:
        """Every first move that keeps such a win, as far as the steps allow."""
        return [move for move, ends in self._branches(self._root) if self._all_win(ends, 1)]

    def _search(self, state: State, depth: int) -> list[Move] | None:
        if state.round != self._root.round or state.phase == "over":
            return [] if state.phase == "over" and state.winner == self._seat else None
        if state.to_move != self._seat:  # a move has given the opposing leader a target
            return None
        if (key := _transposition_key(state)) not in self._lines:
            self._lines[key] = None
            if self._steps < SURE_WIN_STEPS and depth < LONGEST_LINE:
                self._lines[key] = self._try_moves(state, depth)
        return self._lines[key]

    def _try_moves(self, state: State, depth: int) -> list[Move] | None:
        if (
            not state.pick
            and lead(state, self._seat) >= 0
            and self._search(chance_outcomes(state, PASS)[0][1], depth) == []
        ):
            return [PASS]
        for move, ends in self._branches(state):
            if self._all_win(ends, depth + 1):
                return [move, *(self._search(ends[0], depth + 1) or ())] if len(ends) == 1 else [move]
        return None

    def _branches(self, state: State) -> list[tuple[Move, list[State]]]:
        """Each move but the pass with all that it may lead to, the greatest lead first."""
        branches = []
        for move in _dependable_moves(state):
            if move != PASS:
                ends = chance_outcomes(state, move, sample=False)
                self._steps += len(ends) + 1
                branches += [(move, [end for _, end in ends])] if ends else []
        return sorted(branches, key=lambda branch: -lead(branch[1][0], self._seat))

    def _all_win(self, states: list[State], depth: int) -> bool:
        return all(self._search(state, depth) is not None for state in states)


class RoundSolver:
    """Plays every promising sequence out to the end of the round, where the network judges what is left."""

    def __init__(self, network: Network, known: State, steps: int, opening: Move | None = None) -> None:
        """With an `opening`, only the lines that begin with it."""
        self._network, self._seat, self._opening = network, known.to_move, opening
        self._root = Node(known, 0)
        self._nodes: dict[Hashable, Node] = {}
        self._values: Values = {}
        self._open: list[Node] = []
        self._tries = 0
        self._expand([self._root])
        while len(self._nodes) < steps and self._tries < MOST_TRIES and (promising := self._promising()):
            self._expand(promising)

    def chances(self) -> dict[Move, float]:
        """A line that was not played out keeps the network's estimate, short of the best line's."""
        best = self._value(self._root, self._values)
        hopes = {id(node): node.estimate for node in self._open}
        return {
            move: max(self._worth(ends, self._values), min(self._worth(ends, hopes), best * HASTE))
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
        bar = self._value(self._root, self._values) - DOUBT
        self._open.sort(key=lambda node: -node.estimate - 0.01 * node.depth)
        chosen = [node for node in self._open[:WIDTH] if node.estimate > bar]
        self._open = [node for node in self._open if not any(node is other for other in chosen)]
        return chosen

    def _expand(self, parents: Sequence[Node]) -> None:
        born = []
        for parent in parents:
            for move in self._moves(parent):
                ends = parent.branches[move] = []
                for odds, state in chance_outcomes(parent.state, move):
                    self._tries += 1
                    if (key := _transposition_key(state)) not in self._nodes:
                        self._nodes[key] = Node(state, parent.depth + 1)
                        born.append(self._nodes[key])
                    ends.append((odds, self._nodes[key]))
        estimates = win_chances(self._network, [(node.state, self._seat) for node in born])
        for node, estimate in zip(born, estimates.tolist(), strict=True):
            node.estimate = estimate
        self._open += [node for node in born if not self._is_end(node) and node.depth < LONGEST_LINE]
        self._values.clear()

    def _moves(self, node: Node) -> Sequence[Move]:
        return [self._opening] if self._opening and node is self._root else _dependable_moves(node.state)

    def _value(self, node: Node, values: Values) -> float:
        """What the lines played out so far guarantee. `values` has the nodes that are settled already."""
        if id(node) not in values:
            # With cards drawn unseen, the network's estimate stands for what they might do.
            values[id(node)] = value = node.estimate if self._is_end(node) or self._has_drawn(node) else 0
            values[id(node)] = max([value, *[self._worth(ends, values) for ends in node.branches.values()]])
        return values[id(node)]

    def _worth(self, ends: list[tuple[float, Node]], values: Values) -> float:
        return sum([odds * self._value(end, values) for odds, end in ends]) * HASTE

    def _is_end(self, node: Node) -> bool:
        state = node.state
        return state.phase == "over" or state.round != self._root.state.round or state.to_move != self._seat

    def _has_drawn(self, node: Node) -> bool:
        return UNKNOWN in node.state.sides[self._seat].hand


def _dependable_moves(state: State) -> Sequence[Move]:
    """After an unseen draw, a leader that searches the deck might not find its card there."""
    side, moves = state.sides[state.to_move], legal_moves(state)
    if (
        side.blind_draws
        and side.ability
        and (LEADERS[side.ability].reads_deck or side.ability == "discard_two_pick_one")
    ):
        return [move for move in moves if move != LEADER]
    return moves


def _transposition_key(state: State) -> Hashable:
    """The same for any order of play that leads to the same table."""
    parts: list[Hashable] = [state.round, state.phase, state.turn, state.covered, len(state.agenda)]
    parts.append(state.pick and (state.pick.step.cause, state.pick.step.card))
    for side in state.sides:
        parts += side.lives, side.leader_used, len(side.deck), frozenset(side.specials.items())
        for pile in (side.hand, side.close, side.ranged, side.siege, side.graveyard):
            parts.append(tuple(sorted(map(id, pile))))
    return tuple(parts)
