"""How much worse one move is than another. Whatever the brain, the master's network is the measure."""

import random
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Final

from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.ai.master.lookahead import imagined, outcome, win_chances
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.master.search import analyse
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine.masking import filled
from gwent_cli.engine.moves import Move
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import legal_moves
from gwent_cli.engine.view import View, known_state

AT_ONCE: Final = 0.5  # the chance that a fully expected card is the player's very next move


class MoveValues:
    """Weighs the moves of one decision, and only when asked."""

    def __init__(self, network: Network, view: View, thought: Decision, seed: int) -> None:
        self._network, self._view, self._thought, self._seed = network, view, thought, seed

    @cached_property
    def chances(self) -> dict[Move, float]:
        """Of winning the match, for each legal move."""
        known = {
            move: figures["win_chance"]
            for move, figures in self._thought.candidates
            if "win_chance" in figures
        }
        if len(known) == len(self._view.legal_moves()):
            return known
        return analyse(self._network, self._view, 0, random.Random(self._seed)).chances

    def candidates(self) -> list[Candidate]:
        ranked = sorted(self.chances.items(), key=lambda item: -item[1])
        return [Candidate(move, {"win_chance": chance}) for move, chance in ranked]

    def expecting(self, cards: Mapping[Card, float], moves: Iterable[Move]) -> dict[Move, float]:
        """The chances if the player may answer with these cards, for the moves that hand the turn over."""
        known, seat = imagined(known_state(self._view), self._seed), self._view.seat
        chances = {}
        for move in moves:
            after = outcome(known, move)
            if after.pick or after.round != known.round or after.phase == "over" or after.turn == seat:
                continue
            chances[move] = plain = self.chances[move]
            for card, level in cards.items():
                answers = win_chances(self._network, [(state, seat) for state in _answers(after, card)])
                chances[move] -= AT_ONCE * level * (plain - min([plain, *answers.tolist()]))
        return chances


def _answers(state: State, card: Card) -> list[State]:
    """Each way to play this card, if the mover's hidden hand held it."""
    state = state.copy()
    state.phase, side = "turn", state.sides[state.turn]
    if UNKNOWN not in side.hand:
        return []
    side.hand = filled(side.hand, [card])
    return [outcome(state, move) for move in legal_moves(state) if move.card == card.id]
