"""The win chance of each of an opponent's moves, by the master's network whatever its brain."""

import random
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Final

from gwent_cli.ai.decision import Candidate
from gwent_cli.ai.master.calibration import Calibrator
from gwent_cli.ai.master.lookahead import win_chances
from gwent_cli.ai.master.search import Analysis, analyse
from gwent_cli.ai.win_chance import WinChance
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import Move, View
from gwent_cli.engine.search import Scenario

AT_ONCE: Final = 0.5  # the chance that a fully expected card is the player's very next move


class MoveValues:
    """Weighs the moves of one decision, and only when asked."""

    def __init__(self, calibrator: Calibrator, view: View, known: Analysis | None, seed: int) -> None:
        """`known` is the brain's own analysis, if it made one."""
        self._calibrator, self._network = calibrator, calibrator.network
        self._view, self._known, self._seed = view, known, seed

    @cached_property
    def chances(self) -> dict[Move, float]:
        """Of winning the match, for each legal move."""
        if self._known and len(self._known.chances) == len(self._view.legal_moves()):
            return self._known.chances
        return analyse(self._network, self._view, 0, random.Random(self._seed)).chances

    def shown(self, chances: Mapping[Move, float]) -> dict[Move, WinChance]:
        return self._calibrator.shown(self._view, Analysis("network", dict(chances)))

    def candidates(self) -> list[Candidate]:
        ranked = sorted(self.shown(self.chances).items(), key=lambda item: -item[1].value)
        return [Candidate(move, chance.figures()) for move, chance in ranked]

    def expecting(self, cards: Mapping[Card, float], moves: Iterable[Move]) -> dict[Move, float]:
        """The chances if the player may answer with these cards, for the moves that hand the turn over."""
        known = Scenario.of(self._view, self._seed)
        chances = {}
        for move in moves:
            after = known.after_phases(move)
            if (
                after.pick
                or after.round != known.round
                or after.phase == "over"
                or after.to_move == known.seat
            ):
                continue
            chances[move] = plain = self.chances[move]
            for card, level in cards.items():
                answers = win_chances(self._network, _answers(after, card))
                chances[move] -= AT_ONCE * level * (plain - min([plain, *answers]))
        return chances


def _answers(scenario: Scenario, card: Card) -> list[Scenario]:
    """Each way for the opponent, who is to move, to play this card if their hidden hand held it."""
    if UNKNOWN not in scenario.opponent.hand:
        return []
    scenario = scenario.at_turn().holding(scenario.to_move, card)
    return [scenario.after_phases(move) for move in scenario.legal_moves() if move.card == card.id]
