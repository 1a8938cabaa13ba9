"""The base of every agent."""

import random
from collections import deque
from collections.abc import Sequence

from gwent_cli.ai.decision import Decision, Fact
from gwent_cli.cards.card import Card
from gwent_cli.engine import FIRST, KEEP, PASS, Event, Move, View
from gwent_cli.errors import GwentError


class Agent:
    """Plays one game from its views alone. A bot overrides `choose_action`, and perhaps `choose_target`.

    A hook may answer with a bare move, or with a `Decision` that carries its reasons.
    The keyword arguments of a subclass's constructor are the options of its spec.
    """

    def __init__(self, *, seed: int = 0) -> None:
        self.rng = random.Random(seed)
        self.plan: deque[Move] = deque()  # moves to make next, for as long as they are legal
        self.facts: dict[str, Fact] = {}

    def choose(self, view: View) -> Decision:
        self.facts = self.gather_facts(view)
        answer = self._answer(view)
        if not isinstance(answer, Decision):
            answer = Decision(Move.parse(answer) if isinstance(answer, str) else answer)
        answer.facts = answer.facts or self.facts
        return answer

    def gather_facts(self, view: View) -> dict[str, Fact]:
        """What the hooks find in `self.facts`, and the log shows."""
        me, opponent = view.me, view.opponent
        hand, opponent_hand = me.hand, opponent.hand
        score, opponent_score = me.score, opponent.score
        return {
            "hand": len(hand),
            "opponent_hand": len(opponent_hand),
            "card_advantage": len(hand) - len(opponent_hand),
            "lead": score - opponent_score,
            "score": score,
            "opponent_score": opponent_score,
            "last_life": me.lives == 1,
            "opponent_last_life": opponent.lives == 1,
            "units": sum([card.is_unit for card in hand]),
            "opponent_passed": opponent.passed,
        }

    def choose_action(self, view: View) -> Card | Move | Decision:
        """What to do with a turn: a legal move, or a card in hand for `choose_target` to place."""
        return PASS

    def choose_target(self, view: View, moves: Sequence[Move]) -> Move | Decision:
        """One of `moves`: a card's row or target, a follow-up pick, a redraw, or who opens."""
        if KEEP in moves:
            return KEEP
        return FIRST if FIRST in moves else max(moves, key=view.swing)

    def follow_plan(self, view: View, move: Move) -> Move | Decision:
        """Give a planned move its reasons."""
        return Decision(
            move, rule="planned", reason="This was planned on an earlier move.", line=tuple(self.plan)
        )

    def observe(self, events: Sequence[Event]) -> None:
        """What this seat has seen happen since it was last told, its own moves included."""

    def finish(self, view: View) -> None:
        """The match is over."""

    def _answer(self, view: View) -> Move | Decision:
        if self.plan and self.plan[0] in view.legal_moves():
            return self.follow_plan(view, self.plan.popleft())
        self.plan.clear()
        if view.question != "turn":
            if not view.question:
                raise GwentError(
                    f"seat {view.seat} has nothing to decide: ask for the view of `game.to_move`."
                )
            return self.choose_target(view, view.legal_moves())
        action = self.choose_action(view)
        if not isinstance(action, Card):
            return action
        moves = [move for move in view.legal_moves() if move.card == action.id]
        # An unplayable card goes on as a move, for the game to say what is wrong with it.
        return self.choose_target(view, moves) if moves else Move("play", action.id)
